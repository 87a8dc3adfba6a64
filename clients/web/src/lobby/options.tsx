import {
  type GameInfo,
  type OptionInfo,
  OptionInfo_Type as Type,
  type Violation,
} from "@cardrules/client";
import { RANKS, SUIT_SIGNS, shortName } from "@cardrules/table/cards/names.ts";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { folded, listed, localized, tr } from "../language.ts";
import { CardEffects } from "./card-effects.tsx";
import { lackedBy, optionsInForce } from "./in-force.tsx";
import { matching } from "./search.ts";
import { optionsOf, type Value, type Values, withValue } from "./values.ts";

/** From so many options on, there is a search, and the groups start folded. */
const MANY = 12;

interface Props {
  info: GameInfo;
  /** Start from `presetValues`, and send `overrides`. */
  values: Values;
  /** The referee's answer to these values. One about a card effect is shown at its entry. */
  refusal?: Violation | undefined;
  onChange(values: Values): void;
}

/** Edits any game's rules, inside any form. It knows them only from `ListGames`. */
export function Options({ info, values, refusal, onChange }: Props) {
  const [query, setQuery] = useState("");
  const all = optionsOf(info);
  const found = matching(info, all, query);
  const inForce = optionsInForce(info, values);
  const many = all.length >= MANY;
  const groups = useRef<HTMLDivElement>(null);
  // At each change of the query, since a person may have folded a group in between.
  useLayoutEffect(() => {
    for (const group of groups.current?.querySelectorAll("details") ?? []) {
      group.open = !many || query.trim() !== "";
    }
  }, [many, query]);
  return (
    <>
      <div class="options-head">
        <h3>{tr("Options", "オプション")}</h3>
        {many && (
          <input
            type="search"
            value={query}
            aria-label={tr("Find a rule", "ルールを検索")}
            placeholder={tr("Find a rule", "ルールを検索")}
            onInput={(event) => setQuery(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        )}
      </div>
      <div ref={groups} class="groups">
        {info.optionGroups.map(({ id, names }) => (
          <details key={id} class="group">
            <summary>
              {localized(names)}{" "}
              <small>
                {inForce.flatMap(({ group, title }) => (group === id ? title : [])).join(" · ")}
              </small>
            </summary>
            <div class="options">
              {all
                .filter(({ group }) => group === id)
                .map((option) => (
                  <Option
                    key={option.name}
                    info={info}
                    option={option}
                    isFound={found.includes(option)}
                    lacks={lackedBy(option, info, values)}
                    value={values[option.jsonName] as Value}
                    onChange={(value) => onChange(withValue(info, values, option, value))}
                  />
                ))}
            </div>
          </details>
        ))}
      </div>
      {many && found.length === 0 && (
        <p>{tr("No rule matches.", "該当するルールはありません。")}</p>
      )}
      {info.cardEffects && (
        <CardEffects offer={info.cardEffects} {...{ info, values, refusal, onChange }} />
      )}
    </>
  );
}

interface OptionProps {
  option: OptionInfo;
  value: Value;
  onChange(value: Value): void;
}

interface Standing {
  info: GameInfo;
  isFound: boolean;
  lacks: string[];
}

function Option({ info, isFound, lacks, ...props }: OptionProps & Standing) {
  const { names, meaning, needs, excludes } = props.option;
  const id = useId();
  const note = (some: string[], en: string, ja: string) => {
    const others = optionsOf(info).filter(({ name }) => some.includes(name));
    const named = listed(others.map((other) => localized(other.names)));
    return named && <em>{tr(`${en}: ${named}`, `${ja}：${named}`)}</em>;
  };
  return (
    // One that the search misses stays in the form, so that its field is still checked.
    <div class={isFound ? "option" : "option missed"}>
      <label for={id}>{localized(names)}</label>
      <Control {...props} id={id} />
      <p id={`${id}-meaning`}>
        {localized(meaning)}
        {note(needs, "Needs", "必要")}
        {note(excludes, "Not with", "併用不可")}
        {note(lacks, "Does nothing without", "次がないと効果なし")}
      </p>
    </div>
  );
}

function Control({ option, value, onChange, id }: OptionProps & { id: string }) {
  const shared = { id, name: option.name, "aria-describedby": `${id}-meaning` };
  switch (option.type) {
    case Type.SWITCH:
      return (
        <input
          {...shared}
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case Type.CARD:
      return (
        <select
          {...shared}
          value={`${value}`}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {RANKS.flatMap((rank) => Object.keys(SUIT_SIGNS).map((suit) => rank + suit)).map(
            (card) => (
              <option key={card} value={card}>
                {shortName(card)}
              </option>
            ),
          )}
        </select>
      );
    default:
      return <Numbers {...shared} option={option} value={value} onChange={onChange} />;
  }
}

/** A number or a list, as people type them. What cannot be read blocks the form, with the reason. */
function Numbers({ option, value, onChange, ...shared }: OptionProps) {
  const [draft, setDraft] = useState<string>();
  const { min = 0, max = 2 ** 31 - 1 } = option;
  const many = option.type === Type.NUMBERS;

  function read(input: HTMLInputElement) {
    const numbers = folded(input.value)
      .split(/[\s,、・]+/)
      .filter(Boolean)
      .map(Number);
    const valid =
      (many || numbers.length === 1) &&
      numbers.every((number) => Number.isInteger(number) && number >= min && number <= max);
    const range = tr(
      `Use whole numbers from ${min} to ${max}.`,
      `${min}〜${max}の整数を入力してください。`,
    );
    input.setCustomValidity(valid ? "" : range);
    setDraft(input.value);
    if (valid) onChange(many ? numbers : (numbers[0] as number));
  }

  return (
    <input
      {...shared}
      type="text"
      class={many ? "numbers" : "number"}
      inputMode={many ? "text" : "numeric"}
      autocomplete="off"
      value={draft ?? [value].flat().join(" ")}
      onInput={(event) => read(event.currentTarget)}
      onInvalid={({ currentTarget }) => currentTarget.closest("details")?.setAttribute("open", "")}
      onBlur={(event) => event.currentTarget.validity.valid && setDraft(undefined)}
    />
  );
}
