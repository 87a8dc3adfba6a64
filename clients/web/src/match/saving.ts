// Games kept in this browser, each under a key of its own.
import { fromJson, GameRecordSchema, toJson } from "@cardrules/client";
import { signal } from "@preact/signals";
import { forget, keysInStorage, recall, remember } from "../storage.ts";
import type { Marks } from "./marks.ts";
import type { Setup } from "./setup.ts";

const KEY = "match.";
const MOST_KEPT = 20;

export interface SavedMatch extends Setup {
  id: string;
  /** The number of moves up to which the deals' results have been seen. */
  seen: number;
  marks: Marks;
  finished: boolean;
  savedAt: number;
}

export function unsaved(setup: Setup): SavedMatch {
  const id = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36) as string;
  return { ...setup, id, seen: 0, marks: [], finished: false, savedAt: 0 };
}

/** Saves one game for one tab, until another tab moves it on. */
export class Keeper {
  /** False if the browser would not save the game. */
  readonly isSaved = signal(true);
  readonly isOvertaken = signal(false);
  private readonly id: string;
  /** The moves that this tab last read from the save, or wrote to it. */
  private known: string;

  constructor({ id, record }: SavedMatch) {
    this.id = id;
    this.known = record.moves.join();
  }

  look(): void {
    const saved = savedMatch(this.id);
    if (saved && saved.record.moves.join() !== this.known) this.isOvertaken.value = true;
  }

  keep(match: SavedMatch): void {
    this.look();
    if (this.isOvertaken.value) return;
    this.isSaved.value = save(match);
    if (this.isSaved.value) this.known = match.record.moves.join();
  }
}

/** Whether the browser kept it. */
function save(match: SavedMatch): boolean {
  const isNew = !keysInStorage().includes(KEY + match.id);
  if (isNew) makeRoom();
  const record = toJson(GameRecordSchema, match.record);
  return remember(KEY + match.id, { ...match, record, savedAt: Date.now() });
}

export function savedMatch(id: string): SavedMatch | undefined {
  return recall(KEY + id, (saved: Omit<SavedMatch, "record"> & { record: never }) => ({
    ...saved,
    // The first release of the table saved none.
    marks: saved.marks ?? [],
    names: saved.names.map(String),
    record: fromJson(GameRecordSchema, saved.record),
  }));
}

/** The latest first. */
export function savedMatches(): SavedMatch[] {
  return keysInStorage()
    .flatMap((key) => (key.startsWith(KEY) && savedMatch(key.slice(KEY.length))) || [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function discard(id: string): void {
  forget(KEY + id);
}

/** A game in progress is given up last. */
function makeRoom(): void {
  const inProgress = ({ finished, mode, record }: SavedMatch) =>
    Number(!finished && mode !== "review" && record.moves.length > 0);
  const dearestFirst = savedMatches().sort((a, b) => inProgress(b) - inProgress(a));
  for (const { id } of dearestFirst.slice(MOST_KEPT - 1)) discard(id);
}
