// Before a room: accept an invitation, go back to a room, or make a new one.
import type { GameInfo, OptionInfo } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { invited, passes } from "./connection.ts";
import { Options, presetValues, type Values } from "./options.tsx";
import { type Connected, Delay } from "./widgets.tsx";
import { said, tr } from "./words.ts";

type Props = Connected & { games: GameInfo[] };

export function Door({ connection, games, languages }: Props & { languages: ComponentChildren }) {
  const code = invited();
  const isReturning = code in passes() && !connection.problem;
  return (
    <>
      <header>
        <h1>
          <a href="./">{tr("Card room", "カードルーム")}</a>
        </h1>
        {languages}
      </header>
      <Delay connection={connection} />
      <main class="door">
        {!code && <YourRooms games={games} />}
        {!code && <Create connection={connection} games={games} />}
        {code && !isReturning && <Join connection={connection} code={code} />}
      </main>
    </>
  );
}

function YourRooms({ games }: { games: GameInfo[] }) {
  return (
    <nav class="panel">
      <form
        class="line"
        onSubmit={(event) => {
          event.preventDefault();
          location.hash = `${new FormData(event.currentTarget).get("code")}`
            .normalize("NFKC")
            .trim();
        }}
      >
        <label>
          {tr("Have a code?", "部屋のコード")} <input name="code" size={8} required />
        </label>
        <button type="submit">{tr("Go", "入る")}</button>
      </form>
      {Object.entries(passes()).map(([code, { game }]) => (
        <a key={code} href={`#${code}`}>
          {tr("Back to ", "戻る：")}
          {said(games.find(({ id }) => id === game)?.names)} ({code})
        </a>
      ))}
    </nav>
  );
}

interface FormProps extends Connected {
  title: string;
  verb: string;
  submit(name: string, fields: FormData): void;
  children?: ComponentChildren;
}

function Form({ connection, title, verb, submit, children }: FormProps) {
  return (
    <form
      class="panel"
      // A browser cannot point at a wrong field in a folded group.
      onInvalidCapture={({ target }) =>
        (target as Element).closest("details")?.toggleAttribute("open", true)
      }
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        localStorage.name = fields.get("name");
        if (!connection.askedAt) submit(localStorage.name, fields);
      }}
    >
      <h2>{title}</h2>
      <label>
        {tr("Your name", "あなたの名前")}
        <input name="name" maxLength={20} required defaultValue={localStorage.name} />
      </label>
      {children}
      <footer>
        <p role="alert">{connection.problem}</p>
        <button type="submit" class="primary">
          {verb}
        </button>
      </footer>
    </form>
  );
}

function Join({ connection, code }: Connected & { code: string }) {
  return (
    <Form
      connection={connection}
      title={tr(`You are invited to room ${code}`, `部屋 ${code} に招待されています`)}
      verb={tr("Join", "参加する")}
      submit={(name) => connection.send({ type: "join", code, name })}
    />
  );
}

function Create({ connection, games }: Props) {
  const [{ game, preset, changes }, setDraft] = useState({
    game: games[0] as GameInfo,
    preset: "basic",
    changes: {} as Values,
  });
  const chosen = game.presets.find(({ id }) => id === preset);
  const presets = game.presets.filter(({ replacedBy }) => !replacedBy);
  const [fewest, most] = [chosen?.players ?? game.minPlayers, chosen?.players ?? game.maxPlayers];
  const seats = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);
  const among = (options: OptionInfo[]) =>
    Object.fromEntries(
      Object.entries(changes).filter(([key]) => options.some(({ jsonName }) => jsonName === key)),
    );
  function create(name: string, fields: FormData) {
    const settings = {
      game: game.id,
      preset,
      options: among(game.options),
      extra: game.extraOptions.length > 0 ? among(game.extraOptions) : undefined,
      players: Number(fields.get("players")),
      turnSeconds: Number(fields.get("turnSeconds")),
    };
    connection.send({ type: "create", name, settings });
  }
  return (
    <Form
      connection={connection}
      title={tr("Make a room for your friends", "友だちと遊ぶ部屋を作る")}
      verb={tr("Make the room", "部屋を作る")}
      submit={create}
    >
      <label>
        {tr("Game", "ゲーム")}
        <select
          name="game"
          onChange={({ currentTarget: { selectedIndex } }) =>
            setDraft({ game: games[selectedIndex] as GameInfo, preset: "basic", changes: {} })
          }
        >
          {games.map(({ id, names }) => (
            <option key={id} value={id}>
              {said(names)}
            </option>
          ))}
        </select>
        <small>{said(game.description)}</small>
      </label>
      <label hidden={presets.length < 2}>
        {tr("Rules", "ルール")}
        <select
          name="preset"
          value={preset}
          onChange={(event) => setDraft({ game, changes, preset: event.currentTarget.value })}
        >
          {presets.map(({ id, names }) => (
            <option key={id} value={id}>
              {said(names)}
            </option>
          ))}
        </select>
        <small>{said(chosen?.description)}</small>
      </label>
      <div class="pair">
        <label>
          {tr("Seats", "人数")}
          <select name="players" key={`${seats}`}>
            {seats.map((count) => (
              <option key={count} selected={count === Math.min(4, most) || undefined}>
                {count}
              </option>
            ))}
          </select>
        </label>
        <label>
          {tr("Seconds a turn", "1手の持ち時間（秒）")}
          <input name="turnSeconds" type="number" required min={5} max={86400} defaultValue="60" />
        </label>
      </div>
      <h3>{tr("Options", "オプション")}</h3>
      <Options
        key={game.id}
        game={game}
        // A room plays one deal at a time, unless it says otherwise.
        values={{ ...presetValues(game, preset), deals: 1, ...changes }}
        set={({ jsonName }, value) =>
          setDraft({ game, preset, changes: { ...changes, [jsonName]: value } })
        }
      />
    </Form>
  );
}
