import type { GameInfo } from "@cardrules/client";
import { useState } from "preact/hooks";
import { Card } from "../cards/card.tsx";
import { GAMES } from "../games/index.ts";
import { localized, tr } from "../language.ts";
import type { Match } from "../match/match.ts";
import type { Setup } from "../match/scene.ts";
import type { Task } from "../match/task.ts";
import { Failure } from "../widgets/failure.tsx";
import { quickSetup, SetupForm } from "./setup-form.tsx";

interface Props {
  games: GameInfo[];
  task: Task;
  unfinished: Match | undefined;
  onStart(info: GameInfo, setup: Setup): void;
  onReturn(): void;
}

export function Lobby({ games, task, unfinished, onStart, onReturn }: Props) {
  const [opened, open] = useState<GameInfo>();
  const toggle = (info?: GameInfo) => {
    task.cancel();
    open(info);
  };
  const left = localized(unfinished?.info.names);
  return (
    <main class="lobby">
      <h1>{tr("The referee for card games", "カードゲームの審判")}</h1>
      <p class="lead">
        {tr(
          "This table knows no rules. Each deal, legal move and refusal comes from the API that your own app can call.",
          "このテーブルはルールを持ちません。配札も、合法手も、反則の理由も、あなたのアプリから呼べる同じAPIが答えます。",
        )}
      </p>
      {!opened && <Failure task={task} />}
      {unfinished && (
        <button type="button" class="button primary" onClick={onReturn}>
          {tr(`Return to ${left}`, `${left}に戻る`)}
        </button>
      )}
      <ul class="tiles">
        {games.map((info) => (
          <Tile
            key={info.id}
            info={info}
            onPlay={() => onStart(info, quickSetup(info))}
            onSetUp={() => toggle(info)}
          />
        ))}
      </ul>
      {opened && (
        <SetupForm
          info={opened}
          task={task}
          onStart={(setup) => onStart(opened, setup)}
          onClose={() => toggle()}
        />
      )}
    </main>
  );
}

function Tile({ info, onPlay, onSetUp }: { info: GameInfo; onPlay(): void; onSetUp(): void }) {
  const name = localized(info.names);
  const range = [...new Set([info.minPlayers, info.maxPlayers])].join(tr("–", "〜"));
  return (
    <li class="tile" data-game={info.id}>
      <div class="cover" aria-hidden="true">
        {GAMES[info.id]?.cover.map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <h2>{name}</h2>
      <p class="facts">
        {tr(
          `${range} players · ${info.options.length} options`,
          `${range}人・オプション${info.options.length}種`,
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
