import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.RulesApi;
import org.openapitools.client.model.ApplyMoveRequest;
import org.openapitools.client.model.DaifugoRules;
import org.openapitools.client.model.Error;
import org.openapitools.client.model.GetViewRequest;
import org.openapitools.client.model.LegalMovesRequest;
import org.openapitools.client.model.Move;
import org.openapitools.client.model.NewGameRequest;
import org.openapitools.client.model.Rules;

/** Plays Daifugō through openapi-generator's client, and reads an error. */
public final class Main {
  private Main() {}

  /** Takes the service's URL. */
  public static void main(String[] arguments) throws Exception {
    var referee = new RulesApi(new ApiClient().setBasePath(arguments[0]));
    var rules = new Rules().daifugo(new DaifugoRules().deals(1));
    var started =
        referee.newGame(new NewGameRequest().game("daifugo").players(4).rules(rules).seed("7"));
    var state = started.getState();
    var inForce = referee.getView(new GetViewRequest().state(state)).getRules().getDaifugo();
    System.out.printf("deals %d, jokers %d%n", inForce.getDeals(), inForce.getJokers());
    try {
      var illegal = new Move().notation("play 3C 3C");
      referee.applyMove(new ApplyMoveRequest().state(state).move(illegal));
    } catch (ApiException failure) {
      var error = Error.fromJson(failure.getResponseBody()).getError();
      System.out.println("refused: " + error.getDetails().get(0).getReason());
    }
    var status = started.getStatus();
    while (!status.getFinished()) {
      var move = referee.legalMoves(new LegalMovesRequest().state(state)).getMoves().get(0);
      var after = referee.applyMove(new ApplyMoveRequest().state(state).move(move));
      state = after.getState();
      status = after.getStatus();
    }
    System.out.printf("finished after %d moves%n", status.getRevision());
  }
}
