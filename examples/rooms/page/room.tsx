// In a room: the table, which <cardrules-table> draws, and a pane beside it or over it.
import "@cardrules/table";
import type { GameInfo } from "@cardrules/client";
import type { TableEvents, TableProperties } from "@cardrules/table";
import type { ComponentChildren, HTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import type { Table } from "../src/protocol.ts";
import type { Connection } from "./connection.ts";
import { Deals, HowToPlay, Log, People } from "./panes.tsx";
import { Button, type Connected, Delay, useNow } from "./widgets.tsx";
import { language, said, tr } from "./words.ts";

type Listeners = { [Type in keyof TableEvents as `on${Type}`]: (event: TableEvents[Type]) => void };

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "cardrules-table": HTMLAttributes<HTMLElement> & Partial<TableProperties & Listeners>;
    }
  }
}

export interface RoomProps extends Connected {
  room: NonNullable<Connection["room"]>;
  game: GameInfo;
}

export function Room({ languages, ...props }: RoomProps & { languages: ComponentChildren }) {
  const { connection, room, game } = props;
  const { table } = connection;
  const [pane, setPane] = useState("");
  const tabs = { how: tr("How to play", "遊び方"), room: tr("Room", "部屋") };
  const isWatching = table && table.player === undefined;
  return (
    <>
      <header>
        <h1>
          {said(game.names)}
          <small>
            {isWatching
              ? tr(`${room.name}, watching`, `${room.name}（観戦中）`)
              : tr(`You are ${room.name}`, `あなたは ${room.name}`)}
          </small>
        </h1>
        {table && <Clock connection={connection} />}
        {Object.entries(tabs).map(([id, title]) => (
          <button
            type="button"
            key={id}
            hidden={id === "room" && !table}
            aria-expanded={pane === id}
            onClick={() => setPane(pane === id ? "" : id)}
          >
            {pane === id && "× "}
            {title}
          </button>
        ))}
        {!table && languages}
      </header>
      <Delay connection={connection} />
      <main class="room" data-pane={pane}>
        {table ? <Felt {...props} table={table} /> : <Lobby {...props} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <aside class="panel" tabIndex={0} key={pane}>
          {pane === "how" || !table ? (
            <HowToPlay {...props} />
          ) : (
            <>
              <People {...props} />
              {languages}
              <Log {...props} />
              <Deals {...props} />
            </>
          )}
        </aside>
      </main>
    </>
  );
}

function Lobby(props: RoomProps) {
  const { connection } = props;
  return (
    <div class="lobby">
      <div class="panel">
        <People {...props} />
        <footer>
          <p role="alert">{connection.problem}</p>
          <Button class="primary" press={() => connection.send({ type: "deal" })}>
            {tr("Deal the cards", "カードを配る")}
          </Button>
        </footer>
      </div>
    </div>
  );
}

function Felt({ connection, game, table }: RoomProps & { table: Table }) {
  const turn = table.turn?.id ?? "";
  return (
    <cardrules-table
      lang={language}
      view={table.position}
      status={table.status}
      moves={table.legalMoves}
      events={table.events}
      earlier={connection.earlier}
      player={table.player}
      names={table.seats}
      game={game}
      rules={table.rules}
      notice={connection.problem}
      onmove={({ detail }) => connection.send({ type: "move", turn, notation: detail.notation })}
      onattempt={({ detail }) => connection.send({ type: "check", notation: detail.notation })}
    >
      <div slot="end" class="line">
        <Button
          key={(table.status as { finished: boolean }).finished}
          class="primary"
          press={() => connection.send({ type: "deal" })}
        >
          {tr("Deal again", "もう一度配る")}
        </Button>
      </div>
    </cardrules-table>
  );
}

/** The reader's own, or else that of whoever runs out first. */
function Clock({ connection: { clocks, clocksAt, members, table } }: Connected) {
  const passed = (useNow() - clocksAt) / 1000;
  const clock =
    clocks.find(({ player }) => player === table?.player) ??
    clocks.toSorted((a, b) => a.secondsLeft - b.secondsLeft)[0];
  if (!clock) return <p class="clock" />;
  const name = table?.seats[clock.player];
  const isAway = members.some((member) => member.name === name && !member.connected);
  const left = Math.max(0, Math.ceil(clock.secondsLeft - (clock.held ? 0 : passed)));
  return (
    <p class="clock" role="timer" data-own={clock.player === table?.player} data-short={left <= 10}>
      <span>{isAway ? tr(`Away: ${name}`, `離席：${name}`) : name}</span>
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </p>
  );
}
