import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Store } from "../src/store.ts";
import { BackEnd, verify } from "./support.ts";

const backEnd = await new BackEnd().start();
after(() => backEnd.stop());
const NAMES = ["Aki", "Ben", "Chie", "Dan"];

async function dealt(settings, count) {
  const players = await backEnd.gather(settings, ...NAMES.slice(0, count));
  players[0].send({ type: "deal" });
  for (const player of players) await player.until(() => player.table);
  return players;
}

const QUICK = { budget: 1, seconds: 0 };

test("computers take the empty seats, and give one up to a newcomer", async () => {
  const [aki] = await dealt({ game: "daifugo", players: 3, computer: QUICK }, 1);
  assert.deepEqual(aki.table.seats, ["Aki", "CPU 1", "CPU 2"]);
  aki.play();
  const record = await aki.record(1);
  assert.match(verify(record).output, /finished/);
  assert.ok(record.moves.some((move) => move.startsWith("2: play")));
  aki.plays = false;
  const { scores } = aki.table.status;
  await (await backEnd.connect("Ben")).enter({ type: "join", code: aki.pass.code, name: "Ben" });
  const { seats, status } = await aki.ask({ type: "deal" }, "table");
  assert.deepEqual(seats, ["Aki", "Ben", "CPU 1"]);
  assert.deepEqual(status.scores, [scores[0], 0, scores[1]]);
  assert.deepEqual(aki.all("refused"), []);
});

test("a score waits for one who quits, sits out and joins again", async () => {
  const [aki, ben] = await dealt({ game: "daifugo", players: 2, computer: QUICK }, 2);
  await aki.ask({ type: "quit" }, "goodbye");
  await ben.record(1);
  await aki.enter({ type: "join", code: ben.pass.code, name: "Aki" });
  await ben.ask({ type: "deal" }, "table");
  for (const player of [aki, ben]) player.play();
  await ben.record(2);
  for (const player of [aki, ben]) player.plays = false;
  const { seats, status } = ben.table;
  const best = Math.max(...status.scores);
  const name = seats[status.scores.indexOf(best)];
  const [leaver, stayer] = name === "Aki" ? [aki, ben] : [ben, aki];
  assert.ok(best > 0);
  await leaver.ask({ type: "quit" }, "goodbye");
  assert.ok(!(await stayer.ask({ type: "deal" }, "table")).seats.includes(name));
  stayer.play();
  await stayer.record(3);
  stayer.plays = false;
  await leaver.enter({ type: "join", code: stayer.pass.code, name: name.toLowerCase() });
  assert.equal((await stayer.ask({ type: "deal" }, "table")).status.scores[1], best);
});

test("a match of several deals is followed by a fresh one", async () => {
  const options = { deals: 2 };
  const [aki, ben] = await dealt({ game: "daifugo", options }, 2);
  for (const player of [aki, ben]) player.play();
  await aki.record(1);
  for (const player of [aki, ben]) player.plays = false;
  assert.equal(aki.table.status.scores[0] + aki.table.status.scores[1], 2);
  assert.deepEqual((await aki.ask({ type: "deal" }, "table")).status.scores, [0, 0]);
});

test("one who is away is not dealt in, and can be removed", async () => {
  const [aki, ben, chie] = await backEnd.gather({ game: "battle_line" }, "Aki", "Ben", "Chie");
  assert.equal((await ben.ask({ type: "remove", name: "Aki" })).rule, "NOT_AWAY");
  aki.socket.terminate();
  await ben.until(() => !ben.all("members").at(-1).members[0].connected);
  assert.deepEqual((await ben.ask({ type: "deal" }, "table")).seats, ["Ben", "Chie"]);
  const { members } = await chie.ask({ type: "remove", name: "Aki" }, "members");
  assert.deepEqual(
    members.map(({ name }) => name),
    ["Ben", "Chie"],
  );
});

test("each reads their own language, and everyone sees the clock", async () => {
  const [aki] = await backEnd.gather({ game: "battle_line" }, "Aki");
  const ben = await backEnd.connect("Ben", "ja-JP");
  await ben.enter({ type: "join", code: aki.pass.code, name: "Ben" });
  await ben.ask({ type: "deal" }, "table");
  await aki.until(() => aki.table);
  const mover = aki.table.turn ? aki : ben;
  const { turn, legalMoves } = mover.table;
  mover.send({ type: "move", turn: turn.id, notation: legalMoves[0].notation });
  for (const player of [aki, ben]) {
    await player.until(() => player.table.status.revision === 1);
    await player.reconnect();
    const { events, position, status } = player.table;
    const { log } = player.all("welcome").at(-1);
    const refusal = await player.ask({ type: "deal" });
    const check = await player.ask({ type: "check", notation: "?" });
    assert.deepEqual(
      log.slice(-events.length),
      events.map(({ text }) => text),
    );
    for (const words of [log.at(-1), position.facts.prompt, refusal.message, check.message]) {
      assert.equal(/\p{Script=Hiragana}/u.test(words), player === ben, words);
    }
    const [clock] = player.all("clocks").at(-1).clocks;
    assert.deepEqual([clock.player, clock.secondsLeft > 0], [status.playersToAct[0], true]);
  }
});

