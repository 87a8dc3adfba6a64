// What the reader can tap next. It all comes from the listed moves, so a new rule needs nothing here.
import type { Move } from "@cardrules/client";
import type { Board } from "./boards/board.ts";
import { type Choice, choiceFor, complete, needsNoChoice, reachable } from "./choice.ts";

/** More moves than this that need no choice, as with bids, get a tray of their own. */
const MOST_IN_ROW = 3;

export interface Offers {
  /** The moves that more taps can lead to. */
  reachable: Move[];
  /** The moves that take just what is chosen. */
  chosen: Move[];
  /** Those of them that have a button, and not only a place on the board. */
  buttons: Move[];
  /** The moves that need no choice, beside those buttons or in the tray. */
  standing: Move[];
  tray: Move[];
  /** Whether the row keeps a place for the button of a choice that is still to be made. */
  awaitsChoice: boolean;
  /** Cards on the table, one of which the chosen card needs. */
  targets: string[];
  /** It changes whenever something that makes a move comes to a new place. */
  shape: string;
}

export function offersOf(moves: Move[], choice: Choice, board: Board): Offers {
  const hasButton = (move: Move) => !board.isOnBoard?.(move);
  const within = reachable(moves, choice);
  const chosen = complete(within, choice);
  const buttons = chosen.filter(hasButton);
  const choiceless = moves.filter(needsNoChoice);
  const isCrowded = choiceless.length > MOST_IN_ROW;
  const awaitsChoice = buttons.length === 0 && !board.isOnBoard && choiceless.length < moves.length;
  const needsTarget = choice.cards.length > 0 && choice.others.length === 0;
  const targets = needsTarget ? within.flatMap((move) => choiceFor(move).others) : [];
  return {
    reachable: within,
    chosen,
    buttons,
    standing: isCrowded ? [] : choiceless,
    tray: isCrowded ? choiceless : [],
    awaitsChoice,
    targets,
    shape: `${buttons.length + Number(awaitsChoice)} ${targets.length > 0}`,
  };
}
