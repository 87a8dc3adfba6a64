import {
  create,
  EventSchema,
  fromJson,
  type GameRecord,
  GameRecordSchema,
  toJson,
} from "@cardrules/client";
import { recall, remember } from "../storage.ts";
import type { Setup, Step } from "./scene.ts";

type Json = ReturnType<typeof toJson>;

interface Saved {
  record: Json;
  passAndPlay: boolean;
  steps: { move: Step["move"]; events: Json[] }[];
}

export function recordOf(setup: Setup, steps: Step[]): GameRecord {
  const moves = steps.flatMap((step) => (step.move ? [step.move.notation] : []));
  return create(GameRecordSchema, { ...setup.record, moves });
}

export function download(record: GameRecord): void {
  const text = `${JSON.stringify(toJson(GameRecordSchema, record), null, 2)}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${record.game}-${record.seed}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Keeps the game through a reload of this tab. */
export function save({ record, passAndPlay }: Setup, steps: Step[]): void {
  const saved: Saved = {
    record: toJson(GameRecordSchema, record),
    passAndPlay,
    steps: steps.map(({ move, events }) => ({
      move,
      events: events.map((event) => toJson(EventSchema, event)),
    })),
  };
  remember("sessionStorage", "match", saved);
}

export function savedMatch(): { setup: Setup; steps: Step[] } | undefined {
  return recall("sessionStorage", "match", ({ record, passAndPlay, steps }: Saved) => ({
    setup: { record: fromJson(GameRecordSchema, record), passAndPlay },
    steps: steps.map(({ move, events }) => ({
      move,
      events: events.map((event) => fromJson(EventSchema, event)),
    })),
  }));
}
