import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import {
  atOnce,
  button,
  cardsIn,
  choose,
  momentOf,
  press,
  revision,
  settled,
} from "./support/player.ts";
import { pile } from "./support/saved.ts";
import { daifugo, LINE, lastCard, TO_BEAT } from "./support/tables.ts";

const visit = visitor();

async function pointOn(target: Locator): Promise<[x: number, y: number]> {
  const box = await target.boundingBox();
  return [(box?.x ?? 0) + 14, (box?.y ?? 0) + 12];
}

/** Taps each of these the moment that it is there, awake or not. */
async function rush(page: Page, ...targets: Locator[]): Promise<void> {
  await atOnce(page, async () => {
    for (const target of targets) {
      await page.touchscreen.tap(...(await pointOn(target)));
      await settled(page);
    }
  });
}

async function doubleTap(page: Page, target: Locator, between = () => settled(page)) {
  const point = await pointOn(target);
  await atOnce(page, async () => {
    await page.touchscreen.tap(...point);
    await between();
    await page.touchscreen.tap(...point);
    await between();
  });
}

const card = (page: Page, name: string) => page.locator(`.hand [data-card="${name}"]`);

for (const by of ["finger", "key"] as const) {
  test(`a second press by ${by} uncovers nothing, and dismisses no result`, () =>
    visit(PHONE, async (page) => {
      const pressTwice = (first: string, second: string) =>
        by === "finger"
          ? rush(page, button(page, first), button(page, second))
          : atOnce(page, async () => {
              await button(page, first).press("Enter");
              await button(page, second).and(page.locator(":focus")).waitFor();
              await page.keyboard.press("Enter");
              await settled(page);
            });
      await page.clock.install();
      await sitAt(page, { ...TO_BEAT, passAndPlay: true });
      await press(page, "Show my cards");
      await pressTwice("Pass", "Show my cards");
      assert.equal(await momentOf(page), "covered");

      await sitAt(page, lastCard(2));
      await choose(page, "9H");
      await pressTwice("Play 9♥", "Next deal");
      assert.equal(await momentOf(page), "resting");

      await sitAt(page, lastCard(1));
      await choose(page, "9H");
      await pressTwice("Play 9♥", "Play again");
      assert.deepEqual([await momentOf(page), await revision(page)], ["over", 1]);

      await press(page, "Play again");
      assert.equal(await momentOf(page), "playing");
    }));
}

test("a double tap makes one move: on a deck, on a pass, and on a tactic's target none", () =>
  visit(PHONE, async (page) => {
    await page.clock.install();
    const tactics = (hand: string) => ({
      game: "battle_line_tactics",
      players: 2,
      position: { hands: [pile(hand), pile("Y1")], flags: [{ sides: [pile("R7"), pile("B9")] }] },
    });
    await sitAt(page, tactics("SCOUT G1"));
    await choose(page, "SCOUT");
    await press(page, "Use Scout");
    await doubleTap(page, button(page, "Draw a troop"));
    assert.equal(await revision(page), 2);

    await sitAt(page, tactics("REDEPLOY G1"));
    await choose(page, "REDEPLOY");
    await rush(page, page.locator(".target[data-playable]"), page.locator(".near").nth(1));
    assert.equal(await revision(page), 0);

    const trick = { cards: ["8S"], player: 2 };
    await sitAt(page, daifugo(["4C 5C", "9D 3D", "KD 3S"], {}, { trick }));
    await doubleTap(page, button(page, "Pass"));
    assert.equal(await revision(page), 3);
  }));

test("no choice of cards moves the hand or the board, and a new button takes no tap at once", () =>
  visit(PHONE, async (page) => {
    await page.clock.install();
    const places = () =>
      page
        .locator(".hand button, .meld, .deck, .actions")
        .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
    const jokers = daifugo(["JK JK QS QH KS 4C", "5D", "6D"], { jokers: 2, wildJokers: true });
    await sitAt(page, jokers);
    const before = await places();
    for (const name of ["JK", "JK", "QS", "QH"]) {
      await choose(page, name);
      assert.deepEqual(await places(), before, name);
    }

    const melds = [{ owner: 0, cards: ["4H", "5H", "6H"] }];
    const position = { hands: [pile("JK KC 2S"), pile("3C")], melds, phase: "PHASE_PLAY" };
    await sitAt(page, { game: "seven_bridge", players: 2, rules: { jokers: 1 }, position });
    await doubleTap(page, card(page, "JK"));
    await rush(page, card(page, "JK"), page.locator(".actions [data-move]").first());
    assert.deepEqual(
      [await revision(page), await cardsIn(page, ".hand [aria-pressed=true]")],
      [0, ["JK"]],
    );
  }));

test("a double tap on Undo takes back one turn, which Redo brings back", () =>
  visit(PHONE, async (page) => {
    await page.clock.install();
    await sitAt(page, LINE);
    await press(page, "Hint", "Do it", "Hint", "Do it");
    const table = await cardsIn(page, ".felt");
    await doubleTap(page, button(page, "Undo"));
    assert.equal(await revision(page), 2);
    await page.clock.runFor(1000);
    await press(page, "Undo", "Redo");
    await page.clock.runFor(1000);
    await press(page, "Redo");
    assert.deepEqual(await cardsIn(page, ".felt"), table);
    await press(page, "Undo", "Hint", "Do it");
    assert.equal(await button(page, "Redo").isDisabled(), true);
  }));

test("the second half of a double tap on Set up presses nothing in the form", () =>
  visit(PHONE, async (page) => {
    await page.clock.install();
    const setUp = button(page, "Set up Battle Line");
    const start = page.locator("dialog [type=submit]");
    await setUp.click();
    const { x = 0, y = 0, width = 0 } = (await start.boundingBox()) ?? {};
    await page.keyboard.press("Escape");
    await start.waitFor({ state: "detached" });
    // Closing the form has stored its draft. From here on, only a press in the form would.
    await page.evaluate(() => localStorage.removeItem("cardrules.setup.battle_line"));
    // Puts the button just where Start will come.
    await setUp.evaluate(({ style }, css) => Object.assign(style, css), {
      position: "fixed",
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      zIndex: "9",
    });
    await doubleTap(page, setUp, () => start.waitFor());
    assert.equal(await page.locator(".play, [data-busy=true]").count(), 0);
    assert.equal(
      await page.evaluate(() => localStorage.getItem("cardrules.setup.battle_line")),
      null,
    );
  }));
