import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { button, choose, momentOf, press, revision, settled } from "./support/player.ts";
import { lastCard, TO_BEAT } from "./support/tables.ts";

const visit = visitor();

/**
 * Taps the next button that takes this one's place, the moment that it appears. The page's clock
 * stands still meanwhile, so the second tap is as quick on a slow machine.
 */
async function tapTwice(page: Page, first: string, second: string, by: "finger" | "key") {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const name of [first, second]) {
    await button(page, name).waitFor();
    if (by === "key") {
      if (name === first) await button(page, name).focus();
      assert.equal(await page.locator(":focus").textContent(), name);
      await page.keyboard.press("Enter");
    } else {
      const box = await button(page, name).boundingBox();
      await page.touchscreen.tap((box?.x ?? 0) + 20, (box?.y ?? 0) + 4);
    }
    await settled(page);
  }
  await page.clock.resume();
}

for (const by of ["finger", "key"] as const) {
  test(`a second press by ${by} uncovers nothing, and dismisses no result`, () =>
    visit(PHONE, async (page) => {
      await page.clock.install();
      await sitAt(page, { ...TO_BEAT, passAndPlay: true });
      await press(page, "Show my cards");
      await tapTwice(page, "Pass", "Show my cards", by);
      assert.equal(await momentOf(page), "covered");

      await sitAt(page, lastCard(2));
      await choose(page, "9H");
      await tapTwice(page, "Play", "Next deal", by);
      assert.equal(await momentOf(page), "resting");

      await sitAt(page, lastCard(1));
      await choose(page, "9H");
      await tapTwice(page, "Play", "Play again", by);
      assert.deepEqual([await momentOf(page), await revision(page)], ["over", 1]);

      await press(page, "Play again");
      assert.equal(await momentOf(page), "playing");
    }));
}

test("a double tap on a deck draws one card", () =>
  visit(PHONE, async (page) => {
    await page.clock.install();
    const hands = [{ cards: ["SCOUT", "G1"] }, { cards: ["Y1"] }];
    await sitAt(page, { game: "battle_line_tactics", players: 2, position: { hands } });
    await choose(page, "SCOUT");
    await press(page, "Play Scout");
    await tapTwice(page, "Draw a troop", "Draw a troop", "finger");
    assert.equal(await revision(page), 2);
  }));
