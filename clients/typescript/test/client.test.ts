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

test("a double tap moves once", async () => {
  const match = await Match.start(referee, { game: "battle_line" });
  const player = match.status.playersToAct[0];
  const move = (await match.legalMoves(player))[0] as Move;
  const [first, second] = [match.apply(move, player), failure(match.apply(move, player))];
  assert.equal((await first).status?.revision, 1);
  assert.equal(refusalOf(await second)?.rule, "NOT_YOUR_TURN");
});

test("a host runs a whole match, proves it, and carries it over", async () => {
  const started = await Match.start(referee, {
    game: "daifugo",
    players: 3,
    rules: { game: { case: "daifugo", value: { deals: 1 } } },
    sealed: true,
    withViews: true,
    explain: true,
    playerNames: ["Aki", "Ben", "Chie"],
    carryOver: { scores: [10, 20, 30] },
  });
  assert.equal(started.opening?.views.length, 3);
  assert.equal(await started.carryOver([0, 1, 2]), undefined);
  await assert.rejects(started.record(), /until it is over/);
  await started.apply({ game: (await started.legalMoves())[0]?.game });
  const match = Match.restore(referee, JSON.parse(JSON.stringify(started.save())));
  const { events, views } = await match.resign(1);
  assert.deepEqual([events[0]?.text, views.length], ["Ben resigns.", 3]);
  await match.timeOut(match.status.playersToAct[0]);
  while (!match.status.finished) await match.timeOut();

  const record = await match.record();
  assert.equal(record.commitment, started.commitment);
  assert.deepEqual((await referee.replay({ record })).status, match.status);
  const next = await match.carryOver([2, -1, 0]);
  assert.deepEqual(next?.scores, [match.status.scores[2], 0, match.status.scores[0]]);
  const end = (await match.views()).spectatorView?.game;
  assert.equal(end?.case, "daifugo");
  const places = end.value.finished.filter((player) => player !== 1);
  assert.deepEqual(next.previousOrder, places.reverse());
  await assert.rejects(new Match(referee, match.state, match.status).record(), /every move/);
});

test("the host's token stands in for the players'", async () => {
  const { state, status, hostToken } = await Match.start(referee, {
    game: "battle_line",
    sealed: true,
  });
  const match = new Match(referee, state, status, [], hostToken);
  assert.equal((await match.apply((await match.legalMoves())[0] as Move)).status?.revision, 1);
});

test("a call that the service cancels is sent again, and a used state is not", async () => {
  for (const [code, status, expected] of [
    ["canceled", 499, 2],
    ["aborted", 409, 1],
  ] as const) {
    let calls = 0;
    async function fetch() {
      calls++;
      return Response.json({ code }, { status });
    }
    await failure(createRulesClient(url, { fetch, attempts: 2 }).listGames({}));
    assert.equal(calls, expected);
  }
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

test("an API key goes with every attempt of every call, and none is sent without one", async () => {
  const sent: (string | null)[] = [];
  const spy: typeof fetch = (input, init) => {
    sent.push(new Headers(init?.headers).get("authorization"));
    return sent.length === 1 ? Promise.reject(new TypeError("lost")) : fetch(input, init);
  };
  await createRulesClient(url, { apiKey: " open-sesame\r\n", fetch: spy }).listGames({});
  assert.ok(sent.length >= 2);
  assert.deepEqual(new Set(sent), new Set(["Bearer open-sesame"]));
  await createRulesClient(url, { apiKey: "", fetch: spy }).listGames({});
  assert.equal(sent.at(-1), null);
});

test("any other error is no refusal", () => {
  assert.equal(refusalOf(new Error("no")), undefined);
  assert.equal(refusalOf(undefined), undefined);
});
