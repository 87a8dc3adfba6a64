// Which of the referee's sentences the felt shows. The log has them all.
import type { Event } from "@cardrules/client";
import { typed } from "../referee/parts.ts";
import type { Scene } from "./scene.ts";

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
  "trickCleared",
]);
/** The result sheet and the prompt say these. */
const ENDINGS = new Set(["dealEnded", "gameEnded"]);
const MOST_STEPS = 12;

export const isNotable = (event: Event): boolean => !ROUTINE.has(typed(event).kind);

/** The latest move, and what stood out since the player at the near side last moved. */
export function newsOf({ steps, seat }: Scene): Event[] {
  const recent = steps.slice(-MOST_STEPS);
  const latestOwn = recent.findLastIndex(({ player }) => player === seat);
  const since = recent.slice(Math.max(0, latestOwn));
  const latestTold = since.findLastIndex(({ events }) => events.some(isMoreThanADraw));
  const events = since.flatMap(({ events }, place) =>
    place >= latestTold ? events : events.filter(isNotable),
  );
  const ended = events.findLastIndex((event) => typed(event).kind === "dealEnded");
  return events.slice(ended + 1).filter((event) => !ENDINGS.has(typed(event).kind));
}

/** What led up to a deal's end: in the move that ended it, or if that told nothing, the one before. */
export function leadingUpTo(ending: Event, { steps }: Scene): Event[] {
  const [earlier = [], latest = []] = steps.slice(-2).map(({ events }) => events);
  const before = latest.slice(0, latest.indexOf(ending));
  if (before.length === 0) return earlier;
  return before.slice(before.findLastIndex((event) => typed(event).kind === "dealEnded") + 1);
}

function isMoreThanADraw(event: Event): boolean {
  return typed(event).kind !== "cardDrawn";
}