test("a room saved by ee419da opens, and plays to a record that verifies", async () => {
  const saved = JSON.parse(readFileSync("../../tests/formats/v2/room.json", "utf8"));
  const old = new BackEnd();
  after(() => old.stop());
  new Store(join(old.folder, "rooms.sqlite")).save(saved);
  await old.start();
  for (const { name, key } of saved.members) {
    const player = await old.connect(name);
    await player.enter({ type: "return", code: saved.code, key });
    assert.ok((await player.until(() => player.table)).position.scene.piles.length > 0);
    player.play();
  }
  const record = await old.players[0].record(1);
  assert.equal(record.commitment, saved.deal.commitment);
  assert.match(verify(record).output, /finished/);
});

test("when several are to act, each answers the turn that they were shown", async () => {
  const players = await dealt({ game: "seven_bridge", options: { claimWindow: true } }, 4);
  const [aki] = players;
  async function pass(player, turn, notation = "pass") {
    const { status, message } = await player.ask({ type: "move", turn, notation }, "table");
    assert.ok(status, message);
    for (const each of players)
      await each.until(() => each.table.status.revision === status.revision);
  }
  while (aki.table.status.playersToAct.length < 3) {
    const mover = players[aki.table.status.playersToAct[0]];
    const moves = mover.table.legalMoves.map((move) => move.notation);
    await pass(
      mover,
      mover.table.turn.id,
      moves.find((move) => /^(draw|discard)/.test(move)),
    );
  }
  const asked = aki.table.status.playersToAct.map((player) => players[player]);
  const turns = asked.map((player) => player.table.turn.id);
  for (const at of [2, 0, 1]) await pass(asked[at], turns[at]);
  assert.deepEqual(aki.table.status.playersToAct, [asked[0].table.player]);
});

test("a double tap moves once", async () => {
  const players = await dealt({ game: "battle_line" }, 2);
  const mover = players.find((player) => player.table.turn);
  const { turn, legalMoves } = mover.table;
  const move = { type: "move", turn: turn.id, notation: legalMoves[0].notation };
  mover.send(move);
  assert.equal((await mover.ask(move)).rule, "TURN_OVER");
  assert.equal(mover.table.status.revision, 1);
});

test("when one of two quits, the other wins and gets the record", async () => {
  const [aki, ben] = await dealt({ game: "battle_line" }, 2);
  aki.send({ type: "quit" });
  assert.deepEqual((await ben.record(1)).moves, ["0: resign"]);
  assert.deepEqual([ben.table.status.endReason, ben.table.status.winners], ["RESIGNATION", [1]]);
  assert.equal((await aki.ask({ type: "return", ...aki.pass })).rule, "NOT_A_MEMBER");
});

test("those for whom there is no seat watch", async () => {
  const [aki, , chie] = await dealt({ game: "battle_line" }, 3);
  assert.deepEqual([aki.table.seats, chie.table.player], [["Aki", "Ben"], undefined]);
});

test("a code is read as people type it", async () => {
  const [aki] = await backEnd.gather({ game: "daifugo" }, "Aki");
  const wide = [...aki.pass.code].map((c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  for (const [at, code] of [` ${aki.pass.code.toLowerCase()}\r\n`, wide.join("")].entries()) {
    const guest = await backEnd.connect("Guest");
    await guest.enter({ type: "join", code, name: `Guest ${at}` });
    assert.equal(guest.pass.code, aki.pass.code);
  }
});

test("a wrong request is refused with its cause, and the game goes on", async () => {
  const players = await dealt({ game: "battle_line", language: "ja" }, 2);
  const mover = players.find((player) => player.table.turn);
  const waiter = players.find((player) => player !== mover);
  const stranger = await backEnd.connect("Zed");
  const [alone] = await backEnd.gather({ game: "daifugo" }, "Aki");
  const { code } = mover.pass;
  const { turn, legalMoves } = mover.table;
  const move = { type: "move", turn: turn.id, notation: legalMoves[0].notation };
  const create = (settings) => ({ type: "create", name: "Zed", settings });
  for (const [player, request, rule, words] of [
    [stranger, "{", "UNREADABLE_REQUEST", /JSON/],
    [stranger, { type: "join", code, name: " " }, "UNREADABLE_REQUEST", /^Type a name/],
    [stranger, { type: "join", name: "Zed" }, "UNREADABLE_REQUEST", /code is missing/],
    [stranger, { type: "join", code, name: "ａｋｉ" }, "NAME_TAKEN", /name/],
    [stranger, { type: "join", code: "A", name: "Zed" }, "NO_SUCH_ROOM", /code/],
    [stranger, { type: "return", code, key: "guess" }, "NOT_A_MEMBER", /room/],
    [stranger, move, "NOT_IN_A_ROOM", /join/],
    [stranger, create({ game: "chess" }), "INVALID_FIELD", /daifugo/],
    [stranger, create({ game: "daifugo", options: { castling: 1 } }), "INVALID_FIELD", /castling/],
    [stranger, create({ game: "daifugo", options: { jokers: 99 } }), "INVALID_FIELD", /jokers/],
    [stranger, create({ game: "daifugo", players: 9 }), "INVALID_FIELD", /players/],
    [alone, { type: "deal" }, "INVALID_FIELD", /players/],
    [waiter, move, "TURN_OVER", /手番/],
    [waiter, { type: "deal" }, "DEAL_NOT_OVER", /対局中/],
    [mover, { ...move, notation: "?" }, "UNREADABLE_MOVE", /\p{Script=Hiragana}/u],
  ]) {
    const refusal = await player.ask(request);
    assert.equal(refusal.rule, rule, refusal.message);
    assert.match(refusal.message, words);
  }
  assert.equal((await mover.ask(move, "table")).status.revision, 1);
});
