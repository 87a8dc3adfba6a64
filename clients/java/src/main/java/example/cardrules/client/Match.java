package example.cardrules.client;

import com.google.protobuf.ByteString;
import example.cardrules.v1.ApplyMoveRequest;
import example.cardrules.v1.ApplyMoveResponse;
import example.cardrules.v1.GetViewRequest;
import example.cardrules.v1.GetViewResponse;
import example.cardrules.v1.LegalMovesRequest;
import example.cardrules.v1.Move;
import example.cardrules.v1.NewGameRequest;
import example.cardrules.v1.NewGameResponse;
import example.cardrules.v1.RulesServiceGrpc.RulesServiceBlockingStub;
import example.cardrules.v1.Status;
import java.util.List;

/**
 * Carries one game's state, and a sealed game's tokens, from call to call. Its calls block, and it
 * is not safe for concurrent use.
 */
public final class Match {
  private final RulesServiceBlockingStub referee;
  private final List<String> playerTokens;
  private ByteString state;
  private Status status;

  /** Takes up a game that was saved. An open game has no tokens. */
  public Match(
      RulesServiceBlockingStub referee,
      ByteString state,
      Status status,
      List<String> playerTokens) {
    this.referee = referee;
    this.state = state;
    this.status = status;
    this.playerTokens = playerTokens;
  }

  /** Begins a game. */
  public static Match start(RulesServiceBlockingStub referee, NewGameRequest request) {
    NewGameResponse game = referee.newGame(request);
    return new Match(referee, game.getState(), game.getStatus(), game.getPlayerTokensList());
  }

  public ByteString getState() {
    return state;
  }

  public Status getStatus() {
    return status;
  }

  public List<String> getPlayerTokens() {
    return playerTokens;
  }

  /** Lists the moves of the player to act. */
  public List<Move> legalMoves() {
    LegalMovesRequest request =
        LegalMovesRequest.newBuilder()
            .setState(state)
            .setPlayer(mover())
            .setPlayerToken(token(mover()))
            .build();
    return referee.legalMoves(request).getMovesList();
  }

  /** Moves for the player to act. A refusal leaves the match as it was. */
  public ApplyMoveResponse apply(Move move) {
    ApplyMoveResponse after =
        referee.applyMove(
            ApplyMoveRequest.newBuilder()
                .setState(state)
                .setPlayer(mover())
                .setPlayerToken(token(mover()))
                .setMove(move)
                .build());
    state = after.getState();
    status = after.getStatus();
    return after;
  }

  /** Shows what a player sees. */
  public GetViewResponse view(int player) {
    return referee.getView(
        GetViewRequest.newBuilder()
            .setState(state)
            .setPlayer(player)
            .setPlayerToken(token(player))
            .build());
  }

  /** Shows what a spectator sees. */
  public GetViewResponse view() {
    return referee.getView(GetViewRequest.newBuilder().setState(state).build());
  }

  // Once the game is over nobody is to act, and any player gets the same answer.
  private int mover() {
    return status.getPlayersToActCount() > 0 ? status.getPlayersToAct(0) : 0;
  }

  private String token(int player) {
    return player >= 0 && player < playerTokens.size() ? playerTokens.get(player) : "";
  }
}
