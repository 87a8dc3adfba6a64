import type { Event, GameRecord, Move, Position, Rules, Status } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import { exchanges } from "../referee/exchanges.ts";
import { settings } from "../settings.ts";

export interface Setup {
  /** The start of the game: a record without moves. */
  record: GameRecord;
  /** Against the computer, a person plays player 0 only. */
  passAndPlay: boolean;
}

/** The deal, which has no move, or a move with what it did. */
export interface Step {
  move?: { player: number; notation: string };
  events: Event[];
}

/** All that the table shows at one moment. It is replaced whole, or not at all. */
export interface Scene {
  state: Uint8Array;
  steps: Step[];
  status: Status;
  rules: Rules;
  position: Position;
  /** Whose side of the table is nearest. */
  seat: number;
  /** True while the device is being handed over, and the view is a spectator's. */
  covered: boolean;
  /** Every move of the player at `seat`. */
  legal: Move[];
}

export type Progress = Pick<Scene, "state" | "steps"> & { status?: Status | undefined };

/** `holder` is the player who has the device, if anyone is known to. */
export async function loadScene(
  setup: Setup,
  { state, steps, status }: Progress,
  holder: number | undefined,
  signal: AbortSignal,
): Promise<Scene> {
  const toAct = status?.playersToAct[0];
  const seat = setup.passAndPlay ? (toAct ?? holder ?? 0) : 0;
  const look = async (player: number | undefined): Promise<Scene> => {
    const [view, legal] = await Promise.all([
      referee.getView({ state, player, revealAll: status?.finished }, { signal }),
      player !== undefined && player === toAct
        ? referee.legalMoves({ state, player, language: settings.value.language }, { signal })
        : undefined,
    ]);
    const shown = view as Pick<Scene, "status" | "rules" | "position">;
    return {
      ...shown,
      state,
      steps,
      seat,
      covered: player === undefined,
      legal: legal?.moves ?? [],
    };
  };
  if (setup.passAndPlay && toAct !== undefined && toAct !== holder) {
    const scene = await look(undefined);
    if (scene.position.game.value?.hands.some((hand) => hand.hidden > 0)) {
      // The earlier calls show the last player's cards.
      exchanges.value = exchanges.value.slice(-1);
      return scene;
    }
  }
  return look(seat);
}

export function latestEvents(scene: Scene): Event[] {
  return scene.steps.at(-1)?.events ?? [];
}
