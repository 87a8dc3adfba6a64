package example.cardrules.kotlin

import example.cardrules.client.MatchState
import example.cardrules.v1.ApplyMoveResponse
import example.cardrules.v1.CarryOver
import example.cardrules.v1.GameRecord
import example.cardrules.v1.GetViewResponse
import example.cardrules.v1.Move
import example.cardrules.v1.NewGameRequest
import example.cardrules.v1.NewGameResponse
import example.cardrules.v1.ResignResponse
import example.cardrules.v1.RulesServiceGrpcKt.RulesServiceCoroutineStub
import example.cardrules.v1.TimeOutResponse
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

/**
 * Carries one game's state, and a sealed game's tokens, from call to call. Changes are sent one
 * after another, and a refused one leaves the match as it was.
 *
 * The constructor takes up a game from what `setup`, `save()` and `moves` gave.
 */
class Match(
    private val referee: RulesServiceCoroutineStub,
    setup: NewGameRequest,
    saved: NewGameResponse,
    moves: List<String>,
) : MatchState(setup, saved, moves) {
    private val changing = Mutex()

    /** A player's moves. Default: those of the first player to act. */
    suspend fun legalMoves(player: Int = mover()): List<Move> = referee.legalMoves(legalMovesRequest(player)).movesList

    /** Moves for a player. Name them, and a double tap cannot move for the next player too. */
    suspend fun apply(
        move: Move,
        player: Int = mover(),
    ): ApplyMoveResponse = changing.withLock { follow(referee.applyMove(applyMoveRequest(move, player))) }

    /** Gives up the match for a player, in turn or not. */
    suspend fun resign(player: Int): ResignResponse = changing.withLock { follow(referee.resign(resignRequest(player))) }

    /** Ends a player's turn with passive moves, or with no player, that of everyone who is to act. */
    suspend fun timeOut(player: Int? = null): TimeOutResponse = changing.withLock { follow(referee.timeOut(timeOutRequest(player))) }

    /** What a player sees, or with no player, a spectator. */
    suspend fun view(player: Int? = null): GetViewResponse = referee.getView(viewRequest(player))

    /** Every player's view and moves, and the spectator's view. */
    suspend fun views(): GetViewResponse = referee.getView(viewsRequest())

    /** The record of a finished game, which anyone can check against the commitment. */
    suspend fun record(): GameRecord = changing.withLock { recordFrom(referee.getView(revealRequest())) }

    /**
     * What a next table takes over. [seats] has each of its players' numbers here, or -1 for a
     * newcomer. Null before the end, and for a game of one deal.
     */
    suspend fun carryOver(seats: List<Int>): CarryOver? = carryOverFrom(view(), seats)

    companion object {
        /** Begins a game. */
        suspend fun start(
            referee: RulesServiceCoroutineStub,
            request: NewGameRequest,
        ): Match = Match(referee, request, referee.newGame(request), emptyList())
    }
}
