package example.cardrules.client;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonMap;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.ByteString;
import example.cardrules.v1.GetViewResponse;
import example.cardrules.v1.Move;
import example.cardrules.v1.NewGameRequest;
import example.cardrules.v1.Pile;
import example.cardrules.v1.RulesServiceGrpc;
import example.cardrules.v1.Violation;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Needs a service behind the flaky proxy: tests/system/test_clients.py starts both. */
class ClientTest {
  private final ManagedChannel channel = Channels.forTarget(System.getenv("TEST_ADDRESS")).build();

  @AfterEach
  void closeTheChannel() {
    channel.shutdownNow();
  }

  @Test
  void refusalsHaveTheirRuleMessageAndDetailsAndChangeNothing() {
    Match match = start(game("daifugo").setPlayers(4));
    final ByteString before = match.getState();
    Violation refusal = refusal(() -> match.apply(move("play 3C 3C")));
    assertEquals("CARD_NOT_HELD", refusal.getRule());
    assertEquals(singletonMap("cards", "3C"), refusal.getDetailsMap());
    assertTrue(refusal.getMessage().contains("3♣"));
    assertEquals(before, match.getState());
  }

  @Test
  void sealedMatchesShowEachPlayerTheirOwnHand() {
    Match match = start(game("battle_line").setSealed(true));
    assertEquals(asList(6, 0), sizes(match.view(0)));
    assertEquals(asList(0, 6), sizes(match.view(1)));
    assertEquals(asList(0, 0), sizes(match.view()));
    assertEquals("INVALID_FIELD", refusal(() -> match.view(2)).getRule());
  }

  @Test
  void finishedSealedMatchesHaveNoMovesAndRefuseMore() {
    Match match = start(game("battle_line").setSealed(true));
    while (!match.getStatus().getFinished()) {
      match.apply(match.legalMoves().get(0));
    }
    assertTrue(match.legalMoves().isEmpty());
    assertEquals("GAME_OVER", refusal(() -> match.apply(move("pass"))).getRule());
  }

  @Test
  void lostCallsAreSentAgain() {
    for (String trouble : asList("[lose 2]", "[outage]")) {
      Match match = start(game("battle_line").setMatchId(trouble));
      assertEquals(trouble, match.getStatus().getMatchId());
    }
  }

  @Test
  void callsThatAreAlwaysLostAreUnavailableAndNoRefusal() {
    NewGameRequest.Builder request = game("battle_line").setMatchId("[lose 9]");
    StatusRuntimeException error = assertThrows(StatusRuntimeException.class, () -> start(request));
    assertEquals(Status.Code.UNAVAILABLE, error.getStatus().getCode());
    assertEquals(Optional.empty(), Refusals.of(error));
  }

  @Test
  void refusedCallsAreNotSentAgain() {
    Violation refusal = refusal(() -> start(game("chess").setMatchId("[lose 0]")));
    assertEquals("INVALID_FIELD", refusal.getRule());
  }

  @Test
  void anyOtherErrorIsNoRefusal() {
    assertEquals(Optional.empty(), Refusals.of(new IllegalStateException("no")));
  }

  private Match start(NewGameRequest.Builder request) {
    return Match.start(RulesServiceGrpc.newBlockingStub(channel), request.build());
  }

  private static NewGameRequest.Builder game(String id) {
    return NewGameRequest.newBuilder().setGame(id);
  }

  private static Move move(String notation) {
    return Move.newBuilder().setNotation(notation).build();
  }

  private static Violation refusal(Executable call) {
    return Refusals.of(assertThrows(StatusRuntimeException.class, call)).get();
  }

  private static List<Integer> sizes(GetViewResponse view) {
    List<Pile> hands = view.getPosition().getBattleLine().getHandsList();
    return hands.stream().map(Pile::getCardsCount).collect(toList());
  }
}
