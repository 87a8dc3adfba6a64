// Answers `cardrules conform` for Battle Line: a JSON question a line in, a JSON answer a line out.
//
//   cardrules conform --game battle_line --exec "node adapter.mjs"

import { createInterface } from "node:readline";

import { applyMove, legalMoves } from "./rules.mjs";

function answer({ ask, game, rules, position, move }) {
  if (game !== "battle_line") return { unsupported: true };
  if (ask === "legal") return { legal: legalMoves(rules, position) };
  if (ask === "apply") return { position: applyMove(rules, position, move) };
  return { unsupported: true };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
