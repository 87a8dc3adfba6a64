// A game's options, as ListGames describes them. Which of them go together is the referee's to say.
import {
  type GameInfo,
  type JsonValue,
  type OptionInfo,
  OptionInfo_Type,
  RulesSchema,
  toJson,
} from "@cardrules/client";
import { said, tr } from "./words.ts";

/** By the options' JSON names. */
export type Values = Record<string, JsonValue>;

const CARDS = [..."♣♦♥♠"].flatMap((sign, suit) =>
  "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => [rank + "CDHS"[suit], rank + sign]),
);

export const optionsOf = (game: GameInfo): OptionInfo[] => [...game.options, ...game.extraOptions];

/** Those of the game's own rules message and of `extra`, together. */
export function valuesOf(rules: JsonValue | undefined): Values {
  return Object.assign({}, ...Object.values(rules ?? {}));
}

export function defaultOf({ sealedDefault, default: usual }: OptionInfo): JsonValue {
  const kind = (sealedDefault ?? usual)?.kind;
  if (kind?.case !== "listValue") return kind?.value as JsonValue;
  return kind.value.values.map((item) => item.kind.value as number);
}

export function presetValues(game: GameInfo, preset: string): Values {
  const rules = game.presets.find(({ id }) => id === preset)?.rules;
  return {
    ...Object.fromEntries(optionsOf(game).map((option) => [option.jsonName, defaultOf(option)])),
    ...valuesOf(rules && toJson(RulesSchema, rules)),
  };
}

interface Props {
  game: GameInfo;
  values: Values;
  set(option: OptionInfo, value: JsonValue): void;
}

export function Options({ game, values, set }: Props) {
  const groups = new Set(optionsOf(game).map(({ group }) => group));
  return [...groups].map((group) => (
    <details key={group}>
      <summary>
        {said(game.optionGroups.find(({ id }) => id === group)?.names) || tr("More", "その他")}
      </summary>
      {optionsOf(game)
        .filter((option) => option.group === group)
        .map((option) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: Field is the control.
          <label class="option" key={option.name}>
            <b>{said(option.names)}</b>
            <Field option={option} value={values[option.jsonName]} set={(to) => set(option, to)} />
            <small>{said(option.meaning)}</small>
          </label>
        ))}
    </details>
  ));
}

function Field(props: { option: OptionInfo; value?: JsonValue; set(value: JsonValue): void }) {
  const { option, value, set } = props;
  const name = option.jsonName;
  switch (option.type) {
    case OptionInfo_Type.SWITCH:
      return <input type="checkbox" name={name} checked={!!value} onChange={() => set(!value)} />;
    case OptionInfo_Type.CARD:
      return (
        <select name={name} value={`${value}`} onChange={(e) => set(e.currentTarget.value)}>
          {CARDS.map(([card, shown]) => (
            <option key={card} value={card}>
              {shown}
            </option>
          ))}
        </select>
      );
    case OptionInfo_Type.NUMBER:
      return (
        <input
          type="number"
          name={name}
          required
          min={option.min}
          max={option.max}
          value={`${value}`}
          onChange={(e) => set(Number(e.currentTarget.value))}
        />
      );
    default:
      return (
        <input
          name={name}
          value={[value].flat().join(" ")}
          onChange={(e) => set(numbersIn(e.currentTarget.value))}
        />
      );
  }
}

/** What is no number is sent as it was typed, to be refused. */
function numbersIn(typed: string): JsonValue {
  const words = typed.normalize("NFKC").match(/[^\s,、]+/g) ?? [];
  return words.map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
}
