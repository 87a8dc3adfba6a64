// The board of a game that the element has never heard of. It is drawn from the scene alone.
import type { ScenePile } from "@cardrules/client";
import { Card } from "../cards/card.tsx";
import { shortNames, spokenName } from "../cards/names.ts";
import { Backs, Spread, Stack, sizeOf } from "../cards/piles.tsx";
import { Attempt, aimAt } from "../felt/attempt.tsx";
import { Badges, TableBadges } from "../felt/remark.tsx";
import { handOf, othersOf, Seat } from "../felt/seat.tsx";
import type { TableProps } from "../table.ts";
import { cardCount, titled } from "../words.ts";
import type { Board } from "./board.ts";
import { Grid } from "./grid.tsx";

/** Of a longer row, only the latest cards are drawn. A tap names them all. */
const MOST_IN_ROW = 14;
const MOST_AT_SEAT = 4;

function View({ table }: TableProps) {
  // Ids that begin with @ are the referee's own, such as the dealer's place.
  const piles = table.piles.filter(({ id, layout }) => !id.startsWith("@") && layout !== "cell");
  const common = piles.filter(({ owner }) => owner === undefined);
  const place = (player: number) => (
    <Seat key={player} table={table} player={player}>
      {piles
        .filter((pile) => pile.owner === player && pile !== handOf(table, player))
        .map((pile) => (
          <Pile key={pile.id} table={table} pile={pile} />
        ))}
    </Seat>
  );
  return (
    <>
      <div class="opponents">{othersOf(table).map(place)}</div>
      <div class="ring">
        <TableBadges table={table} />
        <div class="piles" data-crowded={common.length > 3}>
          {common.map((pile) => (
            <Pile key={pile.id} table={table} pile={pile} />
          ))}
        </div>
      </div>
      {table.piles.some(({ layout }) => layout === "cell") && (
        <Grid table={table} roles={new Map()} verb="place" />
      )}
      {place(table.sight.seat)}
    </>
  );
}

function Pile({ table, pile }: TableProps & { pile: ScenePile }) {
  const { id, label, cards, owner, note } = pile;
  const aim = aimAt(table, id, () =>
    titled(label, [shortNames(cards) || cardCount(sizeOf(pile)), note ?? []].flat().join(" · ")),
  );
  if (owner !== undefined && sizeOf(pile) === 0 && !aim.move) return null;
  const badges = table.sight.scene.badges.filter((badge) => badge.pile === id);
  // The seat says whose it is.
  const drawn =
    owner === undefined ? pile : { ...pile, label: label.replace(/ ?[(（].*[)）]$/, "") };
  return (
    <span class="pile">
      <Attempt
        class="deck"
        label={titled(label, cards.map(spokenName).join(", ") || cardCount(sizeOf(pile)))}
        {...aim}
      >
        {pile.layout === "stack" ? <Stack pile={drawn} /> : <Row table={table} pile={drawn} />}
      </Attempt>
      {badges.length > 0 && <Badges table={table} badges={badges} />}
    </span>
  );
}

function Row({ table, pile }: TableProps & { pile: ScenePile }) {
  const swept = sizeOf(pile) === 0 ? table.swept.find(({ id }) => id === pile.id) : undefined;
  const { cards, hidden, playedBy } = swept ?? pile;
  const most = pile.owner === undefined ? MOST_IN_ROW : MOST_AT_SEAT;
  return (
    <span class={swept ? "stack swept" : "stack"} data-pile={pile.id}>
      <span class="row">
        {cards.length + hidden === 0 && <span class="card vacant" />}
        {hidden > 0 && <Backs count={hidden} />}
        {playedBy.length > 0 && cards.length <= table.sight.status.scores.length ? (
          cards.map((card, place) => (
            <span key={`${card}${place}`} class="stack" data-player={playedBy[place]}>
              <Card card={card} />
              <span class="caption by">{table.name(playedBy[place] ?? 0)}</span>
            </span>
          ))
        ) : (
          <Spread cards={cards.slice(-most)} />
        )}
      </span>
      <span class="caption">
        {pile.label} {cards.length > most && <b>{cards.length}</b>} {pile.note}
      </span>
    </span>
  );
}

export const plain: Board = { View };
