import {
  fromJson,
  type GameInfo,
  type OptionInfo,
  type Rules,
  RulesSchema,
  toJson,
} from "@cardrules/client";

export type Value = boolean | number | string | number[];
/** By the options' JSON names. */
export type Values = Record<string, Value>;

export function isOn(value: Value | undefined): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function defaultOf(option: OptionInfo): Value {
  const kind = option.default?.kind;
  if (kind?.case === "listValue") return kind.value.values.map((item) => Number(item.kind.value));
  return kind?.value as Value;
}

export function valuesOf(rules: Rules | undefined): Values {
  const json = rules ? (toJson(RulesSchema, rules) as Record<string, Values>) : {};
  return Object.values(json)[0] ?? {};
}

export function presetValues(info: GameInfo, preset: string): Values {
  return {
    ...Object.fromEntries(info.options.map((option) => [option.jsonName, defaultOf(option)])),
    ...valuesOf(info.presets.find(({ id }) => id === preset)?.rules),
  };
}

/** Only what differs from the preset, so that a record stays short. */
export function overrides(info: GameInfo, preset: string, values: Values): Rules | undefined {
  const base = presetValues(info, preset);
  const changed = Object.entries(values).filter(([key, value]) => `${value}` !== `${base[key]}`);
  if (changed.length === 0) return undefined;
  return fromJson(RulesSchema, { [info.jsonName]: Object.fromEntries(changed) });
}

/** Sets an option, with what it needs, and without what it excludes or what needed it. */
export function withValue(
  info: GameInfo,
  values: Values,
  option: OptionInfo,
  value: Value,
): Values {
  let next = { ...values, [option.jsonName]: value };
  const turn = (other: OptionInfo, on: boolean) => {
    const now = next[other.jsonName];
    if (isOn(now) === on) return;
    next = withValue(info, next, other, typeof now === "number" ? Number(on) : on);
  };
  for (const other of info.options) {
    if (!isOn(value)) {
      if (other.needs.includes(option.name)) turn(other, false);
    } else if (option.needs.includes(other.name)) {
      turn(other, true);
    } else if (option.excludes.includes(other.name) || other.excludes.includes(option.name)) {
      turn(other, false);
    }
  }
  return next;
}
