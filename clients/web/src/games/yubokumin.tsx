import type { Event, YubokuminCell, YubokuminFlip } from "@cardrules/client";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Back, Card } from "../cards/card.tsx";
import { faceOf, RANKS, shortName, sorted, spokenName, suitSigns } from "../cards/names.ts";
import { tr } from "../language.ts";
import { latestEvents } from "../match/progress.ts";
import { Attempt, aimChoice } from "../play/attempt.tsx";
import { handOf, Seat } from "../play/seat.tsx";
import { partFor } from "../referee/parts.ts";
import { Roving } from "../widgets/roving.tsx";
import type { GameUi, MatchProps } from "./game-ui.ts";

const part = partFor("yubokumin");

const keyOf = ({ x, y }: { x: number; y: number }) => `${x},${y}`;
const liveCount = (count: number) => tr(`${count} live`, `表 ${count}枚`);

function flipsOf(events: Event[]): YubokuminFlip[] {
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

function Board({ match }: MatchProps) {
  return (
    <>
      <div class="herders">
        {part(match.scene.value.facts).players.map(({ suits, teamName, liveCards }, player) => (
          <Seat
            key={player}
            match={match}
            player={player}
            score={`${suitSigns(suits)} ${liveCount(liveCards.length)}`}
            badges={[teamName]}
          >
            <span class="hand-in-words">{inWords(handOf(match, player).cards)}</span>
          </Seat>
        ))}
      </div>
      <Pasture match={match} />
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

function Pasture({ match }: MatchProps) {
  const scene = match.scene.value;
  const { cells } = part(scene.position);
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

  const pasture = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [hinted, moved] = ["[data-hinted]", "[data-role]"].map((selector) =>
      pasture.current?.querySelector(selector),
    );
    (hinted ?? moved)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [scene, match.beatsLeft.value, match.notice.value]);

  const taken = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const along = (axis: "x" | "y") =>
    lines(
      cells.map((cell) => cell[axis]),
      tableSize,
    );
  const [columns, rows] = [along("x"), along("y")];
  const place = (key: string) => {
    const cell = taken.get(key);
    return (
      <Attempt
        key={key}
        match={match}
        class="cell"
        label={`${key}: ${describeCell(cell)}`}
        {...aimChoice(match, "place", key)}
      >
        {cell && <Lying card={cell.card} live={isLive(cell)} role={role(key)} />}
      </Attempt>
    );
  };
  return (
    <div class="pasture" ref={pasture}>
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

export const yubokumin: GameUi = {
  cover: ["QS", "5D", "KS"],
  manyCards: false,
  Board,
  unit: liveCount,
  arrange: (hand) => sorted(hand, [...RANKS.slice(1), "A"], true),
  isOnBoard: () => true,
  beats: (events) => flipsOf(events).length,
};
