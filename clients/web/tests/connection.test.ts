import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import {
  button,
  cardsIn,
  choose,
  holdBack,
  press,
  revision,
  settled,
  tap,
} from "./support/player.ts";
import { daifugo, LINE, TO_BEAT } from "./support/tables.ts";

const visit = visitor();

async function playOneCard(page: Page): Promise<void> {
  await page.locator(".hand [data-playable]").first().click();
  await page.locator(".flags [data-legal]").first().click();
}

test("with 600 ms a call, a card and a flag tapped at once make their move", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    await page.route(
      "**/cardrules.v1.*/*",
      (route) => void setTimeout(() => route.continue(), 600),
    );
    const [card] = await cardsIn(page, ".hand");
    await page.locator(".hand button").first().click();
    await page.locator(".near").nth(3).click({ force: true });
    await page.locator('.felt[data-revision="2"]').waitFor();
    assert.deepEqual(await cardsIn(page, ".flag:nth-child(4) .near"), [card]);
  }));

test("undo takes back a move that is still on its way, and no other", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    await playOneCard(page);
    await settled(page);
    const release = await holdBack(page, "ApplyMove");
    await playOneCard(page);
    await press(page, "Undo");
    release();
    await press(page, "Hint");
    assert.equal(await revision(page), 2);
  }));

test("a computer's late answer lands neither after an undo nor in a new game", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    const interruptions = [
      () => press(page, "Undo"),
      async () => {
        await button(page, "← Games").click();
        await press(page, "Play Battle Line");
      },
    ];
    for (const interrupt of interruptions) {
      const release = await holdBack(page, "SuggestMove");
      await Promise.all([page.waitForRequest("**/SuggestMove"), playOneCard(page)]);
      await interrupt();
      release();
      await press(page, "Hint");
      assert.equal(await revision(page), 0);
      await tap(page, ".hand [aria-pressed=true]");
    }
  }));

test("a lost connection at any call shows a message, and loses nothing", () =>
  visit({ failedRequests: true }, async (page) => {
    await sitAt(page, LINE);
    for (const [turn, method] of ["ApplyMove", "SuggestMove"].entries()) {
      await page.route(`**/${method}`, (route) => route.abort());
      await playOneCard(page);
      await page.getByRole("alert").filter({ hasText: "cannot be reached" }).waitFor();
      await page.unrouteAll();
      await press(page, "Try again");
      assert.equal(await revision(page), 2 * turn + 2);
    }
  }));

test("after a failed move, a new choice drops it, and a foul still warns", () =>
  visit({ failedRequests: true }, async (page) => {
    await sitAt(page, TO_BEAT);
    await page.route("**/cardrules.v1.*/*", (route) => route.fulfill({ status: 500, body: "" }));
    await choose(page, "9H");
    await press(page, "Play 9♥");
    assert.match(await page.getByRole("alert").innerText(), /^The referee could not answer/);
    await choose(page, "4C");
    assert.equal(await button(page, "Try again").count(), 0);

    await page.unrouteAll();
    await sitAt(page, daifugo(["2S", "3D 5D", "4D 6D"], { foulFinish: true }));
    await page.route("**/cardrules.v1.*/*", (route) => route.abort());
    await press(page, "Hint");
    await choose(page, "2S");
    assert.match(await page.locator(".warning").innerText(), /foul/i);
  }));

test("a call that hangs is soon told of, and can be sent again", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    await page.route("**/ApplyMove", () => {}, { times: 1 });
    await playOneCard(page);
    assert.match(await page.getByRole("alert").innerText(), /^Waiting for the referee/);
    await press(page, "Try again");
    assert.equal(await revision(page), 2);
  }));

test("a failed start shows its error where the player is looking", () =>
  visit({ ...PHONE, failedRequests: true }, async (page) => {
    await page.route("**/NewGame", (route) => route.abort());
    await page.locator(".tile .primary").last().click();
    const box = await page.getByRole("alert").boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height <= PHONE.viewport.height);
    await page.unrouteAll();
    await press(page, "Try again");
    assert.notDeepEqual(await cardsIn(page, ".hand"), []);
  }));
