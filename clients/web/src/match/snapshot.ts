import type { Move, Position, Scene } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import type { Progress } from "./progress.ts";
import { nextToAct, type Setup, showing } from "./setup.ts";

/** A game as the person at the table may see it. It is replaced whole, or not at all. */
export interface Snapshot extends Progress {
  /** Whose side of the table is nearest. */
  seat: number;
  /** Whose view this is. Nobody's while the device is being handed over, and in a review. */
  reader: number | undefined;
  view: Position;
  legal: Move[];
}

/** `holder` is the player who has the device, if anyone is known to. */
export async function snapshotOf(
  setup: Setup,
  progress: Progress,
  holder: number | undefined,
  signal: AbortSignal,
): Promise<Snapshot> {
  const { state, status, spectatorView } = progress;
  if (setup.mode === "passAndPlay") {
    const next = nextToAct(status, holder);
    if (next === undefined) return seenBy(progress, undefined, holder ?? 0);
    const hasSecrets = sceneOf(spectatorView).piles.some(
      ({ owner, hidden }) => owner !== undefined && hidden > 0,
    );
    return seenBy(progress, next === holder || !hasSecrets ? next : undefined, next);
  }
  const own = seenBy(progress, setup.mode === "review" ? undefined : 0, 0);
  if (setup.mode === "computer" && !status.finished) return own;
  const request = { state, player: own.reader, revealAll: true, ...showing(setup) };
  const revealed = (await referee.getView(request, { signal })).position as Position;
  const { motions, dealResult } = sceneOf(own.view);
  return { ...own, view: amended(revealed, { motions, dealResult }) };
}

export function seenBy(progress: Progress, reader: number | undefined, seat: number): Snapshot {
  const own = progress.views.find(({ player }) => player === reader);
  const view = own?.position ?? progress.spectatorView;
  return { ...progress, seat, reader, view, legal: own?.legalMoves ?? [] };
}

export function sceneOf(view: Position | undefined): Scene {
  return view?.scene as Scene;
}

export function amended(view: Position, change: Partial<Scene>): Position {
  return { ...view, scene: { ...sceneOf(view), ...change } };
}
