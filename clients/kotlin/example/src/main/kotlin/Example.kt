import example.cardrules.client.Channels
import example.cardrules.kotlin.Match
import example.cardrules.kotlin.refusal
import example.cardrules.v1.RulesServiceGrpcKt.RulesServiceCoroutineStub
import example.cardrules.v1.copy
import example.cardrules.v1.daifugoMove
import example.cardrules.v1.listGamesRequest
import example.cardrules.v1.move
import example.cardrules.v1.newGameRequest
import example.cardrules.v1.someCards
import io.grpc.StatusException
import java.util.concurrent.TimeUnit

/** Plays every game, reads a refusal, and plays a sealed game. Takes the service's `host:port`. */
suspend fun main(arguments: Array<String>) {
    val channel = Channels.forTarget(arguments.firstOrNull() ?: "localhost:50051").build()
    try {
        val referee = RulesServiceCoroutineStub(channel)
        for (info in referee.listGames(listGamesRequest {}).gamesList) {
            playToTheEnd(info.id, start(referee, info.id, info.minPlayers))
        }
        showRefusal(start(referee, "daifugo", 4))
        val match = start(referee, "battle_line", 2, isSealed = true)
        playToTheEnd("sealed, with ${match.playerTokens.size} tokens", match)
    } finally {
        channel.shutdownNow().awaitTermination(5, TimeUnit.SECONDS)
    }
}

private suspend fun start(
    referee: RulesServiceCoroutineStub,
    id: String,
    count: Int,
    isSealed: Boolean = false,
): Match {
    val request =
        newGameRequest {
            game = id
            players = count
            sealed = isSealed
        }
    return Match.start(referee, request)
}

private suspend fun playToTheEnd(
    title: String,
    match: Match,
) {
    while (!match.status.finished) {
        match.apply(match.legalMoves().random().copy { clearNotation() }) // The typed form is enough.
    }
    println("$title: ${match.status.revision} moves, winners ${match.status.winnersList}")
}

private suspend fun showRefusal(match: Match) {
    try {
        match.apply(move { daifugo = daifugoMove { play = someCards { cards += listOf("3C", "3C") } } })
    } catch (error: StatusException) {
        val refusal = error.refusal ?: throw error
        println("refused: ${refusal.rule}: ${refusal.message}")
    }
}
