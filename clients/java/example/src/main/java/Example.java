import example.cardrules.client.Channels;
import example.cardrules.client.Match;
import example.cardrules.client.Refusals;
import example.cardrules.v1.DaifugoMove;
import example.cardrules.v1.GameInfo;
import example.cardrules.v1.ListGamesRequest;
import example.cardrules.v1.Move;
import example.cardrules.v1.NewGameRequest;
import example.cardrules.v1.RulesServiceGrpc;
import example.cardrules.v1.RulesServiceGrpc.RulesServiceBlockingStub;
import example.cardrules.v1.SomeCards;
import io.grpc.StatusRuntimeException;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Plays every game, reads a refusal, and plays a sealed game. */
public final class Example {
  private static final Random RANDOM = new Random();

  private Example() {}

  /** Takes the service's {@code host:port}. */
  public static void main(String[] arguments) throws InterruptedException {
    var channel =
        Channels.forTarget(arguments.length > 0 ? arguments[0] : "localhost:50051").build();
    try {
      var referee = RulesServiceGrpc.newBlockingStub(channel);
      playEveryGame(referee);
      showRefusal(referee);
      var request = NewGameRequest.newBuilder().setGame("battle_line").setSealed(true);
      var sealed = Match.start(referee, request.build());
      playToTheEnd("sealed, with " + sealed.getPlayerTokens().size() + " tokens", sealed);
    } finally {
      channel.shutdownNow().awaitTermination(5, TimeUnit.SECONDS);
    }
  }

  private static void playEveryGame(RulesServiceBlockingStub referee) {
    for (GameInfo game : referee.listGames(ListGamesRequest.getDefaultInstance()).getGamesList()) {
      var request =
          NewGameRequest.newBuilder().setGame(game.getId()).setPlayers(game.getMinPlayers());
      playToTheEnd(game.getId(), Match.start(referee, request.build()));
    }
  }

  private static void playToTheEnd(String title, Match match) {
    while (!match.getStatus().getFinished()) {
      var moves = match.legalMoves();
      var move = moves.get(RANDOM.nextInt(moves.size()));
      match.apply(move.toBuilder().clearNotation().build()); // The typed form is enough.
    }
    var status = match.getStatus();
    System.out.printf(
        "%s: %d moves, winners %s%n", title, status.getRevision(), status.getWinnersList());
  }

  private static void showRefusal(RulesServiceBlockingStub referee) {
    var match =
        Match.start(referee, NewGameRequest.newBuilder().setGame("daifugo").setPlayers(4).build());
    var cards = SomeCards.newBuilder().addCards("3C").addCards("3C");
    try {
      match.apply(Move.newBuilder().setDaifugo(DaifugoMove.newBuilder().setPlay(cards)).build());
    } catch (StatusRuntimeException error) {
      var refusal = Refusals.of(error).orElseThrow(() -> error);
      System.out.printf("refused: %s: %s%n", refusal.getRule(), refusal.getMessage());
    }
  }
}
