import assert from "node:assert/strict";
import type { Page } from "playwright-core";

export interface Start {
  seed: number;
  /** The labels of radio buttons: a preset, a number of players, pass and play. */
  radios?: string[];
  options?: Record<string, boolean | number | string>;
}

export async function openSetup(page: Page, game: string): Promise<void> {
  await page.locator(`[data-game="${game}"] button`).last().click();
}

export async function startGame(
  page: Page,
  game: string,
  { seed, radios = [], options = {} }: Start,
) {
  await openSetup(page, game);
  for (const name of radios) await page.getByRole("radio", { name, exact: true }).check();
  for (const [name, value] of Object.entries(options)) {
    const control = page.locator(`dialog [name="${name}"]`);
    await (typeof value === "boolean" ? control.setChecked(value) : control.fill(`${value}`));
  }
  await page.locator("#seed").fill(`${seed}`);
  await page.locator("dialog [type=submit]").click();
  await settled(page);
}

/** Opens a game at a position, the way a reload of the tab does. */
export async function startAt(
  page: Page,
  game: string,
  rules: object,
  position: object,
  passAndPlay = false,
) {
  const key = game.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const record = { version: 1, game, rules: { [key]: rules }, position: { [key]: position } };
  const saved = JSON.stringify({ record, passAndPlay, steps: [{ events: [] }] });
  await page.locator(".tile").first().waitFor();
  await page.evaluate((text) => sessionStorage.setItem("cardrules.match", text), saved);
  await page.evaluate(() => location.assign("#play"));
  await settled(page);
}

export const pile = (cards: string) => ({ cards: cards.split(" ") });

export async function choose(page: Page, ...cards: string[]): Promise<void> {
  for (const card of cards) {
    await tap(page, `.hand [aria-pressed=false]:has([data-card="${card}"])`);
  }
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export function logOf(page: Page): Promise<string[]> {
  return page.locator(".log p").allTextContents();
}

/** Waits until the table waits for a person. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector(".felt[data-busy=false]") !== null);
}

export async function revision(page: Page): Promise<number> {
  return Number(await page.locator(".felt").getAttribute("data-revision"));
}

export function cardsIn(page: Page, selector: string): Promise<(string | undefined)[]> {
  return page
    .locator(`${selector} [data-card]`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

export async function tap(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().click();
  await settled(page);
}

// A player who knows no rules, and takes the first of these that the table lights up.
const LIT = [
  ".interlude button",
  '[data-legal^="claim"]',
  '[data-legal="draw tactic"]',
  ".hand:not(:has([aria-pressed=true])) [data-playable]:has(.tactic)",
  '[data-legal]:not([data-legal="pass"], [data-legal="draw"])',
  "[data-playable]:not([aria-pressed=true], .hand *)",
  ".hand [data-playable][aria-pressed=false]",
  "[data-legal]",
];

type Next = { done: true } | { fault: string } | { x: number; y: number };

/** The next thing to click, as a point on the screen; nothing once `until` is on the page. */
function nextClick({ selectors, until }: { selectors: string[]; until: string }): Next | false {
  const felt = document.querySelector<HTMLElement>(".felt[data-busy=false]");
  if (!felt) return false;
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) return { fault: `The page is ${scrollWidth} px wide` };
  if (document.querySelector(until)) return { done: true };
  const notice = document.querySelector(".refusal, .failure");
  if (notice || felt.dataset.moment === "over")
    return { fault: `Stopped early: ${notice?.textContent}` };
  for (const selector of selectors) {
    const lit = felt.querySelectorAll(selector);
    const button =
      lit[selector.includes("data-playable") ? 0 : Number(felt.dataset.revision) % lit.length];
    if (!button) continue;
    button.scrollIntoView({ block: "nearest" });
    const { left, top, width } = button.getBoundingClientRect();
    // Near the top, which is the part of a card that others never cover.
    return { x: left + width / 2, y: top + 9 };
  }
  return { fault: "Nothing is lit" };
}

const MOST_CLICKS = 1500;

/** Plays with the mouse until something is on the page: by default, the end of the game. */
export async function playUntil(page: Page, until = '[data-moment="over"]'): Promise<void> {
  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    const found = await page.waitForFunction(nextClick, { selectors: LIT, until }, { polling: 10 });
    const next = (await found.jsonValue()) as Next;
    if ("done" in next) return;
    if ("fault" in next) assert.fail(next.fault);
    await page.mouse.click(next.x, next.y);
  }
  assert.fail(`${until} did not appear in ${MOST_CLICKS} clicks`);
}
