import { useState } from "preact/hooks";
import { tr } from "../language.ts";
import type { MatchProps } from "../match/match.ts";
import { curlOf, exchanges } from "../referee/exchanges.ts";
import { Command, Listing } from "../widgets/copy.tsx";

/** Short lists and objects stay on one line, so that a position fits the pane. */
function pretty(json: unknown): string {
  return JSON.stringify(json, null, 2).replace(/\[\n[^[\]{}]*\n\s*\]/g, (list) =>
    list.replace(/,\n\s*/g, ", ").replace(/\n\s*/g, ""),
  );
}

export function Developer({ match }: MatchProps) {
  const [picked, pick] = useState(0);
  const { reader } = match.snapshot.value;
  const calls = exchanges.value.filter(
    ({ shows }) => match.setup.mode !== "passAndPlay" || shows === undefined || shows === reader,
  );
  const shown = calls.find((call) => call.id === picked) ?? calls.at(-1);

  function send(event: SubmitEvent) {
    event.preventDefault();
    pick(0);
    match.play(String(new FormData(event.currentTarget as HTMLFormElement).get("move")));
  }

  return (
    <div class="developer">
      {/* A new key empties the field when the device changes hands. */}
      <form key={`${reader}`} onSubmit={send}>
        <input
          name="move"
          autocomplete="off"
          spellcheck={false}
          aria-label={tr("A move in notation", "指し手の表記")}
          placeholder={match.info.moveExamples}
        />
        <button type="submit" class="button small" aria-disabled={!match.yourTurn}>
          {tr("Send", "送信")}
        </button>
      </form>
      <div class="calls">
        {calls.map((call) => (
          <button
            key={call.id}
            type="button"
            aria-pressed={call === shown}
            onClick={() => pick(call.id)}
          >
            {call.method.replace(/^./, (first) => first.toUpperCase())}
          </button>
        ))}
      </div>
      {shown && (
        <>
          <h2>{tr("Request", "リクエスト")}</h2>
          <Command text={curlOf(shown)} />
          <h2>
            {shown.refused ? tr("Refusal", "拒否") : tr("Response", "レスポンス")}{" "}
            <small>
              {shown.milliseconds} ms
              {shown.hasViews &&
                tr(", without the others' views", "（他のプレイヤーのviewsは省略）")}
            </small>
          </h2>
          <div class="response">
            <Listing text={pretty(shown.response(reader))} />
          </div>
        </>
      )}
    </div>
  );
}
