import { create, type GameInfo, GameRecordSchema } from "@cardrules/client";
import { usualPlayers } from "../covers.ts";
import { type Mode, randomSeed, type Setup } from "../match/setup.ts";
import { recall, remember } from "../storage.ts";
import { differences, overrides, presetValues, type Values } from "./values.ts";

const BASIC = "basic";

/** What the set-up form holds. It is kept for each game, from one visit to the next. */
export interface Draft {
  mode: Mode;
  /** Unless the preset fixes the number. */
  players: number;
  names: string[];
  preset: string;
  /** By preset, what the player has changed. So a look at another preset loses nothing. */
  edits: Record<string, Values>;
  /** As typed. Empty for a random one. */
  seed: string;
}

export function usualDraft(info: GameInfo): Draft {
  return {
    mode: "computer",
    players: usualPlayers(info),
    names: [],
    preset: BASIC,
    edits: {},
    seed: "",
  };
}

/** A draft from an earlier release has no `edits`, but every option's value under its preset. */
type Kept = Draft & { values?: Values };

export function keptDraft(info: GameInfo): Draft {
  const usual = usualDraft(info);
  // The game may have gained or lost options and presets since.
  const kept = recall(`setup.${info.id}`, ({ values = {}, ...draft }: Kept) => {
    if (!info.presets.some(({ id }) => id === draft.preset)) return undefined;
    const edits = { [draft.preset]: differences(presetValues(info, draft.preset), values) };
    return { ...usual, ...draft, edits: { ...edits, ...draft.edits } };
  });
  return kept ?? usual;
}

export function keepDraft(info: GameInfo, draft: Draft): void {
  remember(`setup.${info.id}`, draft);
}

function uneditedValues(info: GameInfo, { preset, mode }: Draft): Values {
  return presetValues(info, preset, mode === "passAndPlay");
}

export function valuesIn(info: GameInfo, draft: Draft): Values {
  return { ...uneditedValues(info, draft), ...draft.edits[draft.preset] };
}

export function editsFor(info: GameInfo, draft: Draft, values: Values): Draft["edits"] {
  return { ...draft.edits, [draft.preset]: differences(uneditedValues(info, draft), values) };
}

/** Each in the place of the one that it replaces, which is offered only to a player who uses it. */
export function offeredPresets({ presets }: GameInfo, kept: Draft): GameInfo["presets"] {
  const isUsed = (id: string) => id === kept.preset || Object.keys(kept.edits[id] ?? {}).length > 0;
  const offered = presets.flatMap((preset) => [
    ...presets.filter(({ id }) => id === preset.replacedBy),
    ...(!preset.replacedBy || isUsed(preset.id) ? [preset] : []),
  ]);
  return [...new Set(offered)];
}

export function fixedPlayers(info: GameInfo, { preset }: Draft): number | undefined {
  return info.presets.find(({ id }) => id === preset)?.players;
}

export function setupOf(info: GameInfo, draft: Draft): Setup {
  const { mode, preset, seed } = draft;
  const players = fixedPlayers(info, draft) ?? draft.players;
  const record = create(GameRecordSchema, {
    version: 1,
    game: info.id,
    players,
    preset,
    rules: overrides(info, preset, valuesIn(info, draft)),
    seed: seed ? BigInt(seed) : randomSeed(),
  });
  const nameOf = (player: number) =>
    mode === "computer" && player > 0 ? "" : (draft.names[player] ?? "").trim();
  return { record, mode, names: Array.from({ length: players }, (_, player) => nameOf(player)) };
}
