import type { Pile } from "@cardrules/client";

type Holder = { game: { case: string | undefined; value?: unknown } };
type Part<H extends Holder, Case> = Extract<H["game"], { case: Case }>["value"];

/** Reads one game's own message out of a position, rules, a move or an event of that game. */
export function partFor<Case extends string>(game: Case) {
  return <H extends Holder>(holder: H): Part<H, Case> => {
    if (holder.game.case !== game) throw new Error(`Expected ${game}, not ${holder.game.case}`);
    return holder.game.value as Part<H, Case>;
  };
}

export function sizeOf(pile: Pile | undefined): number {
  return pile ? pile.cards.length + pile.hidden : 0;
}
