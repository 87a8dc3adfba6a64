// An adapter between `cardrules conform` and your own rules code.
//
// The kit starts this program, writes one question a line to its standard input, and reads one
// answer a line from its standard output. So print your own logs with console.error.
//
// Fill in applyMove, and legalMoves or isLegal or both. Whatever you leave is counted as skipped.
// Then find the options that your engine plays by:
//
//   cardrules conform --game daifugo --exec "node adapter.mjs" --detect
//
// A `position` hides nothing. The game's rule page has its fields, and the notation of moves.
// This one is from Daifugō, with the fields that most engines need:
//
//   {"hands": [{"cards": ["3C", "10D", "JK"]}, {"cards": ["5H"]}, {"cards": []}],
//    "seating": [2, 0, 1], "turn": 0, "trick": {"cards": ["4S"], "player": 1}, "passed": [],
//    "finished": [2], "revolution": false, "phase": "PHASE_PLAY"}
//
// Players are numbers from 0, and play goes round in the order of `seating`. Moves are text, such
// as "play 5S 5H JK", "play 4S JK=5S 6S" or "pass". `rules` has the options that a question is
// asked under. If your engine plays one set of rules, ignore it.
//
// Return undefined for a position that your engine has no code for, such as a phase that it lacks.
// If you throw an error, that counts as a failure, and the report shows your message.

import { createInterface } from "node:readline";

// Returns every move that the player to act may make, in any order: ["play 10D", "pass"].
// When the game is over, there are none. `player` is given only where several are to act.
function legalMoves({ rules, position, player }) {
  return undefined;
}

// Returns true or false: may this player make this move now? It may not be their turn.
function isLegal({ rules, position, player, move }) {
  return undefined;
}

// Makes a legal move, and returns { position }. Give at least `hands`, `turn` and the cards on the
// table. Each other field that you give is compared too, so give those that your engine keeps, and
// do not copy the rest from the question.
// You may add { status: { finished, scores, winners } }, to have the results checked.
function applyMove({ rules, position, player, move }) {
  return undefined;
}

async function answer(question) {
  if (question.ask === "apply") return applyMove(question);
  const check = { legal: legalMoves, validate: isLegal }[question.ask];
  const legal = await check?.(question);
  return legal === undefined ? undefined : { legal };
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify((await answer(JSON.parse(line))) ?? { unsupported: true }));
  } catch (error) {
    console.log(JSON.stringify({ refused: String(error) }));
  }
}
