// Answers `cardrules conform` for Battle Line, in either of its two ways:
//
//   cardrules conform --game battle_line --refusals --exec "node adapter.mjs"
//
//   node adapter.mjs 9000 &
//   cardrules conform --game battle_line --refusals --url http://127.0.0.1:9000 --wait 30

import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

import { applyMove, legalMoves, refusal, statusOf } from "./rules.mjs";

function answer({ ask, game, rules, position, player, move }) {
  if (game !== "battle_line") return { unsupported: true };
  if (ask === "legal") return { legal: legalMoves(rules, position) };
  if (ask === "apply") {
    const after = applyMove(rules, position, move);
    return { position: after, status: statusOf(after) };
  }
  if (ask === "validate") {
    const rule = refusal(rules, position, player, move);
    return { legal: rule === undefined, rule };
  }
  return { unsupported: true };
}

async function answerPost(request, response) {
  try {
    response.end(JSON.stringify(answer(await json(request))));
  } catch (error) {
    response.writeHead(500).end(String(error));
  }
}

const [port, host = "127.0.0.1"] = process.argv.slice(2);
if (port) {
  createServer(answerPost).listen(Number(port), host);
} else {
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(answer(JSON.parse(line))));
  }
}
