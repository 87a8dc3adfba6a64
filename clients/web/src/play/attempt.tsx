import type { Move } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { chooseCard } from "../games/phrases.ts";
import type { Match } from "../match/match.ts";

interface Props {
  match: Match;
  /** The legal move that this button makes, if the referee lists one. */
  move: Move | undefined;
  /** What is sent otherwise, so that the referee can say why not. Absent until a card is chosen. */
  notation: string | undefined;
  class?: string;
  label?: string;
  style?: Record<string, string | number>;
  children?: ComponentChildren;
}

/** A button, a flag, a meld or a cell: anything that sends a move. */
export function Attempt({ match, move, notation, label, children, ...look }: Props) {
  const ready = match.yourTurn && !match.task.busy.value;
  const notice = match.notice.value;
  const hinted = notice?.kind === "hint" && notice.move.notation === move?.notation;

  function send() {
    if (!ready) return;
    const text = move?.notation ?? notation;
    if (text === undefined) match.advise(chooseCard());
    // The move may have a warning or several readings, which the player should see first.
    else if (!match.choice.task.busy.value) match.play(text);
  }

  return (
    <button
      type="button"
      class="button"
      {...look}
      aria-label={label}
      aria-disabled={!ready || match.choice.task.busy.value}
      data-legal={move && match.yourTurn ? move.notation : undefined}
      data-hinted={hinted ? "" : undefined}
      onClick={send}
    >
      {children}
    </button>
  );
}

/** A button for each way in which the chosen cards can be read, or one that asks why there is none. */
export function Readings({
  match,
  moves,
  notation,
  text,
}: {
  match: Match;
  moves: Move[];
  notation: string | undefined;
  text: string;
}) {
  const readings = moves.length > 0 ? moves : [undefined];
  return (
    <>
      {readings.map((move, place) => (
        <Attempt key={place} match={match} move={move} notation={notation}>
          {move && moves.length > 1 ? match.ui.describeMove(move) : text}
        </Attempt>
      ))}
    </>
  );
}

/** The listed moves that use the chosen cards and no others. */
export function exactMoves(match: Match): Move[] {
  const { cards, moves } = match.choice;
  return moves.value.filter((move) => match.ui.cardsOf(move).length === cards.value.length);
}

/** Such as "meld 2H 3H 4H"; nothing until a card is chosen. */
export function withCards(match: Match, verb: string, ...rest: (string | number)[]) {
  const cards = match.choice.cards.value;
  return cards.length > 0 ? [verb, ...cards, ...rest].join(" ") : undefined;
}
