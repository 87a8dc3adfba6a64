import { useLayoutEffect, useRef } from "preact/hooks";
import type { MatchProps } from "../games/game-ui.ts";
import { localized, tr } from "../language.ts";
import { download, recordOf } from "../match/saving.ts";
import { Dock, momentOf } from "./dock.tsx";
import { linesOf } from "./log.tsx";
import { Side } from "./side.tsx";

interface Props extends MatchProps {
  onLeave(): void;
  onAgain(): void;
}

export function Play({ match, onLeave, onAgain }: Props) {
  const scene = match.scene.value;
  const { Board } = match.ui;
  const moment = momentOf(match);
  const busy = match.task.busy.value || match.choice.task.busy.value;
  const felt = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (felt.current && (match.yourTurn || moment !== "playing")) focusNextStep(felt.current);
  }, [scene, moment, match.yourTurn]);

  return (
    <main class="play">
      <div class="tools">
        <button type="button" class="button small" onClick={onLeave}>
          <span aria-hidden="true">← </span>
          {tr("Games", "一覧")}
        </button>
        <h1>{localized(match.info.names)}</h1>
        <button
          type="button"
          class="button small"
          aria-disabled={!match.canUndo}
          onClick={() => match.undo()}
        >
          {tr("Undo", "待った")}
        </button>
        <button
          type="button"
          class="button small"
          aria-disabled={!match.yourTurn}
          onClick={() => match.hint()}
        >
          {tr("Hint", "ヒント")}
        </button>
        <button
          type="button"
          class="button small"
          onClick={() => download(recordOf(match.setup, scene.steps))}
        >
          {tr("Download record", "棋譜を保存")}
        </button>
      </div>
      <section
        ref={felt}
        class={`felt ${match.info.id}`}
        aria-label={tr("Table", "テーブル")}
        data-moment={moment}
        data-busy={busy}
        data-revision={scene.status.revision}
        onKeyDown={(event) => event.key === "Escape" && match.choose([])}
      >
        <div class="board" inert={moment === "resting"}>
          <Board match={match} />
        </div>
        <p class="spoken" aria-live="polite">
          {linesOf(match, scene.steps.at(-1)).join(" ")}
        </p>
        <Dock match={match} onAgain={onAgain} />
      </section>
      <Side match={match} />
    </main>
  );
}

/** Moves the focus to where the turn begins, unless the player is busy outside the table. */
function focusNextStep(felt: HTMLElement): void {
  const focused = document.activeElement;
  if (focused !== document.body && !felt.contains(focused)) return;
  [".interlude button", ".hand [data-playable]", "[data-legal]"]
    .map((selector) => felt.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}
