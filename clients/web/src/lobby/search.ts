import type { GameInfo, OptionInfo } from "@cardrules/client";
import { folded, localized } from "../language.ts";

const KATAKANA_TO_HIRAGANA = "あ".charCodeAt(0) - "ア".charCodeAt(0);

/** So that "8-cut" is "8 cut", and シバリ is しばり. */
function loose(text = ""): string {
  return folded(text)
    .replace(/[\s\p{P}]/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}

/** The options that have every word of the query, in a name, their meaning or their heading. */
export function matching(info: GameInfo, options: OptionInfo[], query: string): OptionInfo[] {
  const wanted = query.split(/\s+/).map(loose);
  return options.filter(({ name, names, aliases, meaning, group }) => {
    const heading = info.optionGroups.find(({ id }) => id === group)?.names;
    const prose = `${localized(meaning)} ${localized(heading)}`.split(" ");
    const texts = [name, names?.en, names?.ja, ...aliases, ...prose].map(loose);
    return wanted.every((word) => texts.some((text) => text.includes(word)));
  });
}
