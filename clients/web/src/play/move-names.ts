// What buttons and hints call a move.
import type { Move } from "@cardrules/client";
import { rankName, shortName, shortNames } from "../cards/names.ts";
import { tr } from "../language.ts";
import type { Match } from "../match/match.ts";
import { cardsIn, typed } from "../referee/parts.ts";

const KINDS: Record<string, [en: string, ja: string]> = {
  chi: ["Chi", "チー"],
  claim: ["Claim", "獲得を宣言"],
  discard: ["Discard", "捨てる"],
  draw: ["Draw", "引く"],
  end: ["End turn", "手番を終える"],
  give: ["Give", "渡す"],
  layoff: ["Lay off", "付ける"],
  meld: ["Meld", "場に出す"],
  name: ["Name", "指定する"],
  nikoniko: ["Niko-niko", "ニコニコ"],
  pass: ["Pass", "パス"],
  place: ["Place", "置く"],
  play: ["Play", "出す"],
  pon: ["Pon", "ポン"],
  return: ["Put back", "山札に戻す"],
};

/** "heartsBroken" as "Hearts broken": for a plug-in's names, which have no translation. */
export function asWords(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export function kindName(kind: string): string {
  const names = Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
  return names ? tr(...names) : asWords(kind);
}

export const flagName = (flag: number) => tr(`Flag ${flag}`, `フラッグ${flag}`);
export const meldName = (meld: number) => tr(`Meld ${meld}`, `メルド${meld}`);

/** In full: "Play 8♥ → Flag 2". */
export function moveName({ ui }: Match, move: Move): string {
  const { kind, ranks = [], target, flag, meld, number, x, y } = typed(move);
  const what = [shortNames(cardsIn(move)), ...ranks.map(rankName), target && shortName(target)];
  const where = [
    flag !== undefined && flagName(flag),
    meld !== undefined && meldName(meld),
    x !== undefined && `${x},${y}`,
  ].find(Boolean);
  const parts = [kindName(kind), ...what, number?.toString(), where && `→ ${where}`];
  return ui.labelOf?.(move) ?? parts.filter(Boolean).join(" ");
}
