import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page, Route } from "playwright-core";
import { visitor } from "./support/browser.ts";
import {
  cardsIn,
  choose,
  logOf,
  pile,
  playUntil,
  press,
  revision,
  settled,
  startAt,
  startGame,
  tap,
} from "./support/player.ts";
import { run } from "./support/records.ts";

const visit = visitor();

async function playOneCard(page: Page): Promise<void> {
  await tap(page, ".hand [data-playable]");
  await page.locator(".flags [data-legal]").first().click();
}

/** Holds back the next call of a method; the result lets it through. */
async function holdBack(page: Page, method: string, trigger: () => Promise<void>) {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => {
    hold = resolve;
  });
  await page.route(`**/${method}`, (route) => hold(route), { times: 1 });
  await trigger();
  const route = await held;
  return async () => route.fulfill({ response: await route.fetch() });
}

test("one click from the first screen starts a game", () =>
  visit({}, async (page) => {
    await press(page, "Play Battle Line");
    assert.equal((await cardsIn(page, ".hand")).length, 6);
    assert.equal(await page.locator(".flag").count(), 7);
  }));

test("an illegal attempt shows the referee's reason, in the page's language", () =>
  visit({ failedRequests: true }, async (page) => {
    const hands = [pile("4C 9H"), pile("5D 6D"), pile("KD")];
    await startAt(page, "daifugo", {}, { hands, trick: { cards: ["8S"], player: 2 } });
    assert.deepEqual(await cardsIn(page, ".hand [data-playable]"), ["9H"]);
    await choose(page, "4C");
    await press(page, "Play");
    assert.match(await page.locator(".refusal").innerText(), /4♣ does not beat 8♠[\s\S]*TOO_WEAK/);
    await press(page, "日本語");
    await press(page, "出す");
    assert.match(await page.locator(".refusal").innerText(), /4♣.*[ぁ-ん][\s\S]*TOO_WEAK/);
    assert.equal(await page.locator("html").getAttribute("lang"), "ja");
    assert.equal(await revision(page), 0);
  }));

test("a hint can be played, and undo takes it back with the computer's answer", () =>
  visit({}, async (page) => {
    await startGame(page, "battle_line", { seed: 7 });
    const hand = await cardsIn(page, ".hand");
    await press(page, "Hint");
    const [, card, flag] =
      `${await page.locator("[data-hinted]").getAttribute("data-legal")}`.split(" ");
    assert.deepEqual(await cardsIn(page, ".hand [aria-pressed=true]"), [card]);
    await press(page, "Do it");
    assert.deepEqual(await cardsIn(page, `.flag:nth-child(${Number(flag) + 1}) .near`), [card]);
    assert.equal(await revision(page), 2);
    await press(page, "Undo");
    assert.deepEqual(await cardsIn(page, ".hand"), hand);
    assert.deepEqual(await cardsIn(page, ".flags"), []);
    assert.deepEqual(await logOf(page), ["You went first."]);
  }));

test("a computer's late answer lands neither after an undo nor in a new game", () =>
  visit({}, async (page) => {
    await startGame(page, "battle_line", { seed: 7 });
    const interruptions = [
      () => press(page, "Undo"),
      async () => {
        await page.getByRole("button", { name: "Games" }).click();
        await press(page, "Play Battle Line");
      },
    ];
    let applied = 0;
    page.on("request", (request) => {
      applied += Number(request.url().endsWith("/ApplyMove"));
    });
    for (const interrupt of interruptions) {
      const release = await holdBack(page, "SuggestMove", () => playOneCard(page));
      await interrupt();
      await release();
      await press(page, "Hint");
      assert.equal(await revision(page), 0);
      await page.locator(".hand [aria-pressed=true]").click();
    }
    assert.equal(applied, interruptions.length);
  }));

test("a lost connection shows a message and loses nothing, and nor does a reload", () =>
  visit({ failedRequests: true }, async (page) => {
    await startGame(page, "battle_line", { seed: 7 });
    for (const [turn, method] of ["ApplyMove", "GetView", "SuggestMove"].entries()) {
      await page.route(`**/${method}`, (route) => route.abort());
      await playOneCard(page);
      assert.match(await page.getByRole("alert").innerText(), /cannot be reached/);
      await page.unrouteAll();
      await press(page, "Try again");
      assert.equal(await revision(page), 2 * turn + 2);
    }
    const before = [await logOf(page), await cardsIn(page, ".felt")];
    await page.reload();
    await settled(page);
    assert.deepEqual([await logOf(page), await cardsIn(page, ".felt")], before);
  }));

test("pass and play shows no hand between two players' turns", () =>
  visit({}, async (page) => {
    await startGame(page, "battle_line", { seed: 7, radios: ["Pass and play"] });
    assert.deepEqual(await cardsIn(page, ".felt"), []);
    await press(page, "Show my cards");
    const [played, ...kept] = await cardsIn(page, ".hand");
    await playUntil(page, '[data-moment="covered"]');
    assert.equal(await page.locator(".prompt").innerText(), "Hand the device to Player 1.");
    assert.deepEqual(await cardsIn(page, ".felt"), [played]);
    await press(page, "Developer");
    assert.deepEqual(await page.locator(".calls button").allTextContents(), ["GetView"]);
    await press(page, "Show my cards");
    const everything = await page.locator("main").innerHTML();
    assert.deepEqual(
      kept.filter((card) => everything.includes(`"${card}"`)),
      [],
    );
    assert.equal((await cardsIn(page, ".hand")).length, 6);
  }));

test("each copied curl command gets the answer that the table got", () =>
  visit({}, async (page) => {
    await startGame(page, "battle_line", { seed: 7 });
    await press(page, "Developer");
    const checked = new Set<string>();
    const checkNewCalls = async () => {
      for (const call of await page.locator(".calls button").all()) {
        const method = await call.innerText();
        if (checked.has(method)) continue;
        checked.add(method);
        await call.click();
        const shown = JSON.parse(await page.locator(".response pre").innerText());
        assert.deepEqual(await runCopiedCurl(page), shown, method);
      }
    };
    await checkNewCalls();
    await playOneCard(page);
    await settled(page);
    await press(page, "Undo");
    await checkNewCalls();
    assert.deepEqual([...checked].sort(), [
      "ApplyMove",
      "GetView",
      "LegalMoves",
      "ListGames",
      "NewGame",
      "Replay",
      "SuggestMove",
    ]);
  }));

test("quotes, Japanese and markup in a typed move stay text, on the page and in the shell", () =>
  visit({ failedRequests: true }, async (page) => {
    await startGame(page, "battle_line", { seed: 7 });
    await press(page, "Developer");
    await page.getByLabel("A move in notation").fill(`play '"<i>$X\\札 3`);
    await press(page, "Send");
    const reason = await page.locator(".refusal span").innerText();
    assert.match(reason, /<i>\$X.*札/i);
    assert.equal(await page.locator("main i").count(), 0);
    assert.equal((await runCopiedCurl(page)).error.message, reason);
  }));

async function runCopiedCurl(page: Page) {
  await page.getByRole("button", { name: "Copy as curl" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  return JSON.parse((await run("sh", ["-c", command])).stdout);
}
