import type { Table } from "./saved.ts";

const on = (names: string) => Object.fromEntries(names.split(" ").map((name) => [name, true]));

/** Each game at its most players, with the options that put the most on the screen. */
export const FULLEST: Table[] = [
  { game: "battle_line", players: 2, seed: 7, rules: on("manualClaims jokers") },
  { game: "battle_line_tactics", players: 2, seed: 2 },
  {
    game: "seven_bridge",
    players: 6,
    seed: 3,
    rules: { ...on("twoCardSevens claimWindow sevensDouble"), deals: 2, reshuffles: 1, jokers: 2 },
  },
  {
    game: "daifugo",
    players: 6,
    seed: 1,
    preset: "popular",
    rules: { ...on("sevenPass tenDiscard twelveBomber nineReverse fiveSkip fourStop"), deals: 2 },
  },
  { game: "yubokumin", players: 4, seed: 1, rules: on("chain teams") },
];
