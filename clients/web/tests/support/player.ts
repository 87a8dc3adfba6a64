import type { Page } from "playwright-core";

export async function openSetup(page: Page, game: string): Promise<void> {
  await page.locator(`[data-game="${game}"] button`).last().click();
}

export async function choose(page: Page, ...cards: string[]): Promise<void> {
  for (const card of cards) {
    await tap(page, `.hand [aria-pressed=false]:has([data-card="${card}"])`);
  }
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Playwright waits until the button is awake. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await button(page, name).click();
    await settled(page);
  }
}

export async function tap(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().click();
  await settled(page);
}

/** The page's clock stands still meanwhile, so the taps are as quick on a slow machine. */
export async function atOnce(page: Page, taps: () => Promise<void>): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await taps();
  await page.clock.resume();
}

/** Waits until the table waits for a person. */
export async function settled(page: Page): Promise<void> {
  await page
    .locator(".play[data-busy=false] .felt[data-moving=false]")
    .waitFor({ state: "attached" });
}

export async function logOf(page: Page): Promise<string[]> {
  await page.locator(".tabs button").nth(1).click();
  return page.locator(".log p").allTextContents();
}

export async function revision(page: Page): Promise<number> {
  return Number(await page.locator(".felt").getAttribute("data-revision"));
}

export function momentOf(page: Page): Promise<string | null> {
  return page.locator(".play").getAttribute("data-stage");
}

export function cardsIn(page: Page, selector: string): Promise<(string | undefined)[]> {
  return page
    .locator(`${selector} [data-card]`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

/** Holds back every call of a method until the result is called. */
export async function holdBack(page: Page, method: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(`**/${method}`, (route) => released.then(() => route.continue()));
  return release;
}
