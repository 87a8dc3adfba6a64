import type { Event, Move } from "@cardrules/client";
import type { FunctionComponent } from "preact";
import type { Match } from "../match/match.ts";

export type Namer = (player: number) => string;

export interface MatchProps {
  match: Match;
}

/** One player's line in a deal's result. */
export interface Standing {
  player: number;
  note: string;
  cards: string[];
  points: number;
  total: number;
}

/** How one game looks and reads. What is legal is never decided here. */
export interface GameUi {
  /** Cards for the game's tile on the first screen. */
  cover: string[];
  usualPlayers: number;
  /** Whether a move can take several cards of the hand. */
  manyCards: boolean;
  Board: FunctionComponent<MatchProps>;
  /** The buttons under the hand. */
  Actions?: FunctionComponent<MatchProps>;
  arrange(hand: string[]): string[];
  prompt(match: Match): string;
  /** The cards of the hand that a move uses, and anything else that is tapped to make it. */
  cardsOf(move: Move): string[];
  othersOf?(move: Move): string[];
  describeMove(move: Move): string;
  /** A line of the log, or nothing for an event that is not worth one. */
  describeEvent(event: Event, name: Namer): string | undefined;
  dealResult?(events: Event[]): Standing[] | undefined;
  /** How many steps the board takes to show these events. */
  beats?(events: Event[]): number;
}
