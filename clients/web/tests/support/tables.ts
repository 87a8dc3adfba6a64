// Games that are one move from something worth testing.
import { pile, type Table } from "./saved.ts";

export const LINE: Table = { game: "battle_line", players: 2, seed: 7 };

/** Daifugō for three, from a position. */
export function daifugo(hands: string[], rules: object = {}, position: object = {}): Table {
  const whole = { hands: hands.map((hand) => (hand ? pile(hand) : {})), ...position };
  return { game: "daifugo", players: 3, seed: 1, rules, position: whole };
}

/** Player 0's 9♥ ends the first deal. */
export function lastCard(deals: number): Table {
  return daifugo(["9H", "4D 6D", ""], { deals }, { finished: [2] });
}

/** Player 0 can beat the 8♠ with the 9♥, or pass. */
export const TO_BEAT = daifugo(
  ["4C 9H", "5D 6D KS", "KD QD 3S"],
  {},
  { trick: { cards: ["8S"], player: 2 } },
);
