import {
  create,
  fromJson,
  type JsonValue,
  type MessageInitShape,
  toJson,
} from "@bufbuild/protobuf";
import type { RulesClient } from "./client.js";
import {
  type ApplyMoveResponse,
  type CarryOver,
  CarryOverSchema,
  type GameRecord,
  GameRecordSchema,
  type GetViewResponse,
  type Move,
  type MoveSchema,
  NewGameRequestSchema,
  type NewGameResponse,
  NewGameResponseSchema,
  type ResignResponse,
  type Status,
  type TimeOutResponse,
} from "./gen/index.js";

/** A match as plain JSON. It has every token, so keep it from the players. */
export interface SavedMatch {
  setup: JsonValue;
  game: JsonValue;
  moves: string[];
}

type Change = ApplyMoveResponse | ResignResponse | TimeOutResponse;

/**
 * Carries one game's state, and a sealed game's tokens, from call to call. Changes are sent one
 * after another, and a refused one leaves the match as it was.
 */
export class Match {
  /** What began the game. Its wording, `withViews` and `withScene` stay in force. */
  setup = create(NewGameRequestSchema);
  /** The answer to `start`, with the deal's events and views. */
  opening: NewGameResponse | undefined;
  /** What to show the players at the start, so that they can check the record at the end. */
  commitment = "";
  /** The record's moves so far. They can name hidden cards. */
  moves: string[] = [];
  private latestChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: RulesClient,
    public state: Uint8Array,
    public status: Status,
    readonly playerTokens: readonly string[] = [],
    public hostToken = "",
  ) {}

  static async start(
    client: RulesClient,
    request: MessageInitShape<typeof NewGameRequestSchema>,
  ): Promise<Match> {
    const opening = await client.newGame(request);
    const setup = create(NewGameRequestSchema, request);
    return Object.assign(Match.of(client, opening), { setup, opening });
  }

  /** Takes up what `save` gave. */
  static restore(client: RulesClient, saved: SavedMatch): Match {
    const match = Match.of(client, fromJson(NewGameResponseSchema, saved.game));
    match.setup = fromJson(NewGameRequestSchema, saved.setup);
    match.moves = [...saved.moves];
    return match;
  }

  private static of(client: RulesClient, game: NewGameResponse): Match {
    const { state, status, playerTokens, hostToken, commitment } = game;
    const match = new Match(client, state, status as Status, playerTokens, hostToken);
    return Object.assign(match, { commitment });
  }

  save(): SavedMatch {
    const { state, status, hostToken, commitment } = this;
    const game = { state, status, playerTokens: [...this.playerTokens], hostToken, commitment };
    return {
      setup: toJson(NewGameRequestSchema, this.setup),
      game: toJson(NewGameResponseSchema, create(NewGameResponseSchema, game)),
      moves: [...this.moves],
    };
  }

  /** A player's moves. Default: those of the first player to act. */
  async legalMoves(player = this.mover()): Promise<Move[]> {
    return (await this.client.legalMoves(this.as(player))).moves;
  }

  /** Moves for a player. Name them, and a double tap cannot move for the next player too. */
  apply(
    move: MessageInitShape<typeof MoveSchema>,
    player = this.mover(),
  ): Promise<ApplyMoveResponse> {
    return this.change(() => this.client.applyMove({ ...this.changeBy(player), move }));
  }

  /** Gives up the match for a player, in turn or not. */
  resign(player: number): Promise<ResignResponse> {
    return this.change(() => this.client.resign(this.changeBy(player)));
  }

  /** Ends a player's turn with passive moves, or with no player, that of everyone who is to act. */
  timeOut(player?: number): Promise<TimeOutResponse> {
    return this.change(() => this.client.timeOut(this.changeBy(player)));
  }

  /** What a player sees, or with no player, a spectator. */
  view(player?: number): Promise<GetViewResponse> {
    return this.client.getView(player === undefined ? this.asSpectator() : this.as(player));
  }

  /** Every player's view and moves, and the spectator's view. */
  views(): Promise<GetViewResponse> {
    return this.client.getView({ ...this.asHost(), withViews: true });
  }

  /** The record of a finished game, which anyone can check against the commitment. */
  async record(): Promise<GameRecord> {
    const { game, matchId, scores, finished, revision } = this.status;
    if (!finished) throw new Error("A game has no record until it is over.");
    if (this.moves.length !== revision) throw new Error("This match did not see every move.");
    const shown = await this.client.getView({ ...this.asHost(), revealAll: true });
    return create(GameRecordSchema, {
      version: 2,
      game,
      matchId,
      players: scores.length,
      rules: shown.rules,
      secret: shown.secret,
      commitment: shown.commitment,
      position: this.setup.position,
      carryOver: this.setup.carryOver,
      moves: [...this.moves],
    });
  }

  /**
   * What a next table takes over. `seats` has each of its players' numbers here, or -1 for a
   * newcomer. Undefined before the end, and for a game of one deal.
   */
  async carryOver(seats: readonly number[]): Promise<CarryOver | undefined> {
    const { carryOver } = await this.view();
    if (!carryOver) return undefined;
    const staying = carryOver.previousOrder.filter((player) => seats.includes(player));
    return create(CarryOverSchema, {
      scores: seats.map((player) => carryOver.scores[player] ?? 0),
      previousOrder: staying.map((player) => seats.indexOf(player)),
      dealsPlayed: carryOver.dealsPlayed,
    });
  }

  private change<After extends Change>(call: () => Promise<After>): Promise<After> {
    const changed = this.latestChange.then(async () => {
      const after = await call();
      this.state = after.state;
      this.status = after.status as Status;
      if (after.recordEntry) this.moves.push(after.recordEntry);
      return after;
    });
    this.latestChange = changed.catch(() => undefined);
    return changed;
  }

  private mover(): number {
    // Once the game is over nobody is to act, and any player gets the same answer.
    return this.status.playersToAct[0] ?? 0;
  }

  private changeBy(player: number | undefined) {
    const { withViews } = this.setup;
    const needsHost = withViews || player === undefined;
    return { ...(needsHost ? this.asHost() : this.as(player)), player, withViews };
  }

  private as(player: number) {
    const playerToken = this.playerTokens[player];
    return { ...(playerToken ? this.asSpectator() : this.asHost()), player, playerToken };
  }

  private asHost() {
    return { ...this.asSpectator(), hostToken: this.hostToken };
  }

  private asSpectator() {
    const { explain, playerNames, language, withScene } = this.setup;
    return { state: this.state, explain, playerNames, language, withScene };
  }
}
