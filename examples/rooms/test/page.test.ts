// The page in Chromium at a phone's size. Each player has a browser context of their own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { chromium } from "playwright-core";
import { inPage, playUntil, textOf } from "../../../clients/web/tests/support/autoplay.ts";
import { BackEnd, unreliableReferee, verify } from "./support.ts";

const referee = await unreliableReferee();
const backEnd = await new BackEnd().start({ REFEREE_URL: referee.url });
const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
after(() => Promise.all([browser.close(), backEnd.stop(), referee.close()]));

const faults = [];
afterEach(() => assert.deepEqual(faults.splice(0), []));

async function phone(locale) {
  const viewport = { width: 375, height: 667 };
  const context = await browser.newContext({ viewport, locale, reducedMotion: "reduce" });
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.setDefaultTimeout(90_000);
  await context.addInitScript(`addEventListener("DOMContentLoaded", () =>
    document.documentElement.style.setProperty("--cardrules-pace", "0s"))`);
  return context.newPage();
}

// The same two throughout, since a new context costs seconds.
const aki = await phone("en-GB");
let ben = await phone("ja-JP");

async function enter(page, name) {
  await page.waitForSelector(".door");
  await page.fill("[name=name]", name);
  await page.click("form .primary");
  await page.waitForSelector(".lobby");
}

/** Seats Aki and Ben in a new room, and deals. Gives a third member, who watches. */
async function dealt(settings, at = backEnd) {
  const computer = { budget: 1, seconds: 0 };
  const [maker] = await at.gather({ turnSeconds: 600, computer, ...settings }, "Maker");
  const { code } = maker.pass;
  await maker.ask({ type: "quit" }, "goodbye");
  await aki.goto(`${at.url}#${code}`);
  await enter(aki, "Aki");
  await ben.goto(`${at.url}#${code}`);
  await enter(ben, "ベン");
  await aki.click(".lobby .primary");
  for (const page of [aki, ben]) await page.waitForSelector(".felt");
  await maker.enter({ type: "join", code, name: "Watcher" });
  await maker.until(() => maker.table);
  return maker;
}

const TABLES = {
  battle_line: { players: 2 },
  battle_line_tactics: { players: 2 },
  seven_bridge: { players: 3, options: { reshuffles: 0 } },
  daifugo: { players: 4, preset: "local" },
  yubokumin: { players: 4 },
  hearts: { players: 4 },
};

test("every game that the referee lists is played here", async () => {
  const games = await (await fetch(new URL("games", backEnd.url))).json();
  assert.deepEqual(games.map(({ id }) => id).sort(), Object.keys(TABLES).sort());
});

for (const [game, settings] of Object.entries(TABLES)) {
  test(`two browsers tap their way through ${game}`, async () => {
    const watcher = await dealt({ game, ...settings });
    watcher.socket.terminate();
    await Promise.all([playUntil(aki), playUntil(ben)]);
    assert.doesNotMatch((await textOf(ben, ".felt")).replaceAll("Aki", ""), /[a-z]{3}/);
    await watcher.reconnect();
    const record = await watcher.record(1);
    assert.equal(await textOf(aki, ".prompt"), watcher.table.position.facts.result);
    assert.match(verify(record).output, /finished/);
    assert.doesNotMatch(record.moves.join(), /timeout/);
  });
}

