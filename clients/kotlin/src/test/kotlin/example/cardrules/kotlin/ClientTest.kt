package example.cardrules.kotlin

import example.cardrules.client.Channels
import example.cardrules.v1.NewGameRequestKt
import example.cardrules.v1.RulesServiceGrpcKt.RulesServiceCoroutineStub
import example.cardrules.v1.carryOver
import example.cardrules.v1.daifugoRules
import example.cardrules.v1.move
import example.cardrules.v1.newGameRequest
import example.cardrules.v1.replayRequest
import example.cardrules.v1.rules
import io.grpc.Status
import io.grpc.StatusException
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitAll
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.AfterEach
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Assertions.assertNull
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

/** Needs a service behind the flaky proxy: tests/system/test_clients.py starts both. */
class ClientTest {
    private val channel = Channels.forTarget(System.getenv("TEST_ADDRESS")).build()
    private val referee = RulesServiceCoroutineStub(channel)

    @AfterEach
    fun closeTheChannel() {
        channel.shutdownNow()
    }

    private suspend fun start(
        id: String,
        more: NewGameRequestKt.Dsl.() -> Unit = {},
    ) = Match.start(
        referee,
        newGameRequest {
            game = id
            more()
        },
    )

    @Test
    fun `a refusal has its rule and details, and changes nothing`() =
        runBlocking {
            val match = start("daifugo") { players = 4 }
            val before = match.state
            val refusal = assertThrows<StatusException> { match.apply(move { notation = "play 3C 3C" }) }.refusal
            assertEquals("CARD_NOT_HELD" to mapOf("cards" to "3C"), refusal?.rule to refusal?.detailsMap)
            assertEquals(before, match.state)
        }

    @Test
    fun `a sealed match shows each player their own hand`() =
        runBlocking {
            val match = start("battle_line") { sealed = true }
            for ((player, sizes) in listOf(0 to listOf(6, 0), 1 to listOf(0, 6), null to listOf(0, 0))) {
                val position = match.view(player).position
                assertEquals(sizes, position.battleLine.handsList.map { it.cardsCount })
            }
        }

    @Test
    fun `a double tap moves once`() =
        runBlocking {
            val match = start("battle_line")
            val player = match.status.getPlayersToAct(0)
            val move = match.legalMoves(player).first()
            val taps = List(2) { async { runCatching { match.apply(move, player) } } }.awaitAll()
            assertEquals(listOf(null, "NOT_YOUR_TURN"), taps.map { it.exceptionOrNull()?.refusal?.rule })
            assertEquals(1, match.status.revision)
        }

    @Test
    fun `a host runs a whole match, proves it, and carries it over`() =
        runBlocking {
            val match =
                start("daifugo") {
                    players = 3
                    rules = rules { daifugo = daifugoRules { deals = 1 } }
                    sealed = true
                    withViews = true
                    explain = true
                    playerNames += listOf("Aki", "Ben", "Chie")
                    carryOver = carryOver { scores += listOf(10, 20, 30) }
                }
            assertEquals(3, match.views().viewsCount)
            assertNull(match.carryOver(listOf(0, 1, 2)))
            assertEquals("Ben resigns.", match.resign(1).getEvents(0).text)
            match.timeOut(match.status.getPlayersToAct(0))
            while (!match.status.finished) match.timeOut()
            val proof = match.record()
            assertEquals(match.commitment, proof.commitment)
            assertEquals(match.status, referee.replay(replayRequest { record = proof }).status)
            val scores = match.status.scoresList
            assertEquals(listOf(scores[2], 0, scores[0]), match.carryOver(listOf(2, -1, 0))?.scoresList)
        }

    @Test
    fun `a lost call is sent again, and a refused one is not`() =
        runBlocking {
            for (trouble in listOf("[lose 2]", "[outage]")) {
                assertEquals(trouble, start("battle_line") { matchId = trouble }.status.matchId)
            }
            val lost = assertThrows<StatusException> { start("battle_line") { matchId = "[lose 9]" } }
            assertEquals(Status.Code.UNAVAILABLE to null, lost.status.code to lost.refusal)
            assertEquals("INVALID_FIELD", assertThrows<StatusException> { start("chess") { matchId = "[lose 0]" } }.refusal?.rule)
        }
}
