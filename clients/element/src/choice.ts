import type { Move } from "@cardrules/client";
import { typed } from "./parts.ts";

/** What the player has tapped so far. It narrows the listed moves, so a tap waits for no call. */
export interface Choice {
  /** Cards of the hand. A card that is held twice may be here twice. */
  cards: string[];
  /** Anything else: a card on the table, ranks. */
  others: string[];
}

export const NOTHING: Choice = { cards: [], others: [] };

/** The taps that lead to a move. */
export function choiceFor(move: Move): Choice {
  const { ranks = [], target } = move.game.case === "custom" ? {} : typed(move);
  return { cards: move.cards, others: target === undefined ? ranks : [target] };
}

export function sizeOfChoice({ cards, others }: Choice): number {
  return cards.length + others.length;
}

export function copies(cards: readonly string[], card: string): number {
  return cards.filter((each) => each === card).length;
}

function within(part: Choice, whole: Choice): boolean {
  return (
    part.cards.every((card) => copies(part.cards, card) <= copies(whole.cards, card)) &&
    part.others.every((other) => whole.others.includes(other))
  );
}

/** The moves that more taps can still lead to. */
export function reachable(moves: Move[], choice: Choice): Move[] {
  return moves.filter((move) => within(choice, choiceFor(move)));
}

/** The moves that take what is chosen, and no more. None while nothing is. */
export function complete(moves: Move[], choice: Choice): Move[] {
  const size = sizeOfChoice(choice);
  return reachable(moves, choice).filter((move) => size && sizeOfChoice(choiceFor(move)) === size);
}

export function needsNoChoice(move: Move): boolean {
  return sizeOfChoice(choiceFor(move)) === 0;
}
