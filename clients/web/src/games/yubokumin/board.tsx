import type { Event, YubokuminCell, YubokuminFlip } from "@cardrules/client";
import { Fragment } from "preact";
import { Back, Card } from "../../cards/card.tsx";
import { faceOf, shortName, spokenName } from "../../cards/names.ts";
import { tr } from "../../language.ts";
import { latestEvents } from "../../match/scene.ts";
import { Attempt, exactMoves, withCards } from "../../play/attempt.tsx";
import { Seat } from "../../play/seat.tsx";
import { Roving } from "../../widgets/roving.tsx";
import type { MatchProps } from "../game-ui.ts";
import { partFor } from "../pick.ts";

export const part = partFor("yubokumin");

const keyOf = ({ x, y }: { x: number; y: number }) => `${x},${y}`;

export function flipsOf(events: Event[]): YubokuminFlip[] {
  return events.flatMap((event) => {
    const { kind } = part(event);
    return kind.case === "cardsFlipped" && kind.value.cells.length > 0 ? [kind.value] : [];
  });
}

/** The lines that hold cards, with a free one on each side until the table is that wide. */
function lines(used: number[], tableSize: number): number[] {
  const [low, high] = used.length > 0 ? [Math.min(...used), Math.max(...used)] : [0, 0];
  const margin = high - low + 1 < tableSize ? 1 : 0;
  return Array.from({ length: high - low + 1 + 2 * margin }, (_, place) => low - margin + place);
}

export function Board({ match }: MatchProps) {
  const scene = match.scene.value;
  const { cells, hands } = part(scene.position);
  const { tableSize = 0 } = part(scene.rules);
  const events = latestEvents(scene);
  const flips = flipsOf(events);
  // The view is the end of the move, so the flips still to be shown are undone.
  const toCome = flips.slice(flips.length - match.beatsLeft.value);
  const turns = toCome.flatMap((flip) => flip.cells.map(keyOf));
  const isLive = (cell: YubokuminCell) =>
    cell.live === (turns.filter((key) => key === keyOf(cell)).length % 2 === 0);
  const placed = events.map((event) => part(event).kind).find((kind) => kind.case === "cardPlaced");
  const role = (key: string) => {
    const [flip] = toCome;
    if (!flip) return placed && keyOf(placed.value) === key ? "placed" : undefined;
    if ([flip.source, flip.anchor].some((end) => end && keyOf(end) === key)) return "end";
    return flip.cells.some((cell) => keyOf(cell) === key) ? "between" : undefined;
  };

  const taken = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const moves = new Map(exactMoves(match).map((move) => [move.notation, move]));
  const columns = lines(
    cells.map(({ x }) => x),
    tableSize,
  );
  const rows = lines(
    cells.map(({ y }) => y),
    tableSize,
  );
  const place = (key: string) => {
    const [cell, notation] = [taken.get(key), withCards(match, "place", key)];
    return (
      <Attempt
        key={key}
        match={match}
        class="cell"
        label={`${key}: ${describeCell(cell)}`}
        notation={notation}
        move={moves.get(notation ?? "")}
      >
        {cell && <Lying card={cell.card} live={isLive(cell)} role={role(key)} />}
      </Attempt>
    );
  };
  return (
    <>
      <div class="herders">
        {hands.map((_, player) => {
          const live = scene.status.scores[player];
          return (
            <Seat
              key={player}
              match={match}
              player={player}
              score={tr(`${live} live`, `表 ${live}枚`)}
            />
          );
        })}
      </div>
      <div class="pasture">
        <Roving
          class="grid"
          label={tr("Grid", "場")}
          style={{ "--columns": columns.length, "--rows": rows.length }}
        >
          <span />
          {columns.map(axis)}
          {rows.map((y) => (
            <Fragment key={y}>
              {axis(y)}
              {columns.map((x) => place(keyOf({ x, y })))}
            </Fragment>
          ))}
        </Roving>
      </div>
    </>
  );
}

function axis(line: number) {
  return (
    <span key={line} class="axis" aria-hidden="true">
      {line}
    </span>
  );
}

function describeCell(cell: YubokuminCell | undefined): string {
  if (!cell) return tr("empty", "空き");
  return `${spokenName(cell.card)}, ${cell.live ? tr("live", "表") : tr("dead", "裏")}`;
}

/** Nothing is hidden in this game, so a dead card's back says what it is. */
function Lying({ card, live, role }: { card: string; live: boolean; role: string | undefined }) {
  const face = faceOf(card);
  return (
    <span class="lying" data-live={live} data-role={role}>
      <Card card={card} />
      <span class="underside">
        <Back />
        <span class={face.kind === "suited" ? `tag suit-${face.suit}` : "tag"}>
          {face.kind === "joker" ? "★" : shortName(card)}
        </span>
      </span>
    </span>
  );
}
