import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { sitAt } from "./support/autoplay.ts";
import { visitor } from "./support/browser.ts";
import { FULLEST } from "./support/fullest.ts";
import { cardsIn, choose, openSetup, press, settled } from "./support/player.ts";
import { pile } from "./support/saved.ts";

const visit = visitor();

const focused = (page: Page) => page.locator("button:focus").getAttribute("aria-label");

async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await page.keyboard.press(name);
    await settled(page);
  }
}

test("a game is started and played with the keyboard alone", () =>
  visit({}, async (page) => {
    await page.locator(".tile").first().waitFor();
    for (let stop = 0; stop < 5; stop++) await page.keyboard.press("Tab");
    assert.equal(await focused(page), "Play Battle Line");
    await keys(page, "Enter");
    const [, second] = await cardsIn(page, ".hand");
    await keys(page, "ArrowRight", "Space", "ArrowRight");
    assert.match(`${await focused(page)}`, /^Flag 1\. Guest: no cards/);
    await keys(page, "Enter");
    assert.deepEqual(await cardsIn(page, ".flag:nth-child(2) .near"), [second]);
    assert.match(await page.getByRole("log").innerText(), /^Bot 1 plays/);
    await keys(page, "Space", "Escape");
    assert.deepEqual(await cardsIn(page, ".hand [aria-pressed=true]"), []);
  }));

test("the focus follows a Redeploy to its flag, and returns to the hand after a flip", () =>
  visit({ settings: { pace: "fast" } }, async (page) => {
    await sitAt(page, {
      game: "battle_line_tactics",
      players: 2,
      position: {
        hands: [pile("REDEPLOY G1"), pile("Y1 Y2")],
        flags: [{ sides: [pile("R7"), pile("B9")] }],
      },
    });
    await choose(page, "REDEPLOY");
    await page.locator(".target[data-playable]").focus();
    await keys(page, "Enter");
    assert.equal(await page.locator("[data-move]:focus").count(), 1);

    const cells = [
      { x: 0, y: 0, card: "QS", live: true },
      { x: 1, y: 0, card: "5H", live: true },
    ];
    const position = { hands: [pile("KS 2S"), pile("2H")], cells };
    await sitAt(page, { game: "yubokumin", players: 2, position, passAndPlay: true });
    await choose(page, "KS");
    await page.locator('[data-legal="place KS 2,0"]').focus();
    await keys(page, "Enter");
    assert.equal(await focused(page), "2 of hearts");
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

test("axe finds no fault on the first screen, in the form, at any table or in any pane", () =>
  visit({}, async (page) => {
    await page.locator(".tile").first().waitFor();
    assert.deepEqual(await faultsOf(page), []);
    await openSetup(page, "seven_bridge");
    assert.deepEqual(await faultsOf(page), []);
    await page.keyboard.press("Escape");
    for (const table of FULLEST.slice(1)) {
      await sitAt(page, table);
      assert.deepEqual(await faultsOf(page), [], table.game);
    }
    for (const pane of ["Moves", "Scores", "Game", "API"]) {
      await press(page, pane);
      assert.deepEqual(await faultsOf(page), [], pane);
    }
  }));
