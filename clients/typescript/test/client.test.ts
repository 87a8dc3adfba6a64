// These need a service behind the flaky proxy: tests/system/test_clients.py starts both.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Code,
  ConnectError,
  createRulesClient,
  type Interceptor,
  Match,
  type Move,
  refusalOf,
} from "@cardrules/client";

const url = `http://${process.env.TEST_ADDRESS}`;
const referee = createRulesClient(url);

function failure(call: Promise<unknown>): Promise<ConnectError> {
  return call.then(() => assert.fail("the call succeeded"), ConnectError.from);
}

for (const useBinaryFormat of [false, true]) {
  const format = useBinaryFormat ? "binary" : "JSON";
  test(`a refusal in ${format} has its rule, message and details, and changes nothing`, async () => {
    const client = createRulesClient(url, { useBinaryFormat });
    const match = await Match.start(client, { game: "daifugo", players: 4 });
    const before = match.state;
    const refusal = refusalOf(await failure(match.apply({ notation: "play 3C 3C" })));
    assert.equal(refusal?.rule, "CARD_NOT_HELD");
    assert.deepEqual({ ...refusal.details }, { cards: "3C" });
    assert.match(refusal.message, /^[^[]*3♣/);
    assert.equal(match.state, before);
  });
}

test("a sealed match shows each player their own hand", async () => {
  const match = await Match.start(referee, { game: "battle_line", sealed: true });
  async function sizes(player?: number) {
    const game = (await match.view(player)).position?.game;
    assert.equal(game?.case, "battleLine");
    return game.value.hands.map((hand) => hand.cards.length);
  }
  assert.deepEqual(await sizes(0), [6, 0]);
  assert.deepEqual(await sizes(1), [0, 6]);
  assert.deepEqual(await sizes(), [0, 0]);
  assert.equal(refusalOf(await failure(match.view(2)))?.rule, "INVALID_FIELD");
});

test("a finished sealed match has no moves and refuses more", async () => {
  const match = await Match.start(referee, { game: "battle_line", sealed: true });
  while (!match.status.finished) await match.apply((await match.legalMoves())[0] as Move);
  assert.deepEqual(await match.legalMoves(), []);
  assert.equal(refusalOf(await failure(match.apply({ notation: "pass" })))?.rule, "GAME_OVER");
});

test("a lost call is sent again, and the caller's interceptors see it once", async () => {
  let calls = 0;
  const counting: Interceptor = (next) => (request) => {
    calls++;
    return next(request);
  };
  const client = createRulesClient(url, { interceptors: [counting] });
  for (const matchId of ["[lose 2]", "[outage]"]) {
    assert.equal((await client.newGame({ game: "battle_line", matchId })).status?.matchId, matchId);
  }
  assert.equal(calls, 2);
});

test("a call that is always lost is unavailable, and no refusal", async () => {
  const error = await failure(referee.newGame({ game: "battle_line", matchId: "[lose 9]" }));
  assert.equal(error.code, Code.Unavailable);
  assert.equal(refusalOf(error), undefined);
});

test("a refused call is not sent again", async () => {
  const error = await failure(referee.newGame({ game: "chess", matchId: "[lose 0]" }));
  assert.equal(refusalOf(error)?.rule, "INVALID_FIELD");
});

test("a deadline ends the retries", async () => {
  const client = createRulesClient(url, {
    attempts: 1000,
    fetch: () => Promise.reject(new TypeError("Network request failed")),
  });
  const error = await failure(client.listGames({}, { timeoutMs: 50 }));
  assert.equal(error.code, Code.DeadlineExceeded);
});

test("a fetch without streams, as React Native's, is enough", async () => {
  const client = createRulesClient(url, {
    fetch: async (...request) =>
      Object.defineProperty(await fetch(...request), "body", { value: undefined }),
  });
  const match = await Match.start(client, { game: "battle_line", seed: 2n ** 64n - 1n });
  assert.equal((await match.apply((await match.legalMoves())[0] as Move)).status?.revision, 1);
  assert.equal(refusalOf(await failure(match.apply({ notation: "?" })))?.rule, "UNREADABLE_MOVE");
});

test("any other error is no refusal", () => {
  assert.equal(refusalOf(new Error("no")), undefined);
  assert.equal(refusalOf(undefined), undefined);
});
