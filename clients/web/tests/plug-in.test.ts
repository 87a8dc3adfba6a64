import assert from "node:assert/strict";
import { test } from "node:test";
import { playUntil, sitAt, textOf } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { cardsIn, choose, press, tap } from "./support/player.ts";
import { startServerWith } from "./support/server.ts";
import { daifugo } from "./support/tables.ts";

const visit = visitor(() => startServerWith("hearts", "house-rule"));

test("a plug-in's game has a tile and its own rules, and is played to its end on the plain board", () =>
  visit(PHONE, async (page) => {
    await press(page, "Play Hearts", "How to play");
    assert.match(await page.locator(".how-to-play").innerText(), /heart/i);
    const position = { scores: [-10, -20, -30, -40] };
    await sitAt(page, {
      game: "hearts",
      players: 4,
      seed: 1,
      rules: { deals: 1 },
      carryOver: position,
    });
    const hand = (await cardsIn(page, ".hand")) as string[];
    await choose(page, ...hand.slice(0, 2));
    assert.equal(await page.locator(".actions").innerText(), "Choose 1 more");
    await choose(page, ...hand.slice(2, 3));
    await tap(page, ".actions [data-move]");
    const received = (await cardsIn(page, ".hand")).filter((card) => !hand.includes(`${card}`));
    assert.deepEqual(await cardsIn(page, ".hand [data-fresh]"), received);

    await playUntil(page, ".piles .by");
    assert.match(await textOf(page, ".by"), /^(Guest|Bot \d)$/);
    await press(page, "Menu");
    await page.getByLabel("日本語").click();
    await press(page, "テーブルに戻る");
    assert.doesNotMatch(await page.locator(".felt").innerText(), /[a-z]{3}/);
    await playUntil(page);

    const column = async (cells: string) => (await page.locator(cells).allInnerTexts()).map(Number);
    const points = await column(".result td:nth-child(3)");
    assert.ok([-26, -78].includes(points.reduce((sum, each) => sum + each)));
    assert.equal((await page.locator(".result td p").allInnerTexts()).filter(Boolean).length, 4);
    await press(page, "メニュー", "得点表");
    assert.deepEqual((await column(".score-sheet tbody td")).sort(), points.sort());
  }));

test("a house rule from a package is played on the game's own board, and tells its event", () =>
  visit(PHONE, async (page) => {
    const table = daifugo(["AS 4C", "JK 2D", "6D 7D"]);
    await sitAt(page, {
      ...table,
      extra: { aceGuard: true },
      moves: ["play AS"],
      passAndPlay: true,
    });
    await press(page, "Show my cards");
    assert.deepEqual(await cardsIn(page, ".trick"), ["AS"]);
    assert.match(await page.locator(".news [data-notable]").innerText(), /bars jokers with an ace/);
    await choose(page, "JK");
    assert.match(await page.locator(".refusal").innerText(), /An ace has barred jokers/);
  }));
