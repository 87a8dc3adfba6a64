// The part of the form in which a table states rules of its own.
import type { CardEffectsInfo, GameInfo, Violation } from "@cardrules/client";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { localized, tr } from "../language.ts";
import {
  ENTRIES,
  type Entry,
  effectOf,
  entriesOf,
  optionsOf,
  type Values,
  withEntry,
} from "./values.ts";

interface Props {
  info: GameInfo;
  offer: CardEffectsInfo;
  values: Values;
  refusal: Violation | undefined;
  onChange(values: Values): void;
}

/** The place of the entry that a refusal is about, if it is about one. */
export function refusedEntry(refusal: Violation | undefined): number | undefined {
  const place = /card_?effects\[(\d+)\]/i.exec(refusal?.details.field ?? "")?.[1];
  return place === undefined ? undefined : Number(place);
}

export function CardEffects({ info, offer, values, refusal, onChange }: Props) {
  const adder = useRef<HTMLButtonElement>(null);
  const entries = entriesOf(values);
  const isFull = entries.length >= offer.maxEntries;
  const put = (place: number, entry: Entry) => onChange(withEntry(info, values, place, entry));

  function add() {
    const rank = offer.ranks.find((each) => !entries.some((entry) => entry.rank === each));
    const fresh = { rank: `${rank ?? offer.ranks[0]}`, effect: `${offer.effects[0]?.id}` };
    if (!isFull) put(entries.length, fresh);
  }

  function remove(place: number) {
    onChange({ ...values, [ENTRIES]: entries.toSpliced(place, 1) });
    adder.current?.focus({ preventScroll: true });
  }

  return (
    <section class="card-effects">
      <h3>{localized(offer.names)}</h3>
      <p>{localized(offer.meaning)}</p>
      {entries.map((entry, place) => (
        <EntryFields
          key={place}
          {...{ info, offer, entry, place }}
          refusal={refusedEntry(refusal) === place ? refusal : undefined}
          onChange={(some) => put(place, { ...entry, ...some })}
          onRemove={() => remove(place)}
        />
      ))}
      <button ref={adder} type="button" class="button" aria-disabled={isFull} onClick={add}>
        {isFull
          ? tr(`${offer.maxEntries} is the most`, `追加できるのは${offer.maxEntries}個までです`)
          : tr("Add a rule", "ルールを追加")}
      </button>
    </section>
  );
}

interface EntryProps extends Pick<Props, "info" | "offer" | "refusal"> {
  entry: Entry;
  place: number;
  onChange(some: Partial<Entry>): void;
  onRemove(): void;
}

function EntryFields({ info, offer, entry, place, refusal, onChange, onRemove }: EntryProps) {
  const fields = useRef<HTMLFieldSetElement>(null);
  const refusalId = useId();
  const isRefused = refusal !== undefined;
  useLayoutEffect(() => {
    if (isRefused) fields.current?.scrollIntoView({ block: "center" });
  }, [isRefused]);
  const counts = Array.from({ length: offer.maxCount + 1 }, (_, count) => count);
  const effect = effectOf(info, entry);
  const kind = localized(effect?.names);
  const title = entry.name?.trim() || tr(`${entry.rank} ${kind.toLowerCase()}`, entry.rank + kind);
  return (
    <fieldset
      ref={fields}
      class="entry"
      aria-label={tr(`Rule ${place + 1}`, `ルール${place + 1}`)}
      aria-describedby={refusal && refusalId}
    >
      <Menu
        label={tr("Rank", "数字")}
        value={entry.rank}
        choices={offer.ranks.map((rank) => [rank, rank])}
        onChange={(rank) => onChange({ rank })}
      />
      <Menu
        label={tr("Played as", "出し方")}
        value={`${entry.count ?? 0}`}
        choices={counts.map((count) => [`${count}`, playOf(count)])}
        onChange={(count) => onChange({ count: Number(count) })}
      />
      <Menu
        label={tr("Effect", "効果")}
        value={entry.effect}
        choices={offer.effects.map(({ id, names }) => [id, localized(names)])}
        onChange={(effect) => onChange({ effect })}
      />
      <label class="entry-name">
        {tr("Name", "名前")}
        <input
          autocomplete="off"
          maxLength={offer.maxNameLength}
          placeholder={title}
          value={entry.name ?? ""}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      <button
        type="button"
        class="button small"
        aria-label={tr(`Remove ${title}`, `${title}を削除`)}
        // The next entry moves under the finger, so a double tap would remove that too.
        onClick={(event) => event.detail < 2 && onRemove()}
      >
        {tr("Remove", "削除")}
      </button>
      <p>{localized(effect?.meaning)}</p>
      {refusal && (
        <p id={refusalId} class="notice refusal" role="alert">
          {tr("Refused: ", "使えません：") + causeOf(info, refusal)}
        </p>
      )}
    </fieldset>
  );
}

/** Without the field's path, and with an option under the name that the form gives it. */
function causeOf(info: GameInfo, { message, details }: Violation): string {
  return message.replace(`${details.field}: `, "").replace(/(?<=option )\w+/, (id) => {
    const name = localized(optionsOf(info).find((option) => option.name === id)?.names);
    return name ? tr(`“${name}”`, `「${name}」`) : id;
  });
}

function playOf(count: number): string {
  if (count === 0) return tr("Any play", "何枚でも");
  return count === 1 ? tr("Single", "1枚") : tr(`Set of ${count}`, `${count}枚組`);
}

interface MenuProps {
  label: string;
  value: string;
  choices: [value: string, text: string][];
  onChange(value: string): void;
}

function Menu({ label, value, choices, onChange }: MenuProps) {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
