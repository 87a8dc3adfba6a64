import type { Facts, Move, Position, Rules } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import { handsOf, ofKind, receivedIn, typed } from "../referee/parts.ts";
import { latestEvents, type Progress } from "./progress.ts";
import { isPerson, nextToAct, type Setup, wording } from "./setup.ts";

/** All that the table shows at one moment. It is replaced whole, or not at all. */
export interface Scene extends Progress {
  rules: Rules;
  position: Position;
  facts: Facts;
  /** Whose side of the table is nearest. */
  seat: number;
  /** Whose view this is. Nobody's while the device is being handed over, and in a review. */
  reader: number | undefined;
  /** Every move of the reader. */
  legal: Move[];
  /** By player, the cards that they have received since their latest move. */
  received: string[][];
}

/** `holder` is the player who has the device, if anyone is known to. */
export async function loadScene(
  setup: Setup,
  progress: Progress,
  holder: number | undefined,
  signal: AbortSignal,
  received: string[][] = [],
): Promise<Scene> {
  const { state, status } = progress;
  const look = async (seat: number, player: number | undefined, revealAll = false) => {
    const request = { state, player, ...wording(setup) };
    const toAct = player !== undefined && status.playersToAct.includes(player);
    const [view, legal] = await Promise.all([
      referee.getView({ ...request, revealAll }, { signal }),
      toAct ? referee.legalMoves(request, { signal }) : undefined,
    ]);
    const position = view.position as Position;
    return {
      ...progress,
      rules: view.rules as Rules,
      position,
      facts: position.facts as Facts,
      seat,
      reader: player,
      legal: legal?.moves ?? [],
      received: setup.names.map((_, each) => [
        ...new Set([...(received[each] ?? []), ...(each === player ? receivedIn(position) : [])]),
      ]),
    };
  };
  if (setup.mode === "review") return look(0, undefined, true);
  if (setup.mode === "computer") return look(0, 0, status.finished);

  const next = nextToAct(status, holder);
  if (next === undefined) return look(holder ?? 0, undefined);
  if (next !== holder) {
    const covered = await look(next, undefined);
    if (handsOf(covered.position).some((hand) => hand.hidden > 0)) return covered;
  }
  return look(next, next);
}

/** The scene that one more move leads to. */
export async function nextScene(
  setup: Setup,
  before: Scene,
  progress: Progress,
  signal: AbortSignal,
): Promise<Scene> {
  const events = latestEvents(progress);
  // Everyone looks at a deal's result, so nobody's next hand may be there.
  const newDeal = ofKind(events, "dealEnded").length > 0;
  const mover = progress.steps.at(-1)?.player;
  const received = await Promise.all(
    before.received.map(async (earlier, player) => {
      const kept = newDeal || player === mover ? [] : earlier;
      const gifted = events.some((event) => typed(event).receiver === player);
      if (!gifted || !isPerson(setup, player)) return kept;
      // A view tells of a gift only until the next move, and the receiver may look later.
      const { position } = await referee.getView({ state: progress.state, player }, { signal });
      return [...kept, ...receivedIn(position as Position)];
    }),
  );
  return loadScene(setup, progress, newDeal ? undefined : before.reader, signal, received);
}
