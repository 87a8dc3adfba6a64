// The messages between a player's device and the back end: one JSON object each.
import type { JsonValue } from "@cardrules/client";
import { z } from "zod";

const name = z
  .string()
  .trim()
  .min(1)
  .max(20)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, "must be one line of text");
// As people type it: in either case, and perhaps in full width.
const code = z.string().transform((typed) => typed.normalize("NFKC").trim().toUpperCase());

export const Settings = z.object({
  game: z.string(),
  preset: z.string().optional(),
  /** The game's options, by their JSON names. */
  options: z.record(z.string(), z.json()).default({}),
  language: z.string().optional(),
  turnSeconds: z.number().positive().max(86_400).default(60),
});
export type Settings = z.infer<typeof Settings>;

export const Request = z.discriminatedUnion("type", [
  z.object({ type: z.literal("create"), name, settings: Settings }),
  z.object({ type: z.literal("join"), code, name }),
  z.object({ type: z.literal("return"), code, key: z.string() }),
  z.object({ type: z.literal("deal") }),
  z.object({ type: z.literal("move"), turn: z.string(), notation: z.string() }),
  z.object({ type: z.literal("quit") }),
]);
export type Request = z.infer<typeof Request>;

export interface Table {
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
  position: JsonValue;
  legalMoves: JsonValue[];
  events: JsonValue[];
}

export type Notice =
  | { type: "welcome"; code: string; key: string }
  | { type: "members"; members: { name: string; connected: boolean }[] }
  | Table
  | { type: "record"; deal: number; record: JsonValue }
  | { type: "goodbye" }
  | { type: "refused"; rule: string; message: string };

/** Why the back end itself refuses a request. */
export class Refusal extends Error {
  constructor(
    readonly rule: string,
    message: string,
  ) {
    super(message);
  }
}
