import type { GameInfo } from "@cardrules/client";
import { Spread } from "@cardrules/table/cards/piles.tsx";
import { specialCards } from "@cardrules/table/special-cards.ts";
import { localized, tr } from "../language.ts";
import { RulesInForce } from "../lobby/in-force.tsx";
import type { MatchProps } from "../match/match.ts";

const MOST_PICTURED = 2;

export function HowToPlay({ match }: MatchProps) {
  const { info } = match;
  const { rules, view } = match.snapshot.value;
  const specials = specialCards(info, rules);
  return (
    <div class="how-to-play">
      <Sections info={info} />
      <RulesInForce info={info} rules={rules} facts={view.facts} />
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
