// Reading the part of a message that belongs to its game.
import type { Event, Move } from "@cardrules/client";

type Holder = { game: { case: string | undefined; value?: unknown } };
type Part<H extends Holder, Case> = Extract<H["game"], { case: Case }>["value"];

/** Reads one game's own message out of a position, rules, facts, a move or an event of that game. */
export function partFor<Case extends string>(game: Case) {
  return <H extends Holder>(holder: H): Part<H, Case> => {
    if (holder.game.case !== game) throw new Error(`Expected ${game}, not ${holder.game.case}`);
    return holder.game.value as Part<H, Case>;
  };
}

/** The fields that mean the same in the moves and events of every game that has them. */
export interface Typed {
  kind: string;
  card?: string;
  cards?: string[];
  ranks?: string[];
  target?: string;
  flag?: number;
  deal?: number;
  scores?: number[];
  hands?: { cards: string[] }[];
  explanation?: { titleNames?: string[] };
}

export function typed({ game }: Move | Event): Typed {
  const [kind = "", fields] =
    game.case === "custom"
      ? (Object.entries(game.value)[0] ?? [])
      : [game.value?.kind.case, game.value?.kind.value];
  return { ...(fields as object), kind };
}

/** With a joker as it was played: "JK=6S". */
export function cardsIn(message: Move | Event): string[] {
  const { card, cards = [] } = typed(message);
  return cards.length > 0 || card === undefined ? cards : [card];
}

export const endsDeal = (event: Event): boolean => typed(event).kind === "dealEnded";
