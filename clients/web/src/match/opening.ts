// The ways to the table: a new deal, a saved game, a record.
import type { GameInfo, GameRecord } from "@cardrules/client";
import { referee } from "../referee/client.ts";
import { Unusable } from "../referee/failures.ts";
import { Match } from "./match.ts";
import { dealt, replayed } from "./progress.ts";
import { type SavedMatch, unsaved } from "./saving.ts";
import { type Setup, wording } from "./setup.ts";
import { snapshotOf } from "./snapshot.ts";

export async function deal(games: GameInfo[], setup: Setup, signal: AbortSignal): Promise<Match> {
  const snapshot = await snapshotOf(setup, await dealt(setup, signal), undefined, signal);
  return new Match(infoOf(games, setup.record), unsaved(setup), snapshot);
}

export async function reopen(
  games: GameInfo[],
  saved: SavedMatch,
  signal: AbortSignal,
): Promise<Match> {
  const { record, mode, seen } = saved;
  const moves = mode === "review" ? record.moves.slice(0, seen) : record.moves;
  const snapshot = await snapshotOf(saved, await replayed(saved, moves, signal), undefined, signal);
  return new Match(infoOf(games, record), saved, snapshot);
}

/** A record with an illegal move opens just before that move, and says what is wrong with it. */
export async function review(
  games: GameInfo[],
  whole: GameRecord,
  signal: AbortSignal,
): Promise<Match> {
  const { status } = await referee.replay({ record: whole, moveCount: 0 }, { signal });
  const names = status?.scores.map((_, player) => nameIn(whole, player)) ?? [];
  const setup: Setup = { record: whole, mode: "review", names };
  const { illegalMove } = await referee.replay({ record: whole, ...wording(setup) }, { signal });
  const moves = illegalMove ? whole.moves.slice(0, illegalMove.number - 1) : whole.moves;
  const saved = unsaved({
    ...setup,
    record: { ...whole, game: status?.game ?? whole.game, moves },
  });
  const match = await reopen(games, { ...saved, seen: illegalMove ? moves.length : 0 }, signal);
  match.illegal.value = illegalMove;
  return match;
}

/** The referee takes names of up to 40 characters, on one line. */
function nameIn({ playerNames }: GameRecord, player: number): string {
  return [...(playerNames[player] ?? "").replace(/\p{C}/gu, " ").trim()].slice(0, 40).join("");
}

function infoOf(games: GameInfo[], { game }: GameRecord): GameInfo {
  const info = games.find(({ id }) => id === game);
  if (info) return info;
  throw new Unusable(`This referee has no game "${game}".`, `この審判に「${game}」はありません。`);
}
