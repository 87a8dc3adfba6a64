// The messages between a player's device and the back end: one JSON object each.
import type { JsonValue } from "@cardrules/client";
import { z } from "zod";

export type Language = "en" | "ja";
export type Spoken<Value> = Record<Language, Value>;

export function languageOf(tag = ""): Language {
  return /^ja\b/i.test(tag) ? "ja" : "en";
}

const name = z
  .string()
  .trim()
  .min(1)
  .max(20)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, "must be one line of text");
// As people type it: in either case, and perhaps in full width.
const code = z.string().transform((typed) => typed.normalize("NFKC").trim().toUpperCase());

const options = z.record(z.string(), z.json());

export const Settings = z.object({
  game: z.string(),
  preset: z.string().optional(),
  /** The game's options, by their JSON names. */
  options: options.default({}),
  /** Likewise, its `extraOptions`. */
  extra: options.optional(),
  /** The seats, of which computers take the empty ones. Without it, there are no computers. */
  players: z.int().optional(),
  /** For a device that asks for none. */
  language: z.string().optional(),
  turnSeconds: z.number().positive().max(86_400).default(60),
  /** How far a computer searches, and how long it waits first so that people can follow. */
  computer: z
    .object({ budget: z.int().min(1).max(20_000), seconds: z.number().min(0).max(10) })
    .optional(),
});
export type Settings = z.infer<typeof Settings>;

export const Request = z.discriminatedUnion("type", [
  z.object({ type: z.literal("create"), name, settings: Settings }),
  z.object({ type: z.literal("join"), code, name }),
  z.object({ type: z.literal("return"), code, key: z.string() }),
  z.object({ type: z.literal("deal") }),
  z.object({ type: z.literal("move"), turn: z.string(), notation: z.string() }),
  z.object({ type: z.literal("check"), notation: z.string() }),
  z.object({ type: z.literal("remove"), name }),
  z.object({ type: z.literal("quit") }),
]);
export type Request = z.infer<typeof Request>;

/** What is for one reader alone. */
export interface Sight {
  position: JsonValue;
  legalMoves: JsonValue[];
}

export interface Table extends Sight {
  type: "table";
  deal: number;
  commitment: string;
  /** The players' names, by player. */
  seats: string[];
  /** The reader's number. Absent for one who watches. */
  player?: number;
  /** While the reader is to act: what their move must quote, and the time that they have. */
  turn?: { id: string; secondsLeft: number };
  status: JsonValue;
  events: JsonValue[];
  rules?: JsonValue;
}

export interface Clock {
  player: number;
  secondsLeft: number;
  /** It stands still while the referee has the player's move. */
  held: boolean;
}

export type Notice =
  | { type: "welcome"; code: string; key: string; name: string; settings: Settings; log: string[] }
  | { type: "members"; members: { name: string; connected: boolean }[] }
  | Table
  | { type: "clocks"; clocks: Clock[] }
  | { type: "record"; deal: number; record: JsonValue }
  | { type: "goodbye" }
  | { type: "refused"; rule: string; message: string };

/** Names that differ only in case or width are one person's. */
export function plainName({ name }: { name: string }): string {
  return name.normalize("NFKC").toUpperCase();
}
