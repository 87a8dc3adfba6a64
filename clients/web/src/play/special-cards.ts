import type { GameInfo } from "@cardrules/client";
import { bare } from "../cards/names.ts";
import { localized, tr } from "../language.ts";
import { isOn, valuesOf } from "../lobby/values.ts";
import type { Match } from "../match/match.ts";

/** Those that the options in force make special. */
export function specialCards({ info, scene }: Match): GameInfo["specialCards"] {
  const values = valuesOf(scene.value.rules);
  const on = info.options.filter(({ jsonName }) => isOn(values[jsonName])).map(({ name }) => name);
  return info.specialCards.filter(({ option }) => !option || on.includes(option));
}

/** What any of these cards does that an ordinary one does not. */
export function meaningOf(match: Match, cards: string[]): string {
  return specialCards(match)
    .filter((special) => cards.some((card) => special.cards.includes(bare(card))))
    .map(({ names, meaning }) => localized(names) + tr(": ", "：") + localized(meaning))
    .join(" ");
}
