import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";
import { Chances } from "../review/chances.tsx";
import { Developer } from "./developer.tsx";
import { GamePane } from "./game.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Log } from "./log.tsx";
import { ScoreSheet } from "./score-sheet.tsx";

const PANES = {
  rules: { title: () => tr("How to play", "遊び方"), Pane: HowToPlay },
  moves: { title: () => tr("Moves", "棋譜"), Pane: Log },
  scores: { title: () => tr("Scores", "得点表"), Pane: ScoreSheet },
  game: { title: () => tr("Game", "対局"), Pane: GamePane },
  developer: { title: () => tr("API", "API"), Pane: Developer },
  chances: { title: () => tr("Chances", "形勢"), Pane: Chances },
};

export type PaneName = keyof typeof PANES;

interface Props extends MatchProps {
  pane: PaneName | undefined;
  onPane(pane: PaneName | undefined): void;
}

export function Side({ match, pane, onPane }: Props) {
  const shown = pane ?? "rules";
  // During a game, its chart would be a hint on every move.
  const offered = Object.entries(PANES).filter(
    ([name]) => name !== "chances" || match.moment === "review",
  );
  const { Pane } = PANES[shown];
  const tabs = useRef<HTMLDivElement>(null);
  const close = () => onPane(undefined);
  useLayoutEffect(() => {
    if (pane) tabs.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [pane]);
  return (
    <aside class="side" onKeyDown={(event) => event.key === "Escape" && close()}>
      <div class="tabs" ref={tabs}>
        {offered.map(([name, { title }]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === shown}
            onClick={() => onPane(name as PaneName)}
          >
            {title()}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="pane" key={shown} tabIndex={0}>
        <Pane match={match} onDone={close} />
      </div>
      <button type="button" class="button primary if-narrow" onClick={close}>
        {tr("Back to the table", "テーブルに戻る")}
      </button>
    </aside>
  );
}
