import { useState } from "preact/hooks";
import { localized, tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";
import { type PaneName, Side } from "../panes/side.tsx";
import { LanguageSwitch } from "../widgets/language-switch.tsx";
import { Trouble } from "../widgets/trouble.tsx";
import { type Exits, Felt } from "./felt.tsx";

export function Play({ match, exits }: MatchProps & { exits: Exits }) {
  // On a wide screen a pane is always beside the felt. On a narrow one it covers it while open.
  const [pane, setPane] = useState<PaneName>();
  const tool = (text: string, onClick: () => void, enabled = true, look = "") => (
    <button type="button" class={`button small ${look}`} aria-disabled={!enabled} onClick={onClick}>
      {text}
    </button>
  );
  return (
    <main class="play" data-pane={pane} data-stage={match.moment} data-busy={match.task.busy.value}>
      <div class="tools">
        {tool(tr("← Games", "← 一覧"), exits.leave)}
        <h1>{localized(match.info.names)}</h1>
        {match.moment !== "review" && (
          <>
            {tool(tr("Undo", "待った"), () => match.undo(), match.canUndo)}
            {tool(tr("Redo", "やり直す"), () => match.redo(), match.canRedo)}
            {tool(tr("Hint", "ヒント"), () => match.hint(), match.yourTurn)}
          </>
        )}
        {match.moment === "review" && tool(tr("Chances", "形勢"), () => setPane("chances"))}
        {tool(tr("How to play", "遊び方"), () => setPane("rules"), true, "if-narrow")}
        {tool(tr("Menu", "メニュー"), () => setPane("game"), true, "if-narrow")}
        <LanguageSwitch class="button small if-wide" />
      </div>
      <Felt match={match} exits={exits} />
      <Trouble task={match.task} />
      <Side match={match} pane={pane} onPane={setPane} />
    </main>
  );
}
