import type { Event, Move } from "@cardrules/client";
import type { FunctionComponent } from "preact";
import type { Match } from "../match/match.ts";
import type { Scene } from "../match/scene.ts";

export interface MatchProps {
  match: Match;
}

/** One player's line in a deal's result. Its words are the referee's. */
export interface ResultLine {
  player: number;
  title?: string | undefined;
  reason?: string | undefined;
  cards: string[];
  points: number | undefined;
  total: number;
}

/** How one game looks. What is legal, and what anything means, is never decided here. */
export interface GameUi {
  /** Cards for the game's tile on the first screen. */
  cover: string[];
  usualPlayers?: number;
  /** Whether several cards of the hand can be chosen at once. */
  manyCards: boolean;
  Board: FunctionComponent<MatchProps>;
  /** A score with what it counts. Default: points. */
  unit?(score: number): string;
  /** The order in which a hand is shown. Default: the view's. */
  arrange?(hand: string[], scene: Scene): string[];
  /** Whether the board has a place to tap for this move. Every other legal move gets a button. */
  isOnBoard?(move: Move): boolean;
  /** Kinds of move that have a button even when none is legal, so that the referee can say why. */
  standingButtons?(scene: Scene): string[];
  /** A button's text, where the move's kind alone would not do. */
  labelOf?(move: Move): string | undefined;
  /** What to say in the prompt's place while this card of the hand is chosen. */
  noteOn?(card: string, match: Match): string | undefined;
  /** From a `dealEnded` event. Default: the totals alone. */
  dealResult?(ending: Event): ResultLine[];
  /** How many steps the board takes to show these events. */
  beats?(events: Event[]): number;
}
