import { faceOf, suitSigns } from "../cards/names.ts";
import { TableBadges } from "../felt/remark.tsx";
import { handOf, Seat } from "../felt/seat.tsx";
import { partFor } from "../parts.ts";
import type { Table, TableProps } from "../table.ts";
import type { Board } from "./board.ts";
import { Grid, type Role } from "./grid.tsx";

const part = partFor("yubokumin");

function View({ table }: TableProps) {
  return (
    <>
      <div class="herders">
        {table.sight.status.scores.map((_, player) => (
          <Seat key={player} table={table} player={player}>
            <span class="hand-in-words">{inWords(handOf(table, player).cards)}</span>
          </Seat>
        ))}
        <TableBadges table={table} />
      </div>
      <Grid table={table} roles={rolesOf(table)} verb="place" />
    </>
  );
}

/** "♠ 2 5 K ♣ A ★": a whole open hand on a phone's line. */
function inWords(hand: string[]): string {
  const faces = hand.map(faceOf);
  const words = faces.map((face, place) => {
    if (face.kind !== "suited") return "★";
    const before = faces[place - 1];
    const sameSuit = before?.kind === "suited" && before.suit === face.suit;
    return sameSuit ? face.rank : suitSigns([face.suit]) + face.rank;
  });
  return words.join(" ");
}

/** The cells of the flip that is being shown, or else that of the card just placed. */
function rolesOf({ sight, playback }: Table): Map<string, Role> {
  const kinds = sight.events.map((event) =>
    event.game.case === "yubokumin" ? part(event).kind : undefined,
  );
  const as = (role: Role, cells: ({ x: number; y: number } | undefined)[]) =>
    cells.map((cell) => [`${cell?.x},${cell?.y}`, role] as const);
  const shown = kinds[playback.event ?? -1];
  if (shown?.case !== "cardsFlipped") {
    return new Map(as("placed", [kinds.find((kind) => kind?.case === "cardPlaced")?.value]));
  }
  const { source, anchor, cells } = shown.value;
  return new Map([...as("between", cells), ...as("end", [source, anchor])]);
}

export const yubokumin: Board = { View, isOnBoard: ({ pile }) => pile !== undefined };
