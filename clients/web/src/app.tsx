import type { GameInfo } from "@cardrules/client";
import { batch, signal } from "@preact/signals";
import type { GameUi } from "./games/game-ui.ts";
import { GAMES } from "./games/index.ts";
import { tr } from "./language.ts";
import { Lobby } from "./lobby/lobby.tsx";
import { Match } from "./match/match.ts";
import { savedMatch } from "./match/saving.ts";
import type { Setup } from "./match/scene.ts";
import { deal, type Opening, randomSeed, reopen } from "./match/starting.ts";
import { Task } from "./match/task.ts";
import { Play } from "./play/play.tsx";
import { referee } from "./referee/client.ts";
import { changeSettings, settings } from "./settings.ts";

// In the address, so that the Back button leaves a game and a reload returns to it.
const AT_TABLE = "#play";

const games = signal<GameInfo[]>([]);
const current = signal<Match | undefined>(undefined);
const atTable = signal(false);
const task = new Task();

export function start(): void {
  addEventListener("hashchange", follow);
  task.run(
    (signal) => referee.listGames({}, { signal }),
    (listing) => {
      games.value = listing.games.filter(({ id }) => id in GAMES);
      follow();
    },
  );
}

/** Shows the screen that the address names. */
function follow(): void {
  const [wanted, match] = [location.hash === AT_TABLE, current.value];
  if (wanted === atTable.value) return;
  if (match) {
    task.cancel();
    atTable.value = wanted;
    if (!wanted) match.suspend();
    else if (!match.resting.value) match.resume();
    return;
  }
  const saved = savedMatch();
  const info = games.value.find(({ id }) => id === saved?.setup.record.game);
  if (saved && info) task.run((signal) => reopen(info, saved.setup, saved.steps, signal), sitDown);
}

function sitDown({ info, setup, scene }: Opening): void {
  current.value?.suspend();
  batch(() => {
    current.value = new Match(info, GAMES[info.id] as GameUi, setup, scene);
    atTable.value = true;
  });
  location.hash = AT_TABLE;
  scrollTo(0, 0);
}

function begin(info: GameInfo, setup: Setup): void {
  task.run((signal) => deal(info, setup, signal), sitDown);
}

function playAgain({ info, setup, task }: Match): void {
  const record = { ...setup.record, seed: randomSeed() };
  task.run((signal) => deal(info, { ...setup, record }, signal), sitDown);
}

export function App() {
  const match = current.value;
  const other = settings.value.language === "ja" ? "en" : "ja";
  return (
    <>
      <header class="masthead">
        <a class="brand" href="./#games">
          <img src="icon.svg" alt="" width="26" height="26" />
          cardrules
        </a>
        <a href="docs">API</a>
        <button type="button" lang={other} onClick={() => changeSettings({ language: other })}>
          {tr("日本語", "English")}
        </button>
      </header>
      {match && atTable.value ? (
        <Play
          match={match}
          onLeave={() => location.assign("#games")}
          onAgain={() => playAgain(match)}
        />
      ) : (
        <Lobby
          games={games.value}
          task={task}
          unfinished={match?.scene.value.status.finished ? undefined : match}
          onStart={begin}
          onReturn={() => location.assign(AT_TABLE)}
        />
      )}
    </>
  );
}
