// The calls that start a game, move it on, and take it back.
import type {
  ApplyMoveResponse,
  Event,
  Move,
  PlayerView,
  Position,
  Rules,
  Status,
} from "@cardrules/client";
import { endsDeal } from "@cardrules/table/parts.ts";
import { referee } from "../referee/client.ts";
import { type Setup, showing, wording } from "./setup.ts";

/** More than a deal has, and well within the limit on a request's size. */
const MOST_STEPS_TOLD = 300;

/** A move with what it did, or the deal, which has no player. */
export interface Step {
  player?: number | undefined;
  events: Event[];
}

interface History {
  state: Uint8Array;
  /** As a record has them. */
  moves: string[];
  /** The deal, and then one for each move. */
  steps: Step[];
  /** The scores before the first move. */
  openingScores: number[];
  /** The language of the sentences. */
  language: string;
}

/** How far a game has come, with everyone's view of it. */
export interface Progress extends History {
  status: Status;
  rules: Rules;
  views: PlayerView[];
  spectatorView: Position;
}

export async function dealt(setup: Setup, signal: AbortSignal): Promise<Progress> {
  const { game, players, preset, rules, seed } = setup.record;
  const request = { game, players, preset, rules, seed, ...wording(setup) };
  const { state, status, events } = await referee.newGame(request, { signal });
  const opening = { steps: [{ events }], openingScores: status?.scores ?? [] };
  return viewed(setup, { state, moves: [], ...opening, language: request.language }, signal);
}

export async function replayed(
  setup: Setup,
  moves: string[],
  signal: AbortSignal,
): Promise<Progress> {
  const words = wording(setup);
  const record = recordOf(setup, moves);
  const replay = (moveCount?: number) =>
    referee.replay({ record, moveCount, withSteps: !moveCount, ...words }, { signal });
  const [opening, { state, steps }] = await Promise.all([replay(0), replay()]);
  const history = {
    state,
    moves: moves.slice(0, steps.length),
    steps: [{ events: opening.events }, ...steps],
    openingScores: opening.status?.scores ?? [],
    language: words.language,
  };
  const progress = await viewed(setup, history, signal);
  const last = steps.at(-1);
  if (!last?.events.some(endsDeal)) return progress;
  // Only the answer to the change itself has the deal's result.
  const before = await replay(steps.length - 1);
  const again = await changed(setup, before.state, last.player, last.notation, signal);
  return { ...progress, views: again.views, spectatorView: again.spectatorView as Position };
}

/** `notation` is a move, or as in a record, "resign" or "timeout". */
export async function moved(
  setup: Setup,
  from: Progress,
  player: number,
  notation: string,
  signal: AbortSignal,
): Promise<Progress> {
  const after = await changed(setup, from.state, player, notation, signal);
  return {
    ...from,
    state: after.state,
    status: after.status as Status,
    views: after.views,
    spectatorView: after.spectatorView as Position,
    moves: [...from.moves, after.recordEntry],
    steps: [...from.steps, { player, events: after.events }],
  };
}

export async function suggested(
  setup: Setup,
  { state, status, steps }: Progress,
  player: number,
  budget: number,
  signal: AbortSignal,
): Promise<Move> {
  // Not the game's own seed, which would tell the search something of the deal.
  const request = { state, player, budget, seed: BigInt(status.revision), ...wording(setup) };
  const history = historyFor(steps);
  return (await referee.suggestMove({ ...request, history }, { signal })).move as Move;
}

/** What the search reads: Daifugō's events since the last deal ended, without their sentences. */
export function historyFor(steps: Step[]): Event[] {
  const events = steps.slice(-MOST_STEPS_TOLD).flatMap((step) => step.events);
  return events
    .slice(events.findLastIndex(endsDeal) + 1)
    .filter(({ game }) => game.case === "daifugo")
    .map((event) => ({ ...event, text: undefined }));
}

/** Of the oldest version that can hold these moves. */
export function recordOf({ record }: Setup, moves: string[]): Setup["record"] {
  const namesPlayers = moves.some((move) => /^\d+:/.test(move));
  return { ...record, version: Math.max(record.version, namesPlayers ? 2 : 1), moves };
}

export function latestEvents({ steps }: Progress): Event[] {
  return steps.at(-1)?.events ?? [];
}

async function viewed(setup: Setup, history: History, signal: AbortSignal): Promise<Progress> {
  const request = { state: history.state, withViews: true, ...showing(setup) };
  const { status, rules, views, spectatorView } = await referee.getView(request, { signal });
  return { ...history, status, rules, views, spectatorView } as Progress;
}

function changed(
  setup: Setup,
  state: Uint8Array,
  player: number | undefined,
  notation: string,
  signal: AbortSignal,
): Promise<Omit<ApplyMoveResponse, "$typeName">> {
  const request = { state, player, withViews: true, ...showing(setup) };
  if (notation === "resign") return referee.resign(request, { signal });
  if (notation === "timeout") return referee.timeOut(request, { signal });
  return referee.applyMove({ ...request, move: { notation } }, { signal });
}
