import type { MessageInitShape } from "@bufbuild/protobuf";
import type { RulesClient } from "./client.js";
import type {
  ApplyMoveResponse,
  GetViewResponse,
  Move,
  MoveSchema,
  NewGameRequestSchema,
  Status,
} from "./gen/index.js";

/** Carries one game's state, and a sealed game's tokens, from call to call. */
export class Match {
  constructor(
    private readonly client: RulesClient,
    public state: Uint8Array,
    public status: Status,
    readonly playerTokens: readonly string[] = [],
  ) {}

  static async start(
    client: RulesClient,
    request: MessageInitShape<typeof NewGameRequestSchema>,
  ): Promise<Match> {
    const { state, status, playerTokens } = await client.newGame(request);
    return new Match(client, state, status as Status, playerTokens);
  }

  /** The moves of the player to act. */
  async legalMoves(): Promise<Move[]> {
    return (await this.client.legalMoves(this.mover())).moves;
  }

  /** Moves for the player to act. A refusal leaves the match as it was. */
  async apply(move: MessageInitShape<typeof MoveSchema>): Promise<ApplyMoveResponse> {
    const after = await this.client.applyMove({ ...this.mover(), move });
    this.state = after.state;
    this.status = after.status as Status;
    return after;
  }

  /** What a player sees, or with no player, a spectator. */
  view(player?: number): Promise<GetViewResponse> {
    return this.client.getView(this.seat(player));
  }

  private mover() {
    // Once the game is over nobody is to act, and any player gets the same answer.
    return this.seat(this.status.playersToAct[0] ?? 0);
  }

  private seat(player: number | undefined) {
    const playerToken = player === undefined ? undefined : this.playerTokens[player];
    return { state: this.state, player, playerToken };
  }
}
