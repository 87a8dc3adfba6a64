import type { GameRecord, Status } from "@cardrules/client";
import { tr } from "../language.ts";
import { settings } from "../settings.ts";

/** Against the computer a person is player 0. In a review nobody plays. */
export type Mode = "computer" | "passAndPlay" | "review";

export interface Setup {
  /** How the game starts, and the moves that were made before the table was opened. */
  record: GameRecord;
  mode: Mode;
  /** One for each player. An empty one stands for the usual name in the page's language. */
  names: string[];
}

/** The page chooses the seed, because a record needs it. */
export function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

export function isPerson({ mode }: Setup, player: number): boolean {
  return mode !== "computer" || player === 0;
}

/** Not "You" in English, since the referee's sentences are in the third person. */
export function usualName(mode: Mode, player: number): string {
  if (mode !== "computer") return tr(`Player ${player + 1}`, `プレイヤー${player + 1}`);
  return player === 0 ? tr("Guest", "あなた") : tr(`Bot ${player}`, `CPU${player}`);
}

export function nameOf({ mode, names }: Setup, player: number): string {
  return names[player] || usualName(mode, player);
}

/** The fields that ask the referee to put its answer in a player's words. */
export function wording(setup: Setup) {
  const playerNames = setup.names.map((_, player) => nameOf(setup, player));
  return { explain: true, playerNames, language: settings.value.language };
}

/** Those that ask for what the element draws, too. */
export function showing(setup: Setup) {
  return { ...wording(setup), withScene: true };
}

/** Of several who are to act, whoever has the device answers first. */
export function nextToAct({ playersToAct }: Status, holder: number | undefined) {
  return playersToAct.find((player) => player === holder) ?? playersToAct[0];
}
