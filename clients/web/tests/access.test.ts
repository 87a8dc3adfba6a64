import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { visitor } from "./support/browser.ts";
import { cardsIn, logOf, openSetup, settled, startGame, tap } from "./support/player.ts";

const visit = visitor();

const focused = (page: Page) => page.evaluate(() => document.activeElement?.ariaLabel ?? "");

async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await page.keyboard.press(name);
    await settled(page);
  }
}

test("a game is started and played with the keyboard alone", () =>
  visit({}, async (page) => {
    await page.locator(".tile").first().waitFor();
    for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
    assert.equal(await focused(page), "Play Battle Line");
    await keys(page, "Enter");
    for (const flag of [1, 2]) {
      const [, second] = await cardsIn(page, ".hand");
      // Tab comes back to the flag that it left.
      await keys(page, "ArrowRight", "Space", "Shift+Tab", "ArrowRight");
      assert.match(await focused(page), new RegExp(`^Flag ${flag}\\. You: no cards`));
      await keys(page, "Enter");
      assert.deepEqual(await cardsIn(page, `.flag:nth-child(${flag + 1}) .near`), [second]);
    }
    assert.equal(await page.locator(".spoken").textContent(), (await logOf(page)).at(-1));
    await keys(page, "Space", "Escape");
    assert.deepEqual(await cardsIn(page, ".hand [aria-pressed=true]"), []);
  }));

async function faultsOf(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const options = {
    resultTypes: ["violations"],
    // It takes the two corners of a card's picture, such as "5 5", for its button's label.
    rules: { "label-content-name-mismatch": { enabled: false } },
  };
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

test("axe finds no fault on the first screen, in the form or at any table", () =>
  visit({}, async (page) => {
    await page.locator(".tile").first().waitFor();
    assert.deepEqual(await faultsOf(page), []);
    await openSetup(page, "seven_bridge");
    assert.deepEqual(await faultsOf(page), []);
    await page.keyboard.press("Escape");
    for (const game of ["battle_line_tactics", "seven_bridge", "daifugo", "yubokumin"]) {
      await startGame(page, game, { seed: 1 });
      assert.deepEqual(await faultsOf(page), [], game);
      await page.goBack();
    }
  }));

test("cards move unless the reader prefers reduced motion", () =>
  visit({ settings: { pace: "fast" } }, async (page) => {
    await startGame(page, "battle_line", { seed: 7 });
    await tap(page, ".hand button");
    await tap(page, ".flags [data-legal]");
    const duration = () =>
      page
        .locator(".laid")
        .first()
        .evaluate((card) => getComputedStyle(card).animationDuration);
    assert.notEqual(await duration(), "0s");
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.equal(await duration(), "0s");
  }));
