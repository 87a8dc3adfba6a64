import { NOTHING } from "../choice.ts";
import type { TableProps } from "../table.ts";
import { tr } from "../words.ts";
import { Dock } from "./dock.tsx";
import { News } from "./news.tsx";
import { DealResult } from "./result.tsx";

export function Felt({ table }: TableProps) {
  const { moment, ending, board, sight } = table;
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") table.choose(NOTHING);
    // The focus moves on after a press, and a held key would press whatever it came to.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }
  return (
    <section
      class="felt"
      part="felt"
      aria-label={tr("Table", "テーブル")}
      data-game={sight.view.game.case}
      data-moment={moment}
      data-moving={table.playback.piles !== undefined}
      data-revision={sight.status.revision}
      onKeyDown={onKeyDown}
    >
      {ending && moment !== "playing" ? (
        <DealResult table={table} ending={ending} />
      ) : (
        <>
          <div class="board">
            <board.View table={table} />
          </div>
          <News table={table} />
        </>
      )}
      <Dock table={table} />
      <div class="flights" aria-hidden="true">
        <span class="dealer" data-pile="@dealer" />
      </div>
    </section>
  );
}
