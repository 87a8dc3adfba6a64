// A game's rules as a form holds them, and as the referee takes them.
import {
  fromJson,
  type GameInfo,
  type OptionInfo,
  type Rules,
  RulesSchema,
  toJson,
} from "@cardrules/client";

/** One card effect: a rule of the table's own. */
export type Entry = { rank: string; count?: number; effect: string; name?: string };
export type Value = boolean | number | string | number[] | Entry[];
/** By the options' JSON names, whichever package they are from. */
export type Values = Record<string, Value>;

export const ENTRIES = "cardEffects";

/** The game's own, and those of installed house rules. */
export function optionsOf(info: GameInfo): OptionInfo[] {
  return [...info.options, ...info.extraOptions];
}

export function entriesOf(values: Values): Entry[] {
  return (values[ENTRIES] ?? []) as Entry[];
}

export function effectOf(info: GameInfo, { effect }: Entry) {
  return info.cardEffects?.effects.find(({ id }) => id === effect);
}

export function isOn(value: Value | undefined): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function isSame(one: Value | undefined, other: Value | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Where players hide their cards from each other, an option has its default of a sealed game. */
export function defaultOf(option: OptionInfo, amongPeople = false): Value {
  const kind = ((amongPeople && option.sealedDefault) || option.default)?.kind;
  if (kind?.case === "listValue") return kind.value.values.map((item) => Number(item.kind.value));
  return kind?.value as Value;
}

export function valuesOf(rules: Rules | undefined): Values {
  return Object.assign({}, ...Object.values(rules ? (toJson(RulesSchema, rules) as object) : {}));
}

/** Every option's value under a preset, or under none. */
export function presetValues(info: GameInfo, preset = "", amongPeople = false): Values {
  const defaults = optionsOf(info).map((each) => [each.jsonName, defaultOf(each, amongPeople)]);
  return {
    ...Object.fromEntries(defaults),
    ...(info.cardEffects && { [ENTRIES]: [] }),
    ...valuesOf(info.presets.find(({ id }) => id === preset)?.rules),
  };
}

/** It leaves out an option that `base` lacks, such as one of a package that has gone. */
export function differences(base: Values, values: Values): Values {
  const differs = ([key, value]: [string, Value]) => key in base && !isSame(value, base[key]);
  return Object.fromEntries(Object.entries(values).filter(differs));
}

/** Only what differs from the preset, so that a record stays short. */
export function overrides(info: GameInfo, preset: string, values: Values): Rules | undefined {
  const parts: Record<string, Values> = {};
  for (const [key, value] of Object.entries(differences(presetValues(info, preset), values))) {
    const isExtra = info.extraOptions.some(({ jsonName }) => jsonName === key);
    const part = isExtra ? "extra" : info.jsonName;
    parts[part] = { ...parts[part], [key]: value };
  }
  if (Object.keys(parts).length === 0) return undefined;
  return fromJson(RulesSchema, { [info.jsonName]: {}, ...parts });
}

/** Sets an option, with what it needs, and without what it excludes or what needed it. */
export function withValue(
  info: GameInfo,
  values: Values,
  option: OptionInfo,
  value: Value,
): Values {
  let next = { ...values, [option.jsonName]: value };
  for (const other of optionsOf(info)) {
    if (!isOn(value)) {
      if (other.needs.includes(option.name)) next = turned(info, next, other, false);
    } else if (option.needs.includes(other.name)) {
      next = turned(info, next, other, true);
    } else if (option.excludes.includes(other.name) || other.excludes.includes(option.name)) {
      next = turned(info, next, other, false);
    }
  }
  return next;
}

/** Sets one card effect, with the options that it needs. */
export function withEntry(info: GameInfo, values: Values, place: number, entry: Entry): Values {
  const needs = effectOf(info, entry)?.needs ?? [];
  const entries = entriesOf(values).toSpliced(place, 1, entry);
  return optionsOf(info)
    .filter(({ name }) => needs.includes(name))
    .reduce<Values>((next, option) => turned(info, next, option, true), {
      ...values,
      [ENTRIES]: entries,
    });
}

function turned(info: GameInfo, values: Values, option: OptionInfo, on: boolean): Values {
  const now = values[option.jsonName];
  if (isOn(now) === on) return values;
  return withValue(info, values, option, typeof now === "number" ? Number(on) : on);
}
