// Four players, through everything that goes wrong in an online game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BackEnd, verify } from "./support.ts";

const CARD = /\b(?:[2-9]|10|[JQKA])[CDHS]\b/;

const events = (player) => player.all("table").flatMap((table) => table.events);

test("a time-out, a reconnection, a restart, a quitter and a newcomer", async (t) => {
  const backEnd = await new BackEnd().start();
  t.after(() => backEnd.stop());
  const settings = { game: "daifugo", turnSeconds: 3 };
  const four = await backEnd.gather(settings, "Aki", "Ben", "Chie", "Dan");
  const [aki, ben, chie, dan] = four;
  const eve = await backEnd.connect("Eve");

  await t.test("Dan sleeps through his turn, and the game goes on without him", async () => {
    await aki.ask({ type: "deal" }, "table");
    for (const player of [aki, ben, chie]) player.play();
    const late = await aki.until(() => events(aki).find((e) => e.daifugo.timedOut?.player === 3));
    assert.match(late.text, /Dan/);
    for (const player of four) player.plays = false;
  });

  await t.test("Ben loses his connection, and comes back to his own hand", async () => {
    const { commitment } = ben.table;
    ben.socket.terminate();
    await aki.until(() => aki.all("members").at(-1).members[1].connected === false);
    ben.table.stale = true;
    await ben.reconnect();
    assert.equal(ben.table.stale, undefined);
    assert.deepEqual([ben.table.player, ben.table.commitment], [1, commitment]);
    assert.ok(ben.table.position.daifugo.hands[1].cards.length > 0);
  });

  await t.test("the back end is killed, and no move that anyone saw is lost", async () => {
    await backEnd.crash();
    const seen = Math.max(...four.map((player) => player.table.status.revision));
    await backEnd.start();
    for (const player of four) {
      await player.reconnect();
      assert.ok(player.table.status.revision >= seen);
    }
  });

  await t.test("Eve comes in during the deal, and watches", async () => {
    await eve.connect();
    await eve.enter({ type: "join", code: aki.pass.code, name: "Eve" });
    const table = await eve.until(() => eve.table);
    assert.deepEqual([table.player, table.legalMoves], [undefined, []]);
  });

  await t.test("Chie quits, and the others finish the deal", async () => {
    assert.equal((await chie.ask({ type: "quit" }, "goodbye")).type, "goodbye");
    for (const player of [aki, ben, dan]) player.play();
    await aki.record(1);
    assert.deepEqual(aki.table.status.resigned, [2]);
    assert.equal(aki.table.status.endReason, "LAST_DEAL");
  });

  await t.test("Eve is dealt in, and the others keep their scores and places", async () => {
    const [ofAki, ofBen, , ofDan] = aki.table.status.scores;
    const { order } = events(aki).find((event) => event.daifugo.dealEnded).daifugo.dealEnded;
    const places = order.filter((player) => player !== 2).map((player) => Math.min(player, 2));
    const { seats, status, position } = await aki.ask({ type: "deal" }, "table");
    assert.deepEqual(seats, ["Aki", "Ben", "Dan", "Eve"]);
    assert.deepEqual(status.scores, [ofAki, ofBen, ofDan, 0]);
    assert.deepEqual(
      position.daifugo.previousOrder.filter((player) => player !== 3),
      places,
    );
    eve.play();
    await eve.record(2);
  });

  await t.test("each record fits the commitment from the start, and no other cards", async () => {
    for (const deal of [1, 2]) {
      const record = await ben.record(deal);
      const start = ben.all("table").find((table) => table.deal === deal);
      assert.deepEqual([start.status.revision, start.commitment], [0, record.commitment]);
      const { status, output } = verify(record);
      assert.equal(status, 0, output);
      const end = ben.all("table").findLast((table) => table.deal === deal);
      assert.ok(output.includes(`scores [${end.status.scores.join(", ")}]`), output);

      // The first card that was played or given becomes one that its owner never held.
      const at = record.moves.findIndex((move) => CARD.test(move));
      const owner = [aki, ben, chie, dan, eve]
        .flatMap((player) => player.all("table"))
        .filter((table) => table.deal === deal && table.player === Number(record.moves[at][0]));
      const held = owner.flatMap((table) => table.position.daifugo.hands[table.player].cards);
      const deck = [..."3456789JQKA2"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
      const other = deck.find((card) => !held.includes(card));
      const moves = record.moves.with(at, record.moves[at].replace(CARD, other));
      assert.equal(verify({ ...record, moves }).status, 1);

      const secret = (record.secret[0] === "0" ? "1" : "0") + record.secret.slice(1);
      assert.match(verify({ ...record, secret }).output, /commitment/);
    }
    const { moves } = await aki.record(1);
    assert.ok(moves.includes("3: timeout") && moves.includes("2: resign"));
  });

  await t.test("nobody was sent another's hand, a state or a token during a deal", () => {
    for (const player of [...four, eve]) {
      for (const table of player.all("table").filter(({ status }) => !status.finished)) {
        for (const [owner, hand] of table.position.daifugo.hands.entries()) {
          if (owner !== table.player) assert.deepEqual(hand.cards, []);
        }
      }
      const sent = JSON.stringify(player.notices.filter(({ type }) => type !== "record"));
      assert.doesNotMatch(sent, /"state"|token|secret/i);
      for (const other of four) assert.equal(sent.includes(other.pass.key), other === player);
    }
  });
});
