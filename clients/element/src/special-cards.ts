import type { GameInfo, Rules, SpecialCard } from "@cardrules/client";
import { bare } from "./cards/names.ts";
import type { Sight } from "./properties.ts";
import { describedFace, titled, tr } from "./words.ts";

/** Those that the options in force make special. */
export function specialCards(game: GameInfo | undefined, rules: Rules | undefined): SpecialCard[] {
  if (!game) return [];
  const values: Record<string, unknown> = { ...rules?.game.value, ...rules?.extra };
  const on = [...game.options, ...game.extraOptions]
    .filter(({ jsonName }) => [values[jsonName]].flat().some(Boolean))
    .map(({ name }) => name);
  return game.specialCards.filter(({ option }) => !option || on.includes(option));
}

/** What any of these cards does that an ordinary one does not. */
export function meaningOf({ game, rules, facts }: Sight, cards: string[]): string {
  const specials = specialCards(game, rules);
  const ownRules = facts.game.case === "daifugo" ? facts.game.value.ownRules : [];
  const meanings = cards.map(bare).flatMap((card) => {
    const face = describedFace(card);
    if (face?.text) return titled(face.name, face.text);
    return specials
      .filter((special) => special.cards.includes(card))
      .map(({ names, meaning }) =>
        names && meaning ? titled(tr(names.en, names.ja), tr(meaning.en, meaning.ja)) : "",
      );
  });
  const effects = ownRules
    .filter((rule) => cards.some((card) => rule.cards.includes(card)))
    .map(({ name, text }) => titled(name, text));
  return [...new Set([...meanings, ...effects])].join(" ");
}
