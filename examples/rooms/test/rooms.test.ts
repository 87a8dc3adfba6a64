import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BackEnd, verify } from "./support.ts";

const backEnd = await new BackEnd().start();
after(() => backEnd.stop());
const games = await (await fetch(new URL("games", backEnd.url))).json();
const NAMES = ["Aki", "Ben", "Chie", "Dan"];

async function dealt(settings, count) {
  const players = await backEnd.gather(settings, ...NAMES.slice(0, count));
  players[0].send({ type: "deal" });
  for (const player of players) await player.until(() => player.table);
  return players;
}

for (const { id, minPlayers } of games) {
  test(`${id} is played to a record that verifies, and dealt again`, async () => {
    const players = await dealt({ game: id }, minPlayers);
    for (const player of players) player.play();
    const { status, output } = verify(await players[0].record(1));
    assert.equal(status, 0, output);
    assert.match(output, /finished/);
    for (const player of players) player.plays = false;
    assert.equal((await players[0].ask({ type: "deal" }, "table")).deal, 2);
    assert.deepEqual(
      players.flatMap((player) => player.all("refused")),
      [],
    );
  });
}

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
    [stranger, { type: "join", code, name: " " }, "UNREADABLE_REQUEST", /name/],
    [stranger, { type: "join", code, name: "Aki" }, "NAME_TAKEN", /name/],
    [stranger, { type: "join", code: "A", name: "Zed" }, "NO_SUCH_ROOM", /code/],
    [stranger, { type: "return", code, key: "guess" }, "NOT_A_MEMBER", /room/],
    [stranger, move, "NOT_IN_A_ROOM", /join/],
    [stranger, create({ game: "chess" }), "INVALID_FIELD", /daifugo/],
    [stranger, create({ game: "daifugo", options: { castling: 1 } }), "INVALID_FIELD", /castling/],
    [stranger, create({ game: "daifugo", options: { jokers: 99 } }), "INVALID_FIELD", /jokers/],
    [alone, { type: "deal" }, "INVALID_FIELD", /players/],
    [waiter, move, "TURN_OVER", /turn/],
    [waiter, { type: "deal" }, "DEAL_NOT_OVER", /deal/],
    [mover, { ...move, notation: "?" }, "UNREADABLE_MOVE", /\p{Script=Hiragana}/u],
  ]) {
    const refusal = await player.ask(request);
    assert.equal(refusal.rule, rule, refusal.message);
    assert.match(refusal.message, words);
  }
  assert.equal((await mover.ask(move, "table")).status.revision, 1);
});
