import type { GameInfo } from "@cardrules/client";
import { Guarded } from "@cardrules/table/widgets/guarded.tsx";
import { useState } from "preact/hooks";
import { localized, tr } from "../language.ts";
import { discard, type SavedMatch, savedMatches } from "../match/saving.ts";
import { settings } from "../settings.ts";

interface Props {
  games: GameInfo[];
  onResume(saved: SavedMatch): void;
  onFile(file: File): void;
}

/** The games that this browser has saved, and a way to open a record. */
export function Shelf({ games, onResume, onFile }: Props) {
  const [saved, setSaved] = useState(savedMatches);
  const nameOf = ({ record }: SavedMatch) =>
    localized(games.find(({ id }) => id === record.game)?.names) || record.game;
  const latest = saved.find(({ finished, mode }) => !finished && mode !== "review");

  function remove({ id }: SavedMatch) {
    discard(id);
    setSaved(savedMatches());
  }

  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  return (
    <div class="shelf">
      {latest && (
        <button type="button" class="button primary" onClick={() => onResume(latest)}>
          {tr(`Return to ${nameOf(latest)}`, `${nameOf(latest)}に戻る`)}
        </button>
      )}
      <label class="button">
        {tr("Open a record", "棋譜を開く")}
        <input type="file" class="spoken" onChange={(event) => open(event.currentTarget)} />
      </label>
      {saved.length > 0 && (
        <details>
          <summary>
            {tr(`Saved games (${saved.length})`, `保存した対局（${saved.length}）`)}
          </summary>
          {/* Rows move up when one goes, so a new key starts their guards afresh. */}
          <ul key={saved.length}>
            {saved.map((match) => (
              <li key={match.id}>
                <button type="button" onClick={() => onResume(match)}>
                  <b>{nameOf(match)}</b> <small>{summaryOf(match)}</small>
                </button>
                <Guarded class="button small" onPress={() => remove(match)}>
                  {tr("Delete", "削除")}
                </Guarded>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function summaryOf({ mode, finished, record, savedAt }: SavedMatch): string {
  const stage = finished ? tr("finished", "終了") : tr("in progress", "対局中");
  const format = { dateStyle: "medium", timeStyle: "short" } as const;
  return [
    mode === "review" ? tr("record", "棋譜") : stage,
    tr(`move ${record.moves.length}`, `${record.moves.length}手`),
    new Date(savedAt).toLocaleString(settings.value.language, format),
  ].join(" · ");
}
