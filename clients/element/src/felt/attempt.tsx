import type { Move } from "@cardrules/client";
import type { ComponentChildren } from "preact";
import { needsNoChoice, sizeOfChoice } from "../choice.ts";
import type { Table, TableProps } from "../table.ts";
import { tr } from "../words.ts";

interface Props extends TableProps {
  /** The legal move that a tap makes. */
  move: Move | undefined;
  /** What a tap does without one. */
  otherwise?: () => void;
  class?: string;
  label?: string | undefined;
  "data-pile"?: string;
  children?: ComponentChildren;
}

/** A button, a flag, a meld or a cell: anything that can make a move. */
export function Attempt({ table, move, otherwise, label, children, ...look }: Props) {
  const { notice } = table;
  const offered = table.yourTurn ? move : undefined;
  const isAwake = offered && table.isAwake(offered);
  return (
    <button
      type="button"
      class="button"
      {...look}
      aria-label={label}
      aria-disabled={offered ? !isAwake : !otherwise}
      data-move={offered?.notation}
      data-legal={isAwake ? offered.notation : undefined}
      data-hinted={offered && notice?.kind === "hint" && notice.move === offered ? "" : undefined}
      onClick={() => (offered ? table.play(offered) : otherwise?.())}
    >
      {children}
    </button>
  );
}

export const cannotBeUsed = () =>
  tr("What you chose cannot be used that way.", "その使い方はできません。");

/** The words of a move with what is chosen, so that the referee can say why it is refused. */
export function attemptOf({ choice }: Table, verb: string, place?: string | number): string {
  return [verb, ...choice.cards, ...choice.others, place ?? []].flat().join(" ");
}

/**
 * What a tap on a pile does: the move that goes to it, or else `tried` if something is chosen, or
 * else it says `about` itself.
 */
export function aimAt(table: Table, pile: string, about: () => string, tried?: string) {
  const { chosen, standing, tray } = table.offers;
  const there = (moves: Move[]) => moves.filter((move) => move.pile === pile);
  const isChosen = table.yourTurn && sizeOfChoice(table.choice) > 0;
  const moves = there(chosen).length > 0 ? there(chosen) : there([...standing, ...tray]);
  // A claim may name the flag that a card is meant for.
  const meant = isChosen && tried ? moves.filter((move) => !needsNoChoice(move)) : moves;
  function otherwise() {
    if (table.yourTurn && meant.length > 1) table.say(chooseAButton);
    else if (isChosen && tried) table.attempt(tried, cannotBeUsed);
    else table.say(about);
  }
  return { table, move: meant.length === 1 ? meant[0] : undefined, otherwise };
}

const chooseAButton = () =>
  tr(
    "There is more than one way. Choose a button.",
    "出し方が複数あります。ボタンで選んでください。",
  );
