package example.cardrules.client;

import com.google.protobuf.ByteString;
import example.cardrules.v1.ApplyMoveRequest;
import example.cardrules.v1.ApplyMoveResponse;
import example.cardrules.v1.CarryOver;
import example.cardrules.v1.GameRecord;
import example.cardrules.v1.GetViewRequest;
import example.cardrules.v1.GetViewResponse;
import example.cardrules.v1.LegalMovesRequest;
import example.cardrules.v1.Move;
import example.cardrules.v1.NewGameRequest;
import example.cardrules.v1.NewGameResponse;
import example.cardrules.v1.ResignRequest;
import example.cardrules.v1.ResignResponse;
import example.cardrules.v1.Status;
import example.cardrules.v1.TimeOutRequest;
import example.cardrules.v1.TimeOutResponse;
import java.util.ArrayList;
import java.util.List;

/**
 * What a match holds, and the requests that follow from it. It makes no call: Java's match adds
 * blocking ones, and Kotlin's suspending ones.
 */
public abstract class MatchState {
  private final NewGameResponse opening;
  private final List<String> moves;
  private NewGameRequest setup;
  private String hostToken;
  private volatile ByteString state;
  private volatile Status status;

  /** Starts from a new game, or from one that was saved with its moves. */
  protected MatchState(NewGameRequest setup, NewGameResponse opening, List<String> moves) {
    this.setup = setup;
    this.opening = opening;
    this.moves = new ArrayList<>(moves);
    hostToken = opening.getHostToken();
    state = opening.getState();
    status = opening.getStatus();
  }

  public ByteString getState() {
    return state;
  }

  public Status getStatus() {
    return status;
  }

  public List<String> getPlayerTokens() {
    return opening.getPlayerTokensList();
  }

  public String getHostToken() {
    return hostToken;
  }

  /** Sets the token whose hash began the game, as {@code hostTokenHash}. */
  public void setHostToken(String hostToken) {
    this.hostToken = hostToken;
  }

  /** Gives what to show the players at the start, so that they can check the record at the end. */
  public String getCommitment() {
    return opening.getCommitment();
  }

  /** Gives the answer to {@code start}, with the deal's events and views. */
  public NewGameResponse getOpening() {
    return opening;
  }

  /** Gives what began the game. How it asks for words, views and scenes stays in force. */
  public NewGameRequest getSetup() {
    return setup;
  }

  public void setSetup(NewGameRequest setup) {
    this.setup = setup;
  }

  /** Gives the record's moves so far. They can name hidden cards. */
  public List<String> getMoves() {
    return new ArrayList<>(moves);
  }

  /** Gives the game as it stands. It has every token, so keep it from the players. */
  public NewGameResponse save() {
    return NewGameResponse.newBuilder()
        .setState(state)
        .setStatus(status)
        .addAllPlayerTokens(getPlayerTokens())
        .setHostToken(hostToken)
        .setCommitment(getCommitment())
        .build();
  }

  /** Gives the first player to act. Once the game is over, any player gets the same answer. */
  protected final int mover() {
    return status.getPlayersToActCount() > 0 ? status.getPlayersToAct(0) : 0;
  }

  /** Asks for a player's moves. */
  protected final LegalMovesRequest legalMovesRequest(int player) {
    String own = ownToken(player, false);
    return LegalMovesRequest.newBuilder()
        .setState(state)
        .setPlayer(player)
        .setPlayerToken(own)
        .setHostToken(own.isEmpty() ? hostToken : "")
        .setExplain(setup.getExplain())
        .setWithScene(setup.getWithScene())
        .addAllPlayerNames(setup.getPlayerNamesList())
        .setLanguage(setup.getLanguage())
        .build();
  }

  /** Asks for a player's move to be made. */
  protected final ApplyMoveRequest applyMoveRequest(Move move, int player) {
    String own = ownToken(player, setup.getWithViews());
    return ApplyMoveRequest.newBuilder()
        .setState(state)
        .setMove(move)
        .setPlayer(player)
        .setPlayerToken(own)
        .setHostToken(own.isEmpty() ? hostToken : "")
        .setWithViews(setup.getWithViews())
        .setExplain(setup.getExplain())
        .setWithScene(setup.getWithScene())
        .addAllPlayerNames(setup.getPlayerNamesList())
        .setLanguage(setup.getLanguage())
        .build();
  }

  /** Asks for a player to resign. */
  protected final ResignRequest resignRequest(int player) {
    String own = ownToken(player, setup.getWithViews());
    return ResignRequest.newBuilder()
        .setState(state)
        .setPlayer(player)
        .setPlayerToken(own)
        .setHostToken(own.isEmpty() ? hostToken : "")
        .setWithViews(setup.getWithViews())
        .setExplain(setup.getExplain())
        .setWithScene(setup.getWithScene())
        .addAllPlayerNames(setup.getPlayerNamesList())
        .setLanguage(setup.getLanguage())
        .build();
  }

