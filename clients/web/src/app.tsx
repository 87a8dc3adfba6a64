import type { GameInfo, RulesClient } from "@cardrules/client";
import { speak } from "@cardrules/table/words.ts";
import { effect, signal, untracked } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { Lobby } from "./lobby/lobby.tsx";
import type { Match } from "./match/match.ts";
import { deal, reopen, review } from "./match/opening.ts";
import { readRecord } from "./match/record-files.ts";
import { type SavedMatch, savedMatch, unsaved } from "./match/saving.ts";
import { randomSeed, type Setup } from "./match/setup.ts";
import { Task } from "./match/task.ts";
import { Play } from "./play/play.tsx";
import { appoint } from "./referee/client.ts";
import { exchanges } from "./referee/exchanges.ts";
import { ignoreSecondTaps } from "./second-taps.ts";
import { settings } from "./settings.ts";

// In the address with the game's id, so that Back leaves a game and a reload returns to it.
const AT_TABLE = "#play/";

const games = signal<GameInfo[]>([]);
const current = signal<Match | undefined>(undefined);
const task = new Task();

/** `loading` stands in for the games until the referee has listed them. */
export function start(referee: RulesClient, loading?: ComponentChildren): void {
  appoint(referee);
  ignoreSecondTaps();
  addEventListener("storage", () => current.value?.keeper.look());
  effect(() => {
    speak(settings.value.language);
    document.documentElement.lang = settings.value.language;
    document.documentElement.dataset.pace = settings.value.pace;
    untracked(() => current.value?.retell());
  });
  render(<App loading={loading} />, document.getElementById("page") as HTMLElement);
  task.run(
    (signal) => referee.listGames({}, { signal }),
    (listing) => {
      games.value = listing.games;
      addEventListener("hashchange", follow);
      follow();
    },
  );
}

/** Shows the screen that the address names. */
function follow(): void {
  const id = location.hash.startsWith(AT_TABLE) ? location.hash.slice(AT_TABLE.length) : "";
  if (id === current.value?.setup.id) return;
  task.cancel();
  current.value?.suspend();
  current.value = undefined;
  const saved = savedMatch(id);
  if (saved) sitDown((signal) => reopen(games.value, saved, signal));
}

function sitDown(open: (signal: AbortSignal) => Promise<Match>): void {
  const via = current.value?.task ?? task;
  // An earlier game's calls could show a player the cards of another at this one.
  exchanges.value = exchanges.value.filter(({ shows }) => shows === undefined);
  via.run(open, (match) => {
    current.value = match;
    match.proceed();
    location.hash = AT_TABLE + match.setup.id;
    scrollTo(0, 0);
  });
}

const begin = (setup: Setup) => sitDown((signal) => deal(games.value, setup, signal));
// Another tab may have moved it on since it was listed.
const resume = (saved: SavedMatch) =>
  sitDown((signal) => reopen(games.value, savedMatch(saved.id) ?? saved, signal));

function App({ loading }: { loading: ComponentChildren }) {
  const match = current.value;
  if (!match) {
    return (
      <Lobby
        games={games.value}
        task={task}
        loading={loading}
        onStart={begin}
        onResume={resume}
        onFile={(file) =>
          sitDown(async (signal) => review(games.value, await readRecord(file), signal))
        }
      />
    );
  }
  const { setup } = match;
  return (
    <Play
      key={setup.id}
      match={match}
      exits={{
        leave: () => location.assign("#games"),
        playAgain: () => begin({ ...setup, record: { ...setup.record, seed: randomSeed() } }),
        review: () => resume(unsaved({ ...setup, record: match.record, mode: "review" })),
        reopen: () => resume(setup),
      }}
    />
  );
}
