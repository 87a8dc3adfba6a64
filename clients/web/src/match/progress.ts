// The calls that start a game, move it on, and take it back.
import type { ApplyMoveResponse, Event, Move, ResignResponse, Status } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import { type Setup, wording } from "./setup.ts";

/** A move with what it did, or the deal, which has no player. */
export interface Step {
  player?: number | undefined;
  events: Event[];
}

/** How far a game has come. Nothing in it is anyone's view. */
export interface Progress {
  state: Uint8Array;
  status: Status;
  /** As a record has them. */
  moves: string[];
  /** The deal, and then one for each move. */
  steps: Step[];
  /** The language of the steps' sentences. */
  language: string;
}

export async function dealt(setup: Setup, signal: AbortSignal): Promise<Progress> {
  const { game, players, preset, rules, seed } = setup.record;
  const request = { game, players, preset, rules, seed, ...wording(setup) };
  const { state, status, events } = await referee.newGame(request, { signal });
  const { language } = request;
  return { state, status: status as Status, moves: [], steps: [{ events }], language };
}

export async function replayed(
  setup: Setup,
  moves: string[],
  signal: AbortSignal,
): Promise<Progress> {
  const words = wording(setup);
  const replay = (moves: string[]) =>
    referee.replay({ record: recordOf(setup, moves), withSteps: true, ...words }, { signal });
  const [{ events }, { state, status, steps }] = await Promise.all([replay([]), replay(moves)]);
  return {
    state,
    status: status as Status,
    moves: moves.slice(0, steps.length),
    steps: [{ events }, ...steps],
    language: words.language,
  };
}

export async function moved(
  setup: Setup,
  from: Progress,
  player: number,
  notation: string,
  signal: AbortSignal,
): Promise<Progress> {
  const request = { state: from.state, player, move: { notation }, ...wording(setup) };
  return extended(from, player, await referee.applyMove(request, { signal }));
}

export async function resigned(
  setup: Setup,
  from: Progress,
  player: number,
  signal: AbortSignal,
): Promise<Progress> {
  const request = { state: from.state, player, ...wording(setup) };
  return extended(from, player, await referee.resign(request, { signal }));
}

export async function suggested(
  setup: Setup,
  { state, status }: Progress,
  player: number,
  budget: number,
  signal: AbortSignal,
): Promise<Move> {
  // Not the game's own seed, which would tell the search something of the deal.
  const request = { state, player, budget, seed: BigInt(status.revision), ...wording(setup) };
  return (await referee.suggestMove(request, { signal })).move as Move;
}

/** Of the oldest version that can hold these moves. */
export function recordOf({ record }: Setup, moves: string[]): Setup["record"] {
  const namesPlayers = moves.some((move) => /^\d+:/.test(move));
  return { ...record, version: Math.max(record.version, namesPlayers ? 2 : 1), moves };
}

export function latestEvents({ steps }: Progress): Event[] {
  return steps.at(-1)?.events ?? [];
}

function extended(
  { moves, steps, language }: Progress,
  player: number,
  { state, status, events, recordEntry }: ApplyMoveResponse | ResignResponse,
): Progress {
  return {
    state,
    status: status as Status,
    moves: [...moves, recordEntry],
    steps: [...steps, { player, events }],
    language,
  };
}
