// These need a service, a built folder and the suite's requests: tests/system/test_offline.py has them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { JsonValue } from "@bufbuild/protobuf";
import {
  Code,
  ConnectError,
  createRulesClient,
  fromJson,
  Match,
  type RulesClient,
  RulesSchema,
  RulesService,
  refusalOf,
  type Status,
} from "@cardrules/client";
import { createOfflineClient, type Progress } from "@cardrules/client/offline";

const online = createRulesClient(String(process.env.SERVICE_URL));
const stages: Progress["stage"][] = [];
const offline = createOfflineClient(String(process.env.OFFLINE_FOLDER), {
  onProgress: ({ stage }) => stages.push(stage),
});
after(() => offline.close());

const RANDOM_GAMES = 100;

interface Changed {
  state: Uint8Array;
  status?: Status;
  recordEntry: string;
}

function outcome<T>(call: Promise<T>): Promise<{ response?: T; error?: unknown }> {
  return call.then(
    (response) => ({ response }),
    (error: ConnectError) => ({ error: [error.code, error.rawMessage, refusalOf(error)] }),
  );
}

/** Makes the call both ways, and gives the response, which must be the same. */
async function both<T>(call: (client: RulesClient) => Promise<T>): Promise<T | undefined> {
  const [theirs, ours] = await Promise.all([outcome(call(online)), outcome(call(offline))]);
  assert.deepEqual(ours, theirs);
  return ours.response;
}

async function bothAnswer<T>(call: (client: RulesClient) => Promise<T>): Promise<T> {
  return (await both(call)) ?? assert.fail("the call was refused");
}

function dice(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

test("it reports its progress, and calls made meanwhile wait", async () => {
  await bothAnswer((client) => client.listGames({}));
  assert.deepEqual(stages, ["starting", "ready"]);
});

test("every request of the suite gets the server's answer", async () => {
  const lines = readFileSync(String(process.env.SUITE_REQUESTS), "utf8").trim().split("\n");
  assert.ok(lines.length > 2000);
  for (const line of lines) {
    const [name, json]: [string, JsonValue] = JSON.parse(line);
    const method = RulesService.methods.find((each) => each.name === name) ?? assert.fail(name);
    const request = fromJson(method.input, json);
    await both((client) => Reflect.get(client, method.localName)(request));
  }
});

test(`${RANDOM_GAMES} random games, with every call, get the server's answers`, async () => {
  const { games } = await online.listGames({});
  const roll = dice(1);
  for (let seed = 0; seed < RANDOM_GAMES; seed++) {
    const game = games[seed % games.length] ?? assert.fail();
    const preset = game.presets[roll(game.presets.length)] ?? assert.fail();
    const players = preset.players ?? game.minPlayers + roll(game.maxPlayers - game.minPlayers + 1);
    const deals: JsonValue = game.options.some(({ name }) => name === "deals") ? { deals: 1 } : {};
    const rules = fromJson(RulesSchema, { [game.jsonName]: deals });
    const table = { game: game.id, preset: preset.id, players, rules, seed: BigInt(seed) };
    const language = seed % 2 ? "ja" : "en";
    const withScene = seed < games.length;
    const words = { explain: true, withScene, language, playerNames: ["Aki", "千絵"] };
    let { state, status } = await bothAnswer((client) => client.newGame({ ...table, ...words }));
    const entries: string[] = [];
    while (!status?.finished) {
      const luck = roll(200);
      const asked = { state, player: status?.playersToAct[0] ?? 0, ...words };
      const { moves } = await bothAnswer((client) => client.legalMoves(asked));
      const move = moves[roll(moves.length)];
      if (luck < 6) await both((client) => client.suggestMove({ ...asked, budget: 30 }));
      if (luck < 20)
        await both((client) => client.applyMove({ ...asked, move: { notation: "ｐａｓｓ" } }));
      const next = await bothAnswer<Changed>((client) => {
        if (luck === 199) return client.resign(asked);
        if (luck > 180) return client.timeOut(asked);
        return client.applyMove({ ...asked, move, withView: true, withViews: luck < 10 });
      });
      ({ state, status } = next);
      entries.push(next.recordEntry);
    }
    const view = { case: "getView", value: { state, revealAll: true, ...words } } as const;
    await bothAnswer((client) => client.batch({ calls: [{ call: view }, {}] }));
    const record = { ...table, version: 2, moves: entries };
    const replayed = await bothAnswer((client) => client.replay({ record, withSteps: true }));
    assert.deepEqual(replayed.state, state);
  }
});

test("a game moves between the server and the device", async () => {
  let { state, status } = await online.newGame({ game: "battle_line" });
  while (!status?.finished) {
    const client = (status?.revision ?? 0) % 2 ? online : offline;
    const [move] = (await client.legalMoves({ state })).moves;
    ({ state, status } = await client.applyMove({ state, move }));
  }
  assert.equal(status.winners.length, 1);
});

test("sealing is refused, and a view of a sealed game is enough to check one's own moves", async () => {
  const table = { game: "daifugo", players: 4, preset: "popular", sealed: true };
  const { state, status, playerTokens } = await online.newGame(table);
  for (const call of [offline.newGame(table), offline.getView({ state })]) {
    const refusal = refusalOf(
      await call.then(
        () => assert.fail("it was answered"),
        (e) => e,
      ),
    );
    assert.equal(refusal?.rule, "NO_KEY");
    assert.match(refusal.message, /^Sealed games need a server/);
  }
  const player = status?.playersToAct[0] ?? 0;
  const mine = { state, player, playerToken: playerTokens[player] };
  const { rules, position } = await online.getView(mine);
  const local = await Match.start(offline, { game: "daifugo", rules, position });
  assert.deepEqual(await local.legalMoves(), (await online.legalMoves(mine)).moves);
  const move = { notation: "pass" };
  assert.deepEqual(
    await offline.validateMove({ state: local.state, player, move }),
    await online.validateMove({ ...mine, move }),
  );
});

test("a record's file is read in the encodings that the service reads", async () => {
  const text = (id: string) =>
    `{"version": 1, "game": "battle_line", "seed": 1, "matchId": "${id}"}`;
  const utf32 = Uint32Array.from(`\ufeff${text("対局")}`, (each) => each.charCodeAt(0));
  for (const recordFile of [
    Buffer.from(`\ufeff${text("対局")}`),
    Buffer.from(`\ufeff${text("対局")}`, "utf16le"),
    Buffer.from(text("対局"), "utf16le").swap16(),
    Buffer.from(utf32.buffer),
    // Shift JIS, and EUC-JP.
    Buffer.from(text("\x91\xce\x8b\xc7"), "latin1"),
    Buffer.from(text("\xc2\xd0\xb6\xc9"), "latin1"),
  ]) {
    assert.equal((await offline.replay({ recordFile })).status?.matchId, "対局");
  }
});

test("a folder that is not there, a deadline and a closed client give clear errors", async () => {
  const missing = createOfflineClient("no-such-folder");
  const error = await missing.listGames({}).then(() => assert.fail(), ConnectError.from);
  assert.equal(error.code, Code.Unavailable);
  assert.match(error.rawMessage, /^The offline referee could not run: .*no-such-folder/);
  const closed = createOfflineClient(String(process.env.OFFLINE_FOLDER));
  await assert.rejects(closed.listGames({}, { timeoutMs: 1 }), { code: Code.DeadlineExceeded });
  const waiting = closed.listGames({});
  closed.close();
  await assert.rejects(waiting, /has been closed/);
});
