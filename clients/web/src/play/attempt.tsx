import type { Move } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { tr } from "../language.ts";
import type { Match } from "../match/match.ts";

/** Milliseconds within which the same move again is a double tap. */
const DOUBLE_TAP = 350;
let latest = { notation: "", at: 0 };

export interface Aim {
  /** The legal move that a tap makes, if the referee lists one. */
  move: Move | undefined;
  /** What is sent otherwise, so that the referee can say why not. Absent until something is chosen. */
  notation: string | undefined;
}

interface Props extends Aim {
  match: Match;
  /** What to say of a tap that sends nothing. */
  about?: (() => string) | undefined;
  class?: string;
  label?: string;
  children?: ComponentChildren;
}

/** A button, a flag, a meld or a cell: anything that sends a move. */
export function Attempt({ match, move, notation, about, label, children, ...look }: Props) {
  const notice = match.notice.value;
  const hinted = notice?.kind === "hint" && notice.move.notation === move?.notation;

  function send() {
    const text = match.yourTurn ? (move?.notation ?? notation) : undefined;
    if (text === undefined) {
      if (about ?? match.yourTurn) match.advise(about ?? chooseFirst);
    } else if (text !== latest.notation || Date.now() - latest.at > DOUBLE_TAP) {
      latest = { notation: text, at: Date.now() };
      match.play(text);
    }
  }

  return (
    <button
      type="button"
      class="button"
      {...look}
      aria-label={label}
      aria-disabled={!match.yourTurn && !about}
      data-legal={match.yourTurn ? move?.notation : undefined}
      data-hinted={hinted ? "" : undefined}
      onClick={send}
    >
      {children}
    </button>
  );
}

const chooseFirst = () => tr("Choose what to use first.", "先に使うものを選んでください。");

/** For a move that takes no choice, such as "draw". */
export function aimAt(match: Match, notation: string): Aim {
  return { notation, move: match.scene.value.legal.find((move) => move.notation === notation) };
}

/** For what is chosen, put at a place: a flag, a meld or a cell. */
export function aimChoice(match: Match, kind: string, place?: string | number): Aim {
  const { cards, others } = match.choice.value;
  if (cards.length + others.length === 0) return { move: undefined, notation: undefined };
  const [move, ...alike] = match.chosenMoves.value.filter(
    ({ notation }) => notation.startsWith(`${kind} `) && notation.endsWith(` ${place}`),
  );
  const notation = [kind, ...cards, ...others, place ?? []].flat().join(" ");
  return { notation, move: alike.length === 0 ? move : undefined };
}
