// The marks on received cards. A view tells of them only briefly, and a person may look later.
import type { Position, ScenePile } from "@cardrules/client";
import { receivedBy } from "@cardrules/table/beats.ts";
import type { Progress } from "./progress.ts";
import { amended, sceneOf } from "./snapshot.ts";

/** By player. */
export type Marks = string[][];

const isHandOf = (player: number | undefined) => (pile: ScenePile) => pile.id === `hands.${player}`;

/** After one more move. A player's own move clears theirs, unless it is one of a run of draws. */
export function marksAfter(marks: Marks, { views, steps }: Progress): Marks {
  const [previous, mover] = [steps.at(-2)?.player, steps.at(-1)?.player];
  return views.map(({ player, position }) => {
    const { piles, motions, dealResult } = sceneOf(position);
    const hand = piles.find(isHandOf(player)) as ScenePile;
    const drawsOn =
      previous === player && motions.length > 0 && motions.every(({ to }) => to === hand.id);
    const kept = dealResult || (player === mover && !drawsOn) ? [] : (marks[player] ?? []);
    return [...new Set([...kept, ...receivedBy(hand, sceneOf(position))])];
  });
}

export function marked(view: Position, reader: number | undefined, marks: Marks): Position {
  const piles = sceneOf(view).piles.map((pile) => {
    if (!isHandOf(reader)(pile)) return pile;
    return { ...pile, received: [...new Set([...pile.received, ...(marks[reader ?? 0] ?? [])])] };
  });
  return amended(view, { piles });
}