  /** Asks for a player's time-out, or with null, that of everyone who is to act. */
  protected final TimeOutRequest timeOutRequest(Integer player) {
    String own = player == null ? "" : ownToken(player, setup.getWithViews());
    TimeOutRequest.Builder request =
        TimeOutRequest.newBuilder()
            .setState(state)
            .setPlayerToken(own)
            .setHostToken(own.isEmpty() ? hostToken : "")
            .setWithViews(setup.getWithViews())
            .setExplain(setup.getExplain())
            .setWithScene(setup.getWithScene())
            .addAllPlayerNames(setup.getPlayerNamesList())
            .setLanguage(setup.getLanguage());
    return (player == null ? request : request.setPlayer(player)).build();
  }

  /** Asks for a player's view, or with null, a spectator's. */
  protected final GetViewRequest viewRequest(Integer player) {
    if (player == null) {
      return look().build();
    }
    String own = ownToken(player, false);
    return look()
        .setPlayer(player)
        .setPlayerToken(own)
        .setHostToken(own.isEmpty() ? hostToken : "")
        .build();
  }

  /** Asks for everyone's view. */
  protected final GetViewRequest viewsRequest() {
    return look().setHostToken(hostToken).setWithViews(true).build();
  }

  /** Asks for what a record needs, unless there can be no record. */
  protected final GetViewRequest revealRequest() {
    if (!status.getFinished()) {
      throw new IllegalStateException("A game has no record until it is over.");
    }
    if (moves.size() != status.getRevision()) {
      throw new IllegalStateException("This match did not see every move.");
    }
    return look().setHostToken(hostToken).setRevealAll(true).build();
  }

  /** Moves the match on. */
  protected final ApplyMoveResponse follow(ApplyMoveResponse after) {
    follow(after.getState(), after.getStatus(), after.getRecordEntry());
    return after;
  }

  /** Moves the match on. */
  protected final ResignResponse follow(ResignResponse after) {
    follow(after.getState(), after.getStatus(), after.getRecordEntry());
    return after;
  }

  /** Moves the match on. */
  protected final TimeOutResponse follow(TimeOutResponse after) {
    follow(after.getState(), after.getStatus(), after.getRecordEntry());
    return after;
  }

  private void follow(ByteString newState, Status newStatus, String recordEntry) {
    state = newState;
    status = newStatus;
    if (!recordEntry.isEmpty()) {
      moves.add(recordEntry);
    }
  }

  /** Makes the record, given the answer to {@link #revealRequest}. */
  protected final GameRecord recordFrom(GetViewResponse shown) {
    GameRecord.Builder record =
        GameRecord.newBuilder()
            .setVersion(2)
            .setGame(status.getGame())
            .setMatchId(status.getMatchId())
            .setPlayers(status.getScoresCount())
            .setRules(shown.getRules())
            .setSecret(shown.getSecret())
            .setCommitment(shown.getCommitment())
            .addAllMoves(moves);
    if (setup.hasPosition()) {
      record.setPosition(setup.getPosition());
    }
    if (setup.hasCarryOver()) {
      record.setCarryOver(setup.getCarryOver());
    }
    return record.build();
  }

  /** Renumbers a view's carry-over for a next table. Null if the view has none. */
  protected final CarryOver carryOverFrom(GetViewResponse view, List<Integer> seats) {
    if (!view.hasCarryOver()) {
      return null;
    }
    CarryOver here = view.getCarryOver();
    CarryOver.Builder next = here.toBuilder().clearScores().clearPreviousOrder();
    for (int player : seats) {
      next.addScores(player >= 0 && player < here.getScoresCount() ? here.getScores(player) : 0);
    }
    for (Integer player : here.getPreviousOrderList()) {
      if (seats.contains(player)) {
        next.addPreviousOrder(seats.indexOf(player));
      }
    }
    return next.build();
  }

  private GetViewRequest.Builder look() {
    return GetViewRequest.newBuilder()
        .setState(state)
        .setExplain(setup.getExplain())
        .setWithScene(setup.getWithScene())
        .addAllPlayerNames(setup.getPlayerNamesList())
        .setLanguage(setup.getLanguage());
  }

  // Empty where the host's token has to stand in.
  private String ownToken(int player, boolean needsHost) {
    boolean held = player >= 0 && player < opening.getPlayerTokensCount();
    return held && !needsHost ? opening.getPlayerTokens(player) : "";
  }
}
