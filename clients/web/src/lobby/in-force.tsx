// Which rules make a table differ from the basic game, in a player's words.
import type { Facts, GameInfo, OptionInfo, Rules } from "@cardrules/client";
import { shortName } from "@cardrules/table/cards/names.ts";
import { localized, tr } from "../language.ts";
import {
  defaultOf,
  effectOf,
  entriesOf,
  isOn,
  isSame,
  optionsOf,
  presetValues,
  type Value,
  type Values,
  valuesOf,
} from "./values.ts";

interface Props {
  info: GameInfo;
  rules: Rules | undefined;
  facts: Facts | undefined;
}

/** For "How to play", whose other sections describe the defaults. */
export function RulesInForce({ info, rules, facts }: Props) {
  const values = { ...presetValues(info), ...valuesOf(rules) };
  const ownRules = facts?.game.case === "daifugo" ? facts.game.value.ownRules : [];
  const inForce = [
    ...optionsInForce(info, values),
    ...ownRules.map(({ name, text }) => ({ title: name, meaning: text })),
  ];
  if (inForce.length === 0) return null;
  return (
    <section class="in-force">
      <h2>{tr("At this table", "この対局のルール")}</h2>
      <dl>
        {inForce.map(({ title, meaning }) => (
          <div key={title + meaning}>
            <dt>{title}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Those that are away from their defaults, and not idle. */
export function optionsInForce(info: GameInfo, values: Values) {
  return optionsOf(info)
    .filter((option) => !isSame(values[option.jsonName], defaultOf(option)))
    .filter((option) => lackedBy(option, info, values).length === 0)
    .map(({ names, jsonName, meaning, group }) => ({
      title: localized(names) + setting(values[jsonName] as Value),
      meaning: localized(meaning),
      group,
    }));
}

/** The names of the options for want of which this one does nothing. */
export function lackedBy({ idleWithout }: OptionInfo, info: GameInfo, values: Values): string[] {
  const on = [
    ...optionsOf(info).flatMap(({ name, jsonName }) => (isOn(values[jsonName]) ? name : [])),
    ...entriesOf(values).map((entry) => effectOf(info, entry)?.actsAs),
  ];
  return idleWithout.filter((name) => !on.includes(name));
}

function setting(value: Value): string {
  if (value === true) return "";
  const shown = typeof value === "string" ? shortName(value) : [value].flat().join(" ");
  return tr(": ", "：") + (value === false ? tr("off", "なし") : shown);
}
