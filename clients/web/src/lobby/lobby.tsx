import type { GameInfo } from "@cardrules/client";
import { Card } from "@cardrules/table/cards/card.tsx";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { coverOf } from "../covers.ts";
import { localized, tr } from "../language.ts";
import type { SavedMatch } from "../match/saving.ts";
import type { Setup } from "../match/setup.ts";
import type { Task } from "../match/task.ts";
import { LanguageSwitch } from "../widgets/language-switch.tsx";
import { Trouble } from "../widgets/trouble.tsx";
import { setupOf, usualDraft } from "./draft.ts";
import { SetupForm } from "./setup-form.tsx";
import { Shelf } from "./shelf.tsx";
import { optionsOf } from "./values.ts";

interface Props {
  games: GameInfo[];
  task: Task;
  /** Where the referee runs in the browser, with no API page: how its loading and saving stand. */
  loading: ComponentChildren;
  onStart(setup: Setup): void;
  onResume(saved: SavedMatch): void;
  onFile(file: File): void;
}

export function Lobby({ games, task, loading, onStart, onResume, onFile }: Props) {
  const [opened, open] = useState<GameInfo>();
  const toggle = (info?: GameInfo) => {
    task.cancel();
    open(info);
  };
  const isLoading = loading && games.length === 0 && !task.failure.value;
  return (
    <>
      <header class="masthead">
        <a class="brand" href="./#games">
          <img src="icon.svg" alt="" width="26" height="26" />
          cardrules
        </a>
        {!loading && <a href="docs">API</a>}
        <LanguageSwitch />
      </header>
      <main class="lobby">
        <h1>{tr("The referee for card games", "カードゲームの審判")}</h1>
        <p class="lead">
          {tr(
            "This table knows no rules. Each deal, legal move and explanation comes from the API that your own app can call.",
            "このテーブルはルールを持ちません。配札も、合法手も、その説明も、あなたのアプリから呼べる同じAPIが答えます。",
          )}
        </p>
        {loading}
        {!isLoading && !opened && <Trouble task={task} />}
        {games.length > 0 && <Shelf games={games} onResume={onResume} onFile={onFile} />}
        <ul class="tiles">
          {games.map((info) => (
            <Tile
              key={info.id}
              info={info}
              onPlay={() => onStart(setupOf(info, usualDraft(info)))}
              onSetUp={() => toggle(info)}
            />
          ))}
        </ul>
        {opened && (
          <SetupForm info={opened} task={task} onStart={onStart} onClose={() => toggle()} />
        )}
      </main>
    </>
  );
}

function Tile({ info, onPlay, onSetUp }: { info: GameInfo; onPlay(): void; onSetUp(): void }) {
  const name = localized(info.names);
  const range = [...new Set([info.minPlayers, info.maxPlayers])].join(tr("–", "〜"));
  return (
    <li class="tile" data-game={info.id}>
      <div class="cover" aria-hidden="true">
        {coverOf(info).map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <h2>{name}</h2>
      <p class="facts">
        {tr(
          `${range} players · ${optionsOf(info).length} options`,
          `${range}人・オプション${optionsOf(info).length}種`,
        )}
      </p>
      <p class="about">{localized(info.description)}</p>
      <div class="tile-buttons">
        <button
          type="button"
          class="button primary"
          aria-label={tr(`Play ${name}`, `${name}を遊ぶ`)}
          onClick={onPlay}
        >
          {tr("Play", "遊ぶ")}
        </button>
        <button
          type="button"
          class="button"
          aria-label={tr(`Set up ${name}`, `${name}の設定`)}
          onClick={onSetUp}
        >
          {tr("Set up", "設定")}
        </button>
      </div>
    </li>
  );
}
