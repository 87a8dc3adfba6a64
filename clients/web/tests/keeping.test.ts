import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { sitAt } from "./support/autoplay.ts";
import { visitor } from "./support/browser.ts";
import {
  button,
  cardsIn,
  choose,
  logOf,
  momentOf,
  press,
  revision,
  settled,
} from "./support/player.ts";
import { verifiedRecord } from "./support/records.ts";
import { pile } from "./support/saved.ts";
import { daifugo, LINE, lastCard } from "./support/tables.ts";

const visit = visitor();

async function assertSurvivesReload(page: Page, moment: string): Promise<void> {
  const look = async () => [await page.locator(".felt").innerText(), await logOf(page)];
  assert.equal(await momentOf(page), moment);
  const before = await look();
  await page.reload();
  await settled(page);
  assert.deepEqual(await look(), before, moment);
}

test("a reload changes nothing: in a turn, a gift, a result, the tax, the end and a review", () =>
  visit({}, async (page) => {
    await sitAt(
      page,
      daifugo(["7H 9H", "4D 6D", ""], { deals: 2, sevenPass: true }, { finished: [2] }),
    );
    await assertSurvivesReload(page, "playing");
    await choose(page, "7H");
    await press(page, "Play 7♥");
    await assertSurvivesReload(page, "playing");
    await choose(page, "9H");
    await press(page, "Give 9♥");
    await assertSurvivesReload(page, "resting");
    await press(page, "Next deal");
    await assertSurvivesReload(page, "playing");

    await sitAt(page, lastCard(1));
    await choose(page, "9H");
    await press(page, "Play 9♥");
    await assertSurvivesReload(page, "over");
    await press(page, "Review", "Next move");
    await assertSurvivesReload(page, "review");
  }));

test("a reload in pass and play comes back covered", () =>
  visit({}, async (page) => {
    await sitAt(page, { ...LINE, passAndPlay: true });
    await assertSurvivesReload(page, "covered");
    await press(page, "Show my cards");
    await page.reload();
    await settled(page);
    assert.deepEqual([await momentOf(page), await cardsIn(page, ".felt")], ["covered", []]);
  }));

test("a game survives closing its tab, and the start of another", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    await press(page, "Hint", "Do it");
    const table = await cardsIn(page, ".felt");
    const tab = await page.context().newPage();
    await tab.goto(new URL("/", page.url()).href);
    await page.close();
    await press(tab, "Return to Battle Line");
    assert.deepEqual(await cardsIn(tab, ".felt"), table);
    await button(tab, "← Games").click();
    await press(tab, "Play Seven Bridge");
    await button(tab, "← Games").click();
    await tab.getByText("Saved games (2)").click();
    await tab.getByRole("button", { name: /^Battle Line in progress/ }).click();
    await settled(tab);
    assert.deepEqual(await cardsIn(tab, ".felt"), table);
  }));

test("a tab never overwrites the moves that another has made, and can take them up", () =>
  visit({}, async (page) => {
    // As in a tab that was asleep, and so was told of no change.
    await page.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    await page.reload();
    await sitAt(page, LINE);
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await press(tab, "Hint", "Do it");
    await press(page, "日本語");
    assert.equal(await momentOf(page), "overtaken");
    await press(page, "このタブで続ける");
    assert.deepEqual(await cardsIn(page, ".felt"), await cardsIn(tab, ".felt"));

    await press(page, "ヒント", "この手にする");
    await tab.getByText("This game has gone on in another tab.").waitFor();
    assert.equal(await tab.locator("[data-playable]").count(), 0);
    await press(tab, "Go on here");
    assert.equal(await revision(tab), 4);
  }));

test("games that ee419da saved open whole", () =>
  visit({}, async (page) => {
    const file = new URL("../../../tests/formats/table-ee419da.json", import.meta.url);
    for (const { key, text, cards, names, moves } of JSON.parse(readFileSync(file, "utf8"))) {
      await page.evaluate((kept) => localStorage.setItem(kept.key, kept.text), { key, text });
      await page.goto(new URL(`/#play/${JSON.parse(text).id}`, page.url()).href);
      await page.locator(`.felt[data-revision="${moves}"]`).waitFor();
      if ((await momentOf(page)) === "covered") await press(page, "Show my cards");
      assert.deepEqual((await cardsIn(page, ".hand")).sort(), cards);
      assert.deepEqual((await page.locator(".nameplate b").allTextContents()).sort(), names);
      assert.equal(await page.locator(".tools [aria-disabled=false]:text('Undo')").count(), 1);
    }
  }));

