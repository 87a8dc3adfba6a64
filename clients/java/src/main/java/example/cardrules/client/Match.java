package example.cardrules.client;

import com.google.protobuf.ByteString;
import example.cardrules.v1.ApplyMoveResponse;
import example.cardrules.v1.CarryOver;
import example.cardrules.v1.GameRecord;
import example.cardrules.v1.GetViewResponse;
import example.cardrules.v1.Move;
import example.cardrules.v1.NewGameRequest;
import example.cardrules.v1.NewGameResponse;
import example.cardrules.v1.ResignResponse;
import example.cardrules.v1.RulesServiceGrpc.RulesServiceBlockingStub;
import example.cardrules.v1.Status;
import example.cardrules.v1.TimeOutResponse;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Carries one game's state, and a sealed game's tokens, from call to call. A refusal leaves it as
 * it was. Its calls block, and it is not safe for concurrent use.
 */
public final class Match extends MatchState {
  private final RulesServiceBlockingStub referee;

  /** Takes up a game that was saved. An open game has no tokens. */
  public Match(
      RulesServiceBlockingStub referee,
      ByteString state,
      Status status,
      List<String> playerTokens) {
    this(
        referee,
        NewGameRequest.getDefaultInstance(),
        NewGameResponse.newBuilder()
            .setState(state)
            .setStatus(status)
            .addAllPlayerTokens(playerTokens)
            .build(),
        Collections.emptyList());
  }

  /** Takes up a game from what {@link #getSetup}, {@link #save} and {@link #getMoves} gave. */
  public Match(
      RulesServiceBlockingStub referee,
      NewGameRequest setup,
      NewGameResponse saved,
      List<String> moves) {
    super(setup, saved, moves);
    this.referee = referee;
  }

  /** Begins a game. */
  public static Match start(RulesServiceBlockingStub referee, NewGameRequest request) {
    return new Match(referee, request, referee.newGame(request), Collections.emptyList());
  }

  /** Lists the moves of the first player to act. */
  public List<Move> legalMoves() {
    return legalMoves(mover());
  }

  /** Lists a player's moves. */
  public List<Move> legalMoves(int player) {
    return referee.legalMoves(legalMovesRequest(player)).getMovesList();
  }

  /** Moves for the first player to act. */
  public ApplyMoveResponse apply(Move move) {
    return apply(move, mover());
  }

  /** Moves for a player, so that a double tap cannot move for the next player too. */
  public ApplyMoveResponse apply(Move move, int player) {
    return follow(referee.applyMove(applyMoveRequest(move, player)));
  }

  /** Gives up the match for a player, in turn or not. */
  public ResignResponse resign(int player) {
    return follow(referee.resign(resignRequest(player)));
  }

  /** Ends a player's turn with passive moves. */
  public TimeOutResponse timeOut(int player) {
    return follow(referee.timeOut(timeOutRequest(player)));
  }

  /** Ends the turn of everyone who is to act. */
  public TimeOutResponse timeOut() {
    return follow(referee.timeOut(timeOutRequest(null)));
  }

  /** Shows what a player sees. */
  public GetViewResponse view(int player) {
    return referee.getView(viewRequest(player));
  }

  /** Shows what a spectator sees. */
  public GetViewResponse view() {
    return referee.getView(viewRequest(null));
  }

  /** Shows every player's view and moves, and the spectator's view. */
  public GetViewResponse views() {
    return referee.getView(viewsRequest());
  }

  /** Gives the record of a finished game, which anyone can check against the commitment. */
  public GameRecord record() {
    return recordFrom(referee.getView(revealRequest()));
  }

  /**
   * Gives what a next table takes over. The seats are its players' numbers here, or -1 for a
   * newcomer. Empty before the end, and for a game of one deal.
   */
  public Optional<CarryOver> carryOver(List<Integer> seats) {
    return Optional.ofNullable(carryOverFrom(view(), seats));
  }
}
