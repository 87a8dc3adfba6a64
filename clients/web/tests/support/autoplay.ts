// A player who knows no rules, for any page with a <cardrules-table>. It needs only what both
// Playwright and Puppeteer give.
import assert from "node:assert/strict";
import { saved, type Table } from "./saved.ts";

export interface Screen {
  evaluate(script: string): Promise<unknown>;
  mouse: { click(x: number, y: number): Promise<void> };
}

/** In a function that `inPage` runs: what matches, in the element and in the page around it. */
declare function all(selector: string): HTMLElement[];

// tsx names inner functions with a helper, which the page lacks.
const PRELUDE = `const __name = (inner) => inner;
  const all = (selector) => [document.querySelector("cardrules-table")?.shadowRoot, document]
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);`;

export function inPage<A, R>(screen: Screen, run: (argument: A) => R, argument: A) {
  const script = `{ ${PRELUDE} (${run})(${JSON.stringify(argument)}) }`;
  return screen.evaluate(script) as Promise<Awaited<R>>;
}

/** Opens a game, the way a visit to its address does. */
export async function sitAt(screen: Screen, table: Table): Promise<void> {
  await inPage(
    screen,
    async ({ id, key, text }) => {
      const appears = async (selector: string) => {
        while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 10));
      };
      location.assign("#games");
      await appears(".tile");
      localStorage.setItem(key, text);
      location.assign(`#play/${id}`);
      await new Promise((go) => addEventListener("hashchange", go, { once: true }));
      await appears(".play[data-busy=false], .failure");
      const failure = document.querySelector(".failure");
      if (failure) throw new Error(failure.textContent);
    },
    saved(table),
  );
}

/** What a player must be able to see without scrolling, and cannot. Runs in the page. */
function outOfSight(): string[] {
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const inside = (inner: DOMRect, outer: DOMRect) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (a: DOMRect, b: DOMRect) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const named = (what: string) => (element: Element) =>
    `${what}: ${element.className} ${element.ariaLabel ?? element.textContent}`;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const board = boxOf(all(".board")[0] as Element);
  const plates = all(".nameplate");
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...all(".hand .card, .messages p, .news, .actions, .interlude button, .tools button")
      .filter((element) => !inside(boxOf(element), screen))
      .map(named("off the screen")),
    ...all(".nameplate, .flag, .trick, .deck, .meld, [data-role], .result tr")
      .filter((element) => !inside(boxOf(element), board))
      .map(named("cut off")),
    ...all(".actions > .button, .prompt")
      .filter((element) => element.scrollHeight > element.clientHeight + 2)
      .map(named("overflowing")),
    ...plates
      .filter((plate, place) => plates.slice(0, place).some((b) => overlap(boxOf(plate), boxOf(b))))
      .map(named("overlapping")),
  ];
}

// It takes the first of these that the table lights up.
const LIT = [
  ".interlude button",
  '[data-move^="claim"]',
  '.dock:not(:has(.hand .tactic)) [data-move="draw tactic"]',
  '[data-move="draw troop"]',
  ".hand:not(:has([aria-pressed=true])) [data-playable]:has(.tactic)",
  '[data-move]:not([data-move="pass"], [data-move="draw"])',
  "[data-playable]:not([aria-pressed=true], .hand *)",
  ".hand [data-playable][aria-pressed=false]",
  "[data-move]",
];

type Next = "done" | { fault: string } | { x: number; y: number };

/** The next thing to click, as a point on the screen, once the table waits for it. Runs in the page. */
async function nextClick({
  selectors,
  until,
}: {
  selectors: string[];
  until: string;
}): Promise<Next> {
  const page = window as { aim?: AbortController };
  page.aim?.abort();
  page.aim = new AbortController();
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; ) {
    await new Promise((go) => setTimeout(go, 15));
    const [felt] = all(".felt[data-moving=false]");
    if (!felt || all("[data-busy=true]")[0]) continue;
    if (all(until)[0]) return "done";
    const [notice] = all(".refusal, .failure");
    if (notice || felt.dataset.moment === "over")
      return { fault: `Stopped early: ${notice?.textContent}` };
    const selector = selectors.find((each) => all(each)[0]);
    const lit = selector ? all(selector) : [];
    const first = selector?.includes("data-playable");
    const button = lit[first ? 0 : Number(felt.dataset.revision) % lit.length];
    if (!button || button.ariaDisabled === "true") continue;
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width } = button.getBoundingClientRect();
    // Where several act at once, another's move can change what lies there before the click lands.
    const { revision } = felt.dataset;
    const dropIfStale = (click: Event) => {
      if (all(".felt")[0]?.dataset.revision !== revision) click.stopPropagation();
    };
    addEventListener("click", dropIfStale, { capture: true, signal: page.aim.signal });
    // Near the top, which is the part of a card that others never cover.
    return { x: left + width / 2, y: top + 9 };
  }
  return { fault: "Nothing is lit" };
}

const MOST_CLICKS = 1500;

/**
 * Plays with the mouse until something is on the page: by default, the end of the game. Before
 * every click, the hand, the prompt, the buttons and the board must be in view.
 */
export async function playUntil(screen: Screen, until = '[data-moment="over"]'): Promise<void> {
  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    const next = await inPage(screen, nextClick, { selectors: LIT, until });
    assert.deepEqual(await inPage(screen, outOfSight, null), [], `after ${clicks} clicks`);
    if (next === "done") return;
    if ("fault" in next) assert.fail(next.fault);
    await screen.mouse.click(next.x, next.y);
  }
  assert.fail(`${until} did not appear in ${MOST_CLICKS} clicks`);
}

export function textOf(screen: Screen, selector: string): Promise<string> {
  return inPage(screen, (some) => all(some)[0]?.textContent ?? "", selector);
}