test("all of a Scout's three cards are marked, through a reload", () =>
  visit({}, async (page) => {
    const hands = [pile("SCOUT G1 G2 G3 G4 G5 G6"), pile("Y1")];
    const position = { hands, stock: pile("R1 R2 R3") };
    await sitAt(page, { game: "battle_line_tactics", players: 2, position });
    await choose(page, "SCOUT");
    await press(page, "Use Scout", "Draw a troop", "Draw a troop", "Draw a troop");
    await page.reload();
    await settled(page);
    assert.deepEqual(await cardsIn(page, ".hand [data-fresh]"), ["R1", "R2", "R3"]);
  }));

test("a downloaded record opens with its players' names", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    await open(page, Buffer.from(JSON.stringify((await verifiedRecord(page)).record)));
    assert.deepEqual(await page.locator(".nameplate b").allTextContents(), ["Bot 1", "Guest"]);
  }));

test("a deal's last move stays with its result, and the score sheet keeps the deal", () =>
  visit({}, async (page) => {
    await sitAt(page, lastCard(2));
    await choose(page, "9H");
    await press(page, "Play 9♥");
    assert.deepEqual(await cardsIn(page, ".last-move"), ["9H"]);
    assert.equal(await page.locator(".result tbody td p").count(), 3);
    await press(page, "Next deal", "Game", "Resign");
    await button(page, "Give up the match as Guest").click();
    await page.locator('[data-moment="over"]').waitFor();
    await press(page, "Scores");
    const rows = await page.locator(".score-sheet tbody tr").allInnerTexts();
    assert.equal(rows.length, 2);
    assert.match(rows[0] ?? "", /Deal 1\s+\+1\D+0\D+\+2/);
    assert.match(
      await page.locator(".dock .standings li").last().innerText(),
      /Guest[\s\S]*resigned/,
    );
  }));

async function open(page: Page, buffer: Buffer): Promise<void> {
  await page.goto(new URL("/#games", page.url()).href);
  await page.getByLabel("Open a record").setInputFiles({ name: "game.json", mimeType: "", buffer });
  await page.locator(".play[data-busy=false], .failure").waitFor();
}

const RECORD = { version: 1, game: "battle_line", seed: 7 };

test("a record is opened as editors save it, and stepped through", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    const [card] = await cardsIn(page, ".hand");
    const moves = [`play ${card} 2`, "1: resign"];
    const text = `\ufeff${JSON.stringify({ ...RECORD, version: 2, moves }, null, 1)}`.replaceAll(
      "\n",
      "\r\n",
    );
    // 対局 in EUC-JP, with a word processor's quotes around it.
    const eucJp = text.replace("\ufeff{", '{"matchId": \xa1\xc8\xc2\xd0\xb6\xc9\xa1\xc9,');
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(text, "utf16le"),
      Buffer.from(eucJp, "latin1"),
    ]) {
      await open(page, bytes);
      assert.deepEqual(await cardsIn(page, ".flags"), []);
      await press(page, "To the end");
      assert.match(
        await page.locator(".prompt").innerText(),
        /Player 1 wins, because Player 2 resigned/,
      );
      await press(page, "Previous move");
      assert.deepEqual([await revision(page), await cardsIn(page, ".flags")], [1, [card]]);
    }
  }));

test("a bad record says what is wrong with it", () =>
  visit({ failedRequests: true }, async (page) => {
    const faults: [string, RegExp][] = [
      ["", /game\.json is not a game record/],
      [JSON.stringify({ ...RECORD, mooves: [] }), /mooves/],
      [JSON.stringify({ ...RECORD, game: "chess" }), /chess/],
      [JSON.stringify({ ...RECORD, moves: ["pass"] }), /move 1 is refused: .+/],
    ];
    for (const [text, cause] of faults) {
      await open(page, Buffer.from(text));
      await page.locator(".notice").filter({ hasText: cause }).waitFor();
    }
    assert.equal(await momentOf(page), "review");
  }));
