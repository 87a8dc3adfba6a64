import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { playUntil, sitAt } from "./support/autoplay.ts";
import { visitor } from "./support/browser.ts";
import { cardsIn, choose, momentOf, press, settled } from "./support/player.ts";
import { daifugo, LINE } from "./support/tables.ts";

const visit = visitor();

/** Which of these cards any pane names, as a picture, in JSON or in notation, in any of its calls. */
async function shownOf(page: Page, cards: string[]): Promise<string[]> {
  const seen = [await page.locator(".felt").innerHTML()];
  for (const pane of ["Moves", "Scores", "Game", "API"]) {
    await press(page, pane);
    seen.push(await page.locator(".pane").innerText());
  }
  // The listing names the special cards of every game, whoever holds them.
  for (const call of await page.locator(".calls button", { hasNotText: "ListGames" }).all()) {
    await call.click();
    seen.push(await page.locator(".pane").innerText());
  }
  const text = seen.join("\n");
  return cards.filter((card) => new RegExp(`[" ]${card}[" ]`).test(text));
}

test("no hand is on screen between two turns, and only one's own during a turn", () =>
  visit({}, async (page) => {
    await sitAt(page, { ...LINE, passAndPlay: true });
    assert.deepEqual(await cardsIn(page, ".felt"), []);
    await press(page, "Show my cards");
    const [played, ...kept] = (await cardsIn(page, ".hand")) as string[];
    assert.deepEqual(await shownOf(page, kept), kept);
    await page.getByLabel("A move in notation").fill(`play ${kept[0]} 1`);
    await playUntil(page, '[data-stage="covered"]');
    assert.equal(await page.locator(".announcement").innerText(), "Hand the device to Player 2.");
    assert.deepEqual(await cardsIn(page, ".felt"), [played]);
    assert.equal(await page.getByLabel("A move in notation").inputValue(), "");
    assert.deepEqual(await shownOf(page, kept), []);
    await press(page, "Show my cards");
    assert.deepEqual(await shownOf(page, kept), []);
  }));

test("a gift is marked for its receiver, and hidden from the third player through an undo", () =>
  visit({}, async (page) => {
    const rules = { sevenPass: true, eightCut: true };
    const table = daifugo(["7H JK 4C", "5D 6D", "8S 9S 10S"], rules);
    await sitAt(page, { ...table, passAndPlay: true });
    await press(page, "Show my cards");
    await choose(page, "7H");
    await press(page, "Play 7♥");
    assert.match(await page.locator(".prompt").innerText(), /Player 2/);
    await choose(page, "JK");
    await press(page, "Give Joker", "Show my cards");
    assert.deepEqual(await cardsIn(page, ".hand [data-fresh]"), ["JK"]);
    await press(page, "Pass", "Show my cards");
    await choose(page, "8S");
    await press(page, "Play 8♠", "Undo");
    assert.deepEqual(await cardsIn(page, ".hand"), ["8S", "9S", "10S"]);
    assert.deepEqual(await shownOf(page, ["JK", "4C", "5D", "9S"]), ["9S"]);
  }));

test("whoever ends a deal and is first to act in the next gets a cover too", () =>
  visit({}, async (page) => {
    // Under gekokujō the last deal's loser ends this one by going out.
    const position = { previousOrder: [1, 2, 0], deal: 1 };
    const table = daifugo(
      ["9H", "4D 6D", "5C 7C"],
      { gekokujo: true, automaticTribute: true },
      position,
    );
    await sitAt(page, { ...table, passAndPlay: true });
    await press(page, "Show my cards");
    await choose(page, "9H");
    await press(page, "Play 9♥", "API");
    assert.equal(await momentOf(page), "resting");
    // The answer to the move has the mover's next hand.
    assert.deepEqual(await page.locator(".calls button").allInnerTexts(), ["ListGames", "GetView"]);
    assert.deepEqual(JSON.parse(await page.locator(".response pre").innerText()).views, []);
    assert.deepEqual(await cardsIn(page, ".hand"), []);
    await press(page, "Next deal");
    assert.equal(await page.locator(".announcement").innerText(), "Hand the device to Player 1.");
    await press(page, "Show my cards");
    await settled(page);
    assert.ok((await cardsIn(page, ".hand")).length > 10);
  }));
