import { DaifugoPosition_Phase as Phase } from "@cardrules/client";
import { Spread } from "../cards/piles.tsx";
import { TableBadges } from "../felt/remark.tsx";
import { othersOf, Seat } from "../felt/seat.tsx";
import { partFor } from "../parts.ts";
import type { Table, TableProps } from "../table.ts";
import { tr } from "../words.ts";
import type { Board } from "./board.ts";

const part = partFor("daifugo");

const BEATEN_SHOWN = 2;

/** The latest plays of this trick that are no longer the one to beat. */
function beatenPlays({ sight: { earlier, events }, playback }: Table): string[][] {
  const shown = playback.piles ? events.slice(0, (playback.event ?? -1) + 1) : events;
  let plays: string[][] = [];
  for (const event of [...earlier, ...shown].filter(({ game }) => game.case === "daifugo")) {
    const { kind } = part(event);
    if (kind.case === "dealt" || kind.case === "trickCleared") plays = [];
    if (kind.case === "cardsPlayed") plays.push(kind.value.cards);
  }
  return plays.slice(-BEATEN_SHOWN - 1, -1);
}

function View({ table }: TableProps) {
  const { seat, facts, view } = table.sight;
  const trick = table.pile("trick");
  const isClear = trick.cards.length === 0;
  const swept = table.swept.find(({ id }) => id === trick.id)?.cards ?? [];
  // The view names a joker as it was played.
  const named = table.playback.piles ? undefined : part(view).trick?.cards;
  const player = trick.playedBy.at(-1);
  return (
    <>
      <div class="opponents">
        {othersOf(table).map((player) => (
          <Seat key={player} table={table} player={player} />
        ))}
      </div>
      <div class="ring" data-upturned={part(facts).lowerIsStronger}>
        <TableBadges table={table} />
        <div class={isClear ? "trick cleared" : "trick"}>
          {!isClear &&
            beatenPlays(table).map((cards) => <Spread key={cards.join()} cards={cards} />)}
          <span data-pile={trick.id}>
            <Spread cards={isClear ? swept : (named ?? trick.cards)} />
          </span>
        </div>
        <span class="caption">
          {isClear && tr("The table is clear", "場にカードはありません")}
          {player !== undefined && table.name(player)}
        </span>
      </div>
      <Seat table={table} player={seat} />
    </>
  );
}

export const daifugo: Board = {
  View,
  verbOfSeveral: ({ view }) => (part(view).phase === Phase.PLAY ? "play" : undefined),
};
