// Both Battle Lines: the two players with the decks between them, and the line of flags.
import { EMBLEMS } from "../cards/emblems.ts";
import { shortName } from "../cards/names.ts";
import { Stack } from "../cards/piles.tsx";
import { Attempt, aimAt } from "../felt/attempt.tsx";
import { Remark, TableBadges } from "../felt/remark.tsx";
import { Seat } from "../felt/seat.tsx";
import { typed } from "../parts.ts";
import { meaningOf } from "../special-cards.ts";
import type { TableProps } from "../table.ts";
import { titled } from "../words.ts";
import type { Board } from "./board.ts";
import { Flags, lineOf, sideOf } from "./flags.tsx";

function View({ table }: TableProps) {
  const { seat, view } = table.sight;
  const held = view.game.case === "battleLineTactics" ? view.game.value.tacticsHeld : [];
  const decks = table.piles.filter(({ id }) => id === "stock" || id === "tacticsStock");
  return (
    <>
      <div class="camps">
        <Seat table={table} player={1 - seat} tactics={held[1 - seat]} />
        <div class="decks">
          {decks.map((deck) => (
            <Attempt key={deck.id} class="deck" {...aimAt(table, deck.id, () => "")}>
              <Stack pile={deck} tactic={deck.id !== "stock"} />
            </Attempt>
          ))}
        </div>
        <Seat table={table} player={seat} tactics={held[seat]} />
      </div>
      <Flags table={table} />
      <Legend table={table} />
    </>
  );
}

/** The tactics at the flags by name, which a small card has no room for, and the discards. */
function Legend({ table }: TableProps) {
  const { label, cards: gone } = table.pile("discards");
  const tactics = lineOf(table).flags.flatMap((_, flag) =>
    [0, 1]
      .flatMap((player) => sideOf(table, flag, player).cards.filter((card) => card in EMBLEMS))
      .map((card) => ({ card, flag })),
  );
  return (
    <span class="badges legend">
      <TableBadges table={table} />
      {tactics.map(({ card, flag }) => (
        <Remark key={card} table={table} text={meaningOf(table.sight, [card])}>
          ⚑{flag} {shortName(card)}
        </Remark>
      ))}
      {gone.length > 0 && (
        <Remark
          table={table}
          data-pile="discards"
          text={titled(label, gone.map(shortName).join(", "))}
        >
          {label} {gone.length}
        </Remark>
      )}
    </span>
  );
}

export const battleLine: Board = {
  View,
  unit: (count) => `⚑ ${count}`,
  isOnBoard: (move) => typed(move).flag !== undefined,
};
