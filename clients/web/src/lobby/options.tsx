import { type GameInfo, type OptionInfo, OptionInfo_Type as Type } from "@cardrules/client";
import { RANKS, SUIT_SIGNS, shortName } from "@cardrules/table/cards/names.ts";
import { useId, useState } from "preact/hooks";
import { folded, listed, localized, tr } from "../language.ts";
import { defaultOf, type Value, type Values, withValue } from "./values.ts";

/** From so many options on, there is a search, and the groups start folded. */
const MANY = 12;

interface Props {
  info: GameInfo;
  values: Values;
  onChange(values: Values): void;
}

export function Options({ info, values, onChange }: Props) {
  const [query, setQuery] = useState("");
  const groups = info.optionGroups;
  const words = folded(query).split(/\s+/);
  const found = info.options.filter(({ name, names, meaning, group }) => {
    const heading = localized(groups.find(({ id }) => id === group)?.names);
    const text = folded([name, names?.en, names?.ja, localized(meaning), heading].join("\n"));
    return words.every((word) => text.includes(word));
  });
  const many = info.options.length >= MANY;
  const list = (options: OptionInfo[]) => (
    <div class="options">
      {options.map((option) => (
        <Option
          key={option.name}
          info={info}
          option={option}
          value={values[option.jsonName] as Value}
          onChange={(value) => onChange(withValue(info, values, option, value))}
        />
      ))}
    </div>
  );
  const grouped = groups.map(({ id, names }) => {
    const options = found.filter(({ group }) => group === id);
    const changed = options.filter((each) => `${values[each.jsonName]}` !== `${defaultOf(each)}`);
    return (
      options.length > 0 && (
        <details key={id} class="group" open={!many || query.trim() !== ""}>
          <summary>
            {localized(names)}{" "}
            <small>{changed.map((each) => localized(each.names)).join(" · ")}</small>
          </summary>
          {list(options)}
        </details>
      )
    );
  });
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
      {grouped}
      {list(found.filter(({ group }) => !groups.some(({ id }) => id === group)))}
      {found.length === 0 && <p>{tr("No rule matches.", "該当するルールはありません。")}</p>}
    </>
  );
}

interface OptionProps {
  option: OptionInfo;
  value: Value;
  onChange(value: Value): void;
}

function Option({ info, ...props }: OptionProps & { info: GameInfo }) {
  const { names, meaning, needs, excludes } = props.option;
  const id = useId();
  const named = (some: string[]) =>
    listed(
      info.options.filter(({ name }) => some.includes(name)).map((each) => localized(each.names)),
    );
  return (
    <div class="option">
      <label for={id}>{localized(names)}</label>
      <Control {...props} id={id} />
      <p id={`${id}-meaning`}>
        {localized(meaning)}
        {needs.length > 0 && <em>{tr(`Needs: ${named(needs)}`, `必要：${named(needs)}`)}</em>}
        {excludes.length > 0 && (
          <em>{tr(`Not with: ${named(excludes)}`, `併用不可：${named(excludes)}`)}</em>
        )}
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
