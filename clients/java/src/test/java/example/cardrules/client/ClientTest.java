package example.cardrules.client;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonMap;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.ByteString;
import example.cardrules.v1.CarryOver;
import example.cardrules.v1.DaifugoRules;
import example.cardrules.v1.GameRecord;
import example.cardrules.v1.GetViewResponse;
import example.cardrules.v1.Move;
import example.cardrules.v1.NewGameRequest;
import example.cardrules.v1.Pile;
import example.cardrules.v1.ReplayRequest;
import example.cardrules.v1.ResignResponse;
import example.cardrules.v1.Rules;
import example.cardrules.v1.RulesServiceGrpc;
import example.cardrules.v1.RulesServiceGrpc.RulesServiceBlockingStub;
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
  private final RulesServiceBlockingStub referee = RulesServiceGrpc.newBlockingStub(channel);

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
  void keysAreSentAndScenesStayInForce() {
    ManagedChannel guarded = Channels.forTarget(System.getenv("KEYED_ADDRESS")).build();
    try {
      RulesServiceBlockingStub stranger = RulesServiceGrpc.newBlockingStub(guarded);
      NewGameRequest setup = game("battle_line").setWithScene(true).build();
      assertEquals("API_KEY_REQUIRED", refusal(() -> Match.start(stranger, setup)).getRule());
      Match match =
          Match.start(stranger.withInterceptors(Channels.apiKey(System.getenv("API_KEY"))), setup);
      assertEquals(6, match.view(0).getPosition().getScene().getHandCount());
    } finally {
      guarded.shutdownNow();
    }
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
  void doubleTapsMoveOnce() {
    Match match = start(game("battle_line"));
    int player = match.getStatus().getPlayersToAct(0);
    Move move = match.legalMoves(player).get(0);
    match.apply(move, player);
    assertEquals("NOT_YOUR_TURN", refusal(() -> match.apply(move, player)).getRule());
  }

  @Test
  void hostsRunWholeMatchesProveThemAndCarryThemOver() {
    Match started =
        start(
            game("daifugo")
                .setPlayers(3)
                .setRules(Rules.newBuilder().setDaifugo(DaifugoRules.newBuilder().setDeals(1)))
                .setSealed(true)
                .setWithViews(true)
                .setExplain(true)
                .addAllPlayerNames(asList("Aki", "Ben", "Chie"))
                .setCarryOver(CarryOver.newBuilder().addAllScores(asList(10, 20, 30))));
    assertEquals(3, started.getOpening().getViewsCount());
    assertEquals(Optional.empty(), started.carryOver(asList(0, 1, 2)));
    assertThrows(IllegalStateException.class, started::record);
    started.apply(started.legalMoves().get(0));
    Match match = new Match(referee, started.getSetup(), started.save(), started.getMoves());
    ResignResponse resigned = match.resign(1);
    assertEquals("Ben resigns.", resigned.getEvents(0).getText());
    assertEquals(3, resigned.getViewsCount());
    match.timeOut(match.getStatus().getPlayersToAct(0));
    while (!match.getStatus().getFinished()) {
      match.timeOut();
    }

    GameRecord record = match.record();
    assertEquals(started.getCommitment(), record.getCommitment());
    ReplayRequest replay = ReplayRequest.newBuilder().setRecord(record).build();
    assertEquals(match.getStatus(), referee.replay(replay).getStatus());
    CarryOver carried = match.carryOver(asList(2, -1, 0)).get();
    List<Integer> scores = match.getStatus().getScoresList();
    assertEquals(asList(scores.get(2), 0, scores.get(0)), carried.getScoresList());
    List<Integer> places = match.views().getSpectatorView().getDaifugo().getFinishedList();
    boolean twoLed = places.indexOf(2) < places.indexOf(0);
    assertEquals(twoLed ? asList(0, 2) : asList(2, 0), carried.getPreviousOrderList());
  }

  @Test
  void statusesReachTheCallerAfterAnyRetries() {
    ManagedChannel failing = Channels.forTarget(System.getenv("FAILING_ADDRESS")).build();
    for (Status.Code code : asList(Status.Code.CANCELLED, Status.Code.ABORTED)) {
      NewGameRequest request = game("").setMatchId(code.name()).build();
      Executable call = () -> RulesServiceGrpc.newBlockingStub(failing).newGame(request);
      assertEquals(code, assertThrows(StatusRuntimeException.class, call).getStatus().getCode());
    }
    failing.shutdownNow();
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
    return Match.start(referee, request.build());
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
