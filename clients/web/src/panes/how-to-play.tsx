import type { GameInfo, OptionInfo } from "@cardrules/client";
import { shortName } from "@cardrules/table/cards/names.ts";
import { Spread } from "@cardrules/table/cards/piles.tsx";
import { specialCards } from "@cardrules/table/special-cards.ts";
import { localized, tr } from "../language.ts";
import { defaultOf, type Value, valuesOf } from "../lobby/values.ts";
import type { MatchProps } from "../match/match.ts";

const MOST_PICTURED = 2;

export function HowToPlay({ match }: MatchProps) {
  const { info } = match;
  const values = valuesOf(match.snapshot.value.rules);
  const inForce = (option: OptionInfo) => values[option.jsonName] ?? defaultOf(option);
  // The sections describe the defaults.
  const changed = info.options.filter((option) => `${inForce(option)}` !== `${defaultOf(option)}`);
  const specials = specialCards(info, match.snapshot.value.rules);
  return (
    <div class="how-to-play">
      <Sections info={info} />
      {changed.length > 0 && (
        <section>
          <h2>{tr("At this table", "この対局のルール")}</h2>
          <dl>
            {changed.map((option) => (
              <div key={option.name}>
                <dt>{localized(option.names) + setting(inForce(option))}</dt>
                <dd>{localized(option.meaning)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      {specials.length > 0 && (
        <section>
          <h2>{tr("Special cards", "特別なカード")}</h2>
          <dl class="specials">
            {specials.map(({ cards, names, meaning }) => (
              <div key={names?.en}>
                <dt>
                  <Spread cards={cards.slice(0, MOST_PICTURED)} />
                  {localized(names)}
                </dt>
                <dd>{localized(meaning)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </div>
  );
}

function Sections({ info }: { info: GameInfo }) {
  const { howToPlay, names, description } = info;
  const sections = howToPlay.length > 0 ? howToPlay : [{ title: names, text: description }];
  return sections.map(({ title, text }) => (
    <section key={title?.en}>
      <h2>{localized(title)}</h2>
      <p>{localized(text)}</p>
    </section>
  ));
}

function setting(value: Value): string {
  if (value === true) return "";
  const shown = typeof value === "string" ? shortName(value) : [value].flat().join(" ");
  return tr(": ", "：") + (value === false ? tr("off", "なし") : shown);
}
