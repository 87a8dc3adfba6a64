import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MatchProps } from "../games/game-ui.ts";
import { localized, tr } from "../language.ts";
import { NOTHING } from "../match/choice.ts";
import { type PaneName, Side } from "../panes/side.tsx";
import { LanguageSwitch } from "../widgets/language-switch.tsx";
import { Dock, type Exits } from "./dock.tsx";
import { News } from "./news.tsx";
import { DealResult } from "./result.tsx";

export function Play({ match, exits }: MatchProps & { exits: Exits }) {
  // On a wide screen a pane is always beside the felt. On a narrow one it covers it while open.
  const [pane, setPane] = useState<PaneName>();
  const tool = (text: string, onClick: () => void, enabled = true, look = "") => (
    <button type="button" class={`button small ${look}`} aria-disabled={!enabled} onClick={onClick}>
      {text}
    </button>
  );
  return (
    <main class="play" data-pane={pane}>
      <div class="tools">
        {tool(tr("← Games", "← 一覧"), exits.leave)}
        <h1>{localized(match.info.names)}</h1>
        {match.moment !== "review" && tool(tr("Undo", "待った"), () => match.undo(), match.canUndo)}
        {match.moment !== "review" &&
          tool(tr("Hint", "ヒント"), () => match.hint(), match.yourTurn)}
        {tool(tr("How to play", "遊び方"), () => setPane("rules"), true, "if-narrow")}
        {tool(tr("Menu", "メニュー"), () => setPane("game"), true, "if-narrow")}
        <LanguageSwitch class="button small if-wide" />
      </div>
      <Felt match={match} exits={exits} />
      <Side match={match} pane={pane} onPane={setPane} />
    </main>
  );
}

function Felt({ match, exits }: MatchProps & { exits: Exits }) {
  const { moment, yourTurn, ui } = match;
  const scene = match.scene.value;
  const felt = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (felt.current && (yourTurn || moment !== "playing")) focusNextStep(felt.current);
  }, [scene, moment, match.beatsLeft.value]);
  // A choice can remove the very button that made it.
  useLayoutEffect(() => {
    if (felt.current && document.activeElement === document.body) focusNextStep(felt.current);
  }, [match.choice.value]);
  const ending = ["resting", "over", "review"].includes(moment) ? match.endings.at(-1) : undefined;
  return (
    <section
      ref={felt}
      class="felt"
      aria-label={tr("Table", "テーブル")}
      data-game={match.info.jsonName}
      data-moment={moment}
      data-busy={match.task.busy.value}
      data-revision={scene.moves.length}
      onKeyDown={(event) => event.key === "Escape" && match.choose(NOTHING)}
    >
      {ending ? (
        <DealResult match={match} ending={ending} />
      ) : (
        <>
          <div class="board">
            <ui.Board match={match} />
          </div>
          <News match={match} />
        </>
      )}
      <Dock match={match} exits={exits} />
    </section>
  );
}

const NEXT_STEPS = [
  ".interlude button",
  ".hand:has([aria-pressed=true]) ~ .actions [data-legal]",
  ".felt:has(.hand [aria-pressed=true]) .board [data-legal]",
  ".hand [data-playable]",
  "[data-playable]",
  "[data-legal]",
];

/** Moves the focus to where the turn goes on, unless the player is busy outside the table. */
function focusNextStep(felt: HTMLElement): void {
  const focused = document.activeElement;
  if (focused !== document.body && !felt.contains(focused)) return;
  NEXT_STEPS.map((selector) => felt.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}
