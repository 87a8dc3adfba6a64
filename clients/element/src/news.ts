// Which of the referee's sentences the felt shows.
import type { Event } from "@cardrules/client";
import { endsDeal, typed } from "./parts.ts";
import type { Sight } from "./properties.ts";

/** Kinds of event that the board itself shows, or that matter only until the next move. */
const ROUTINE = new Set([
  "asked",
  "windowOpened",
  "cardDrawn",
  "cardPlaced",
  "cardPlayed",
  "cardsPlayed",
  "dealt",
  "discarded",
  "passed",
  "playBegan",
  "played",
  "trickCleared",
]);
/** The result sheet and the prompt say these. */
const ENDINGS = new Set(["dealEnded", "gameEnded"]);

export const isNotable = (event: Event): boolean => !ROUTINE.has(typed(event).kind);

/** The latest change, and what stood out before it. */
export function newsOf({ earlier, events, view }: Sight): Event[] {
  // A draw is no news, so the move before it stays.
  const before = events.some(isMoreThanADraw) ? undefined : earlier.findLast(isMoreThanADraw);
  const all = [...earlier.filter((event) => isNotable(event) || event === before), ...events];
  return [...all.slice(all.findLastIndex(endsDeal) + 1), ...(view.readerOnly?.events ?? [])].filter(
    (event) => event.text && !ENDINGS.has(typed(event).kind),
  );
}

/** What led up to a deal's end: in the change that ended it, or if that told nothing, just before. */
export function leadingUpTo({ earlier, events }: Sight): Event[] {
  const end = events.findLastIndex(endsDeal);
  const before = end < 0 ? events : events.slice(0, end);
  return before.length > 0 ? before.slice(before.findLastIndex(endsDeal) + 1) : earlier.slice(-1);
}

function isMoreThanADraw(event: Event): boolean {
  return typed(event).kind !== "cardDrawn";
}
