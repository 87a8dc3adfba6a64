import { create, type GameInfo, GameRecordSchema } from "@cardrules/client";
import { usualPlayers } from "../covers.ts";
import { type Mode, randomSeed, type Setup } from "../match/setup.ts";
import { recall, remember } from "../storage.ts";
import { overrides, presetValues, type Values } from "./values.ts";

const BASIC = "basic";

/** What the set-up form holds. It is kept for each game, from one visit to the next. */
export interface Draft {
  mode: Mode;
  /** Unless the preset fixes the number. */
  players: number;
  names: string[];
  preset: string;
  values: Values;
  /** As typed. Empty for a random one. */
  seed: string;
}

export function usualDraft(info: GameInfo): Draft {
  return {
    mode: "computer",
    players: usualPlayers(info),
    names: [],
    preset: BASIC,
    values: presetValues(info, BASIC),
    seed: "",
  };
}

export function keptDraft(info: GameInfo): Draft {
  const usual = usualDraft(info);
  // The game may have gained or lost options and presets since.
  const kept = recall(`setup.${info.id}`, (draft: Draft) => {
    if (!info.presets.some(({ id }) => id === draft.preset)) return undefined;
    const values = Object.entries(presetValues(info, draft.preset));
    const merged = values.map(([name, value]) => [name, draft.values[name] ?? value]);
    return { ...usual, ...draft, values: Object.fromEntries(merged) };
  });
  return kept ?? usual;
}

export function keepDraft(info: GameInfo, draft: Draft): void {
  remember(`setup.${info.id}`, draft);
}

export function fixedPlayers(info: GameInfo, { preset }: Draft): number | undefined {
  return info.presets.find(({ id }) => id === preset)?.players;
}

export function setupOf(info: GameInfo, draft: Draft): Setup {
  const { mode, preset, values, seed } = draft;
  const players = fixedPlayers(info, draft) ?? draft.players;
  const record = create(GameRecordSchema, {
    version: 1,
    game: info.id,
    players,
    preset,
    rules: overrides(info, preset, values),
    seed: seed ? BigInt(seed) : randomSeed(),
  });
  const nameOf = (player: number) =>
    mode === "computer" && player > 0 ? "" : (draft.names[player] ?? "").trim();
  return { record, mode, names: Array.from({ length: players }, (_, player) => nameOf(player)) };
}