test("from the form to a second deal, through a closed tab", async () => {
  await aki.goto(`${backEnd.url}`);
  await aki.selectOption("[name=game]", "daifugo");
  await aki.selectOption("[name=preset]", "local");
  await aki.selectOption("[name=players]", "2");
  await aki.fill("[name=turnSeconds]", "600");
  for (const option of ["aceGuard", "fiveSkip"]) {
    await aki.click(`details:has([name=${option}]):not([open]) summary`);
    await aki.check(`[name=${option}]`);
    await aki.click("details[open] summary");
  }
  await aki.fill("[name=name]", " ");
  await aki.click("form .primary");
  await aki.getByText("Type a name of 1 to 20 characters.").waitFor();
  await enter(aki, "<b>Aki</b>");
  const link = await aki.inputValue(".lobby input");
  await ben.goto(link);
  await enter(ben, "Ben");
  await aki.click(".lobby .primary");

  await ben.waitForSelector(".hand .card");
  assert.match(await textOf(aki, "h1"), /Daifugō.*You are <b>Aki<\/b>/);
  for (const page of [aki, ben]) await page.locator(".clock", { hasText: /\d:\d\d/ }).waitFor();
  await aki.getByText("How to play").click();
  const rules = await aki.locator("section:has(h2:text('In this room'))").innerText();
  for (const name of [/ace guard/i, /skip/i, /Miyako-ochi/]) assert.match(rules, name);
  await aki.getByText("How to play").click();

  await Promise.all([aki, ben].map((page) => playUntil(page, '[data-revision="2"]')));
  const seen = async (page) => [await textOf(page, ".hand"), await textOf(page, ".log")];
  const before = await seen(ben);
  assert.match(before[1], /\p{Script=Hiragana}/u);
  await ben.close();
  ben = await ben.context().newPage();
  await aki.locator(".people li", { hasText: "away" }).waitFor({ state: "attached" });
  await ben.goto(`${backEnd.url}`);
  await ben.click(`nav [href="${new URL(link).hash}"]`);
  await ben.waitForSelector(".hand .card");
  assert.deepEqual(await seen(ben), before);

  const commitment = await textOf(aki, "code");
  ben.on("dialog", (dialog) => dialog.accept());
  await ben.getByRole("button", { name: "部屋" }).click();
  await ben.getByText("退出").click();
  await aki.getByText("Deal again").click();
  await aki.locator(".seat", { hasText: "CPU 1" }).waitFor();
  await aki.getByRole("button", { name: "Room" }).click();
  await aki.click("aside summary");
  assert.equal((await aki.locator("code").allTextContents()).indexOf(commitment), 0);
  const [file] = await Promise.all([
    aki.waitForEvent("download"),
    aki.getByText("Save").first().click(),
  ]);
  assert.equal(JSON.parse(readFileSync(await file.path(), "utf8")).commitment, commitment);

  await aki.getByText("日本語").click();
  await aki.locator(".prompt", { hasText: /[ぁ-ん]/ }).waitFor({ state: "attached" });
  await aki.getByText("English").click();
});

test("a double tap on draw does nothing more", async () => {
  const watcher = await dealt({ game: "seven_bridge", players: 2 });
  const page = [aki, ben][watcher.table.status.playersToAct[0]];
  const box = await page.locator('.actions [data-legal="draw"]').boundingBox();
  // The second tap comes as soon as the draw is shown, however slow the machine is.
  await inPage(
    page,
    async ({ x, y, width, height }) => {
      const root = document.querySelector("cardrules-table").shadowRoot;
      const tap = () => root.elementFromPoint(x + width / 2, y + height / 2).click();
      tap();
      tap();
      while (!root.querySelector('[data-revision="1"]')) await new Promise(requestAnimationFrame);
      tap();
    },
    box,
  );
  await page.waitForSelector(".hand [data-playable]");
  // Any move that was sent is ahead of this in the room's queue.
  await watcher.ask({ type: "deal" });
  assert.equal(watcher.table.status.revision, 1);
  assert.equal(watcher.all("clocks").filter(({ clocks }) => clocks[0]?.held).length, 1);
});

test("while the referee hangs, the page says so, the clock stops and a reload works", async (t) => {
  const impatient = await new BackEnd().start({ REFEREE_URL: referee.url, REFEREE_SECONDS: "12" });
  t.after(() => impatient.stop());
  const watcher = await dealt({ game: "seven_bridge", players: 2 }, impatient);
  const page = [aki, ben][watcher.table.status.playersToAct[0]];
  referee.hangs = true;
  await page.click('.actions [data-legal="draw"]');
  for (const each of [aki, ben])
    await each.getByText(/Waiting for the referee|審判の応答を/).waitFor();
  const clock = () => watcher.all("clocks").at(-1).clocks[0];
  const stopped = clock();
  await page.reload();
  await page.waitForSelector(".hand .card");
  const meanwhile = watcher.all("clocks").filter(({ clocks }) => clocks[0]?.held);
  assert.deepEqual(
    meanwhile.map(({ clocks }) => clocks[0]),
    [stopped, stopped],
  );
  await watcher.until(() => !clock().held);
  assert.ok(clock().secondsLeft > stopped.secondsLeft);
  referee.hangs = false;
  await page.click('.actions [data-legal="draw"]');
  await watcher.until(() => watcher.table.status.revision === 1);
});
