import type { OptionInfo } from "@cardrules/client";
import { useState } from "preact/hooks";
import { passes } from "./connection.ts";
import { defaultOf, optionsOf, presetValues, valuesOf } from "./options.tsx";
import type { RoomProps } from "./room.tsx";
import { Button } from "./widgets.tsx";
import { said, tr } from "./words.ts";

export function People({ connection, room }: RoomProps) {
  const [isCopied, setCopied] = useState(false);
  const { members } = connection;
  const empty = (room.settings.players ?? 0) - members.filter((each) => each.connected).length;
  const copy = () => navigator.clipboard.writeText(location.href).then(() => setCopied(true));
  const leave = (name: string) => {
    const question = tr(
      `Take ${name} out of the room? That gives up any deal in progress.`,
      `${name}を部屋から外しますか？対局中なら投了になります。`,
    );
    if (confirm(question))
      connection.send(name === room.name ? { type: "quit" } : { type: "remove", name });
  };
  return (
    <section>
      <h2>{tr(`Room ${room.code}`, `部屋 ${room.code}`)}</h2>
      <div class="line">
        <label>
          {tr("Send friends this link", "このリンクで友だちを招待")}
          <input readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
        </label>
        {/* A page without TLS has no clipboard, except on this machine. */}
        <button type="button" hidden={!navigator.clipboard} onClick={copy}>
          {isCopied ? tr("Copied", "コピー済み") : tr("Copy", "コピー")}
        </button>
      </div>
      <ul class="people">
        {members.map(({ name, connected }) => (
          <li key={name}>
            <b>{name}</b>
            <small>
              {name === room.name ? tr("you", "あなた") : connected || tr("away", "離席")}
            </small>
            {name === room.name && <Button press={() => leave(name)}>{tr("Quit", "退出")}</Button>}
            {connected || <Button press={() => leave(name)}>{tr("Remove", "外す")}</Button>}
          </li>
        ))}
      </ul>
      {empty > 0 && (
        <small>
          {tr(
            `${room.settings.players} seats. At each deal, computers take those that no friend has.`,
            `席は${room.settings.players}つです。配るときに空いている席には、コンピューターが入ります。`,
          )}
        </small>
      )}
    </section>
  );
}

export function HowToPlay({ connection, room: { settings }, game }: RoomProps) {
  const values = connection.table
    ? valuesOf(connection.table.rules)
    : {
        ...presetValues(game, settings.preset ?? ""),
        deals: 1,
        ...settings.options,
        ...settings.extra,
      };
  const inForce = (option: OptionInfo) => values[option.jsonName] ?? defaultOf(option);
  const on = optionsOf(game).filter((option) => [inForce(option)].flat().some(Boolean));
  const isOn = (name: string) => on.some((option) => option.name === name);
  // The sections describe the defaults.
  const changed = optionsOf(game).filter(
    (option) => `${inForce(option)}` !== `${defaultOf(option)}` && option.idleWithout.every(isOn),
  );
  const specials = game.specialCards.filter(({ option }) => !option || isOn(option));
  const setting = (option: OptionInfo) => {
    const value = inForce(option);
    const shown = value === false ? tr("off", "なし") : [value].flat().join(" ");
    return said(option.names) + (value === true ? "" : tr(": ", "：") + shown);
  };
  const sections = game.howToPlay[0]
    ? game.howToPlay
    : [{ title: game.names, text: game.description }];
  return (
    <>
      {sections.map(({ title, text }) => (
        <section key={title?.en}>
          <h2>{said(title)}</h2>
          <p>{said(text)}</p>
        </section>
      ))}
      <Terms
        title={tr("In this room", "この部屋のルール")}
        terms={changed.map((option) => [setting(option), said(option.meaning)])}
      />
      <Terms
        title={tr("Special cards", "特別なカード")}
        terms={specials.map(({ names, meaning }) => [said(names), said(meaning)])}
      />
    </>
  );
}

function Terms({ title, terms }: { title: string; terms: [string, string][] }) {
  return (
    <section hidden={terms.length === 0}>
      <h2>{title}</h2>
      <dl>
        {terms.map(([term, meaning]) => [
          <dt key="term">{term}</dt>,
          <dd key="meaning">{meaning}</dd>,
        ])}
      </dl>
    </section>
  );
}

export function Log({ connection: { log } }: RoomProps) {
  return (
    <section hidden={log.length === 0}>
      <h2>{tr("Log, latest first", "履歴（新しい順）")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ol class="log" tabIndex={0}>
        {log.map((sentence, line) => <li key={line}>{sentence}</li>).reverse()}
      </ol>
    </section>
  );
}

/** Each commitment as this browser first saw it, to compare with the one in the deal's record. */
export function Deals({ connection: { records }, room }: RoomProps) {
  const seen = Object.entries(passes()[room.code]?.commitments ?? {});
  const save = (deal: number) => {
    const href = `data:application/json,${encodeURIComponent(JSON.stringify(records.get(deal)))}`;
    Object.assign(document.createElement("a"), { href, download: `deal-${deal}.json` }).click();
  };
  return (
    <details>
      <summary>{tr("Records, and proof of a fair deal", "棋譜と、配札の証明")}</summary>
      <small>
        {tr(
          "A deal's fingerprint fixes its cards before the first move. Its record must have the same one.",
          "指紋は、最初の一手より前にカードを確定させます。棋譜にも同じ指紋が入ります。",
        )}
      </small>
      {seen.map(([deal, commitment]) => (
        <p key={deal} class="line">
          <b>{deal}</b>
          <code>{commitment}</code>
          <button type="button" disabled={!records.has(+deal)} onClick={() => save(+deal)}>
            {tr("Save", "保存")}
          </button>
        </p>
      ))}
    </details>
  );
}
