// The packed element, in pages outside the checkout. The other files test it inside our table.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";
import { build, preview } from "vite";
import { playUntil, textOf } from "./support/autoplay.ts";
import { launch, PHONE, type Visit, visitWith } from "./support/browser.ts";
import { cardsIn } from "./support/player.ts";
import { run } from "./support/records.ts";
import { scratchFolder } from "./support/scratch.ts";
import { type Server, startServerWith } from "./support/server.ts";

const inCheckout = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const app = scratchFolder();
let service: Server;
let site: Server;
let browser: Browser;

async function packed(folder: string, ...flags: string[]): Promise<string> {
  const { stdout } = await run("npm", ["pack", "--silent", ...flags, inCheckout(folder)], {
    cwd: app,
  });
  return join(app, stdout.trim());
}

before(async () => {
  process.env.CARDRULES_CORS_ORIGINS = "*";
  service = await startServerWith("hearts");
  const packages = [
    process.env.TYPESCRIPT_CLIENT ?? (await packed("clients/typescript", "--ignore-scripts")),
    process.env.PACKED_ELEMENT ?? (await packed("clients/element")),
  ];
  writeFileSync(join(app, "package.json"), "{}");
  await run("npm", ["install", "--prefer-offline", "--no-audit", ...packages], { cwd: app });
  const page = /```html\n(.*?)```/s.exec(readFileSync(inCheckout("docs/element.md"), "utf8"))?.[1];
  writeFileSync(join(app, "index.html"), `${page}`.replace("http://localhost:8080", service.url));
  await build({ root: app, logLevel: "error" });

  const standalone = "node_modules/@cardrules/table/dist/standalone.js";
  copyFileSync(join(app, standalone), join(app, "dist/standalone.js"));
  writeFileSync(join(app, "dist/bare.html"), "<!doctype html><cardrules-table></cardrules-table>");
  writeFileSync(join(app, "dist/favicon.ico"), "");
  const server = await preview({ root: app, preview: { host: "127.0.0.1", port: 0 } });
  site = { url: new URL(`${server.resolvedUrls?.local[0]}`).origin, stop: () => server.close() };
  browser = await launch();
});
after(() => Promise.all([browser?.close(), site?.stop(), service?.stop()]));

const visit = (how: Visit, use: (page: Page) => Promise<void>) =>
  visitWith(browser, site, { ...PHONE, service: service.url, ...how }, use);

test("the docs' page, built by Vite, is played to its end", () =>
  visit({}, async (page) => {
    await page.addStyleTag({ content: ":root { --cardrules-pace: 0s }" });
    await playUntil(page);
    assert.match(await textOf(page, ".prompt"), /(Aki|Ben|Chie) wins/);
  }));

test("the package can be imported where there is no browser", async () => {
  const script = 'console.log(typeof (await import("@cardrules/table")).CardrulesTable)';
  const { stdout } = await run("node", ["--input-type=module", "-e", script], { cwd: app });
  assert.equal(stdout, "function\n");
});

const names = ["Aki", "<i>Ben", "Chie", "Dai"];

/** A game of Hearts over REST, as a back end would play it. */
async function hearts(language = "en") {
  const asked = { explain: true, withScene: true, withViews: true, playerNames: names, language };
  const call = async (path: string, request: object) => {
    const body = JSON.stringify({ ...request, ...asked });
    return (await fetch(`${service.url}/v1/${path}`, { method: "POST", body })).json();
  };
  let latest = await call("new-game", { game: "hearts", seed: 1 });
  return {
    async move(player: number = latest.status.playersToAct[0]) {
      const { notation } = latest.views[player].legalMoves[0];
      latest = await call("apply-move", { state: latest.state, player, move: { notation } });
    },
    showTo(page: Page, selector = "cardrules-table") {
      const { status, events, views } = latest;
      const { position: view, legalMoves: moves } = views[0];
      return set(page, { status, events, names, player: 0, view, moves }, selector);
    },
  };
}

async function set(page: Page, properties: object, selector = "cardrules-table"): Promise<void> {
  await page
    .locator(selector)
    .evaluate((table, given) => void Object.assign(table, given), properties);
}

const define = (page: Page) => page.addScriptTag({ url: "standalone.js", type: "module" });

test("given plain JSON, it keeps a choice while others move, and emits one move", () =>
  visit({ path: "/bare.html" }, async (page) => {
    const game = await hearts();
    await game.showTo(page);
    await define(page);
    const emitted = await page.evaluateHandle(() => {
      const moves: string[] = [];
      addEventListener("move", (event) => moves.push((event as CustomEvent).detail.notation));
      return moves;
    });
    for (const place of [0, 1, 2]) await page.locator(".hand button").nth(place).click();
    const chosen = await cardsIn(page, ".hand [aria-pressed=true]");
    await game.move(1);
    await game.showTo(page);
    assert.match(await textOf(page, ".news"), /^<i>Ben has chosen/);

    const pass = page.locator(".actions button");
    await pass.dblclick();
    assert.deepEqual(await emitted.jsonValue(), [`pass ${chosen.join(" ")}`]);
    await set(page, { notice: "The connection is lost." });
    assert.equal(await textOf(page, ".refusal"), "The connection is lost.");
    await pass.click();
    assert.equal((await emitted.jsonValue()).length, 2);
  }));

test("two tables on a page each have their own language, size and theme", () =>
  visit({ path: "/bare.html", viewport: { width: 1280, height: 800 } }, async (page) => {
    await define(page);
    await page.evaluate(() => {
      const style = "width: 360px; --cardrules-card: rgb(1, 2, 3)";
      const second = `<div lang="ja" style="${style}"><cardrules-table id="ja"></cardrules-table></div>`;
      document.body.insertAdjacentHTML("beforeend", second);
    });
    const first = "body > cardrules-table";
    await (await hearts()).showTo(page, first);
    await (await hearts("ja")).showTo(page, "#ja");
    const looks = [];
    for (const table of [first, "#ja"]) {
      await page.locator(`${table} .hand button`).first().click();
      const card = await page
        .locator(`${table} .hand .card`)
        .first()
        .evaluate((card) => {
          const { backgroundColor, width } = getComputedStyle(card);
          return [backgroundColor, width === "50px"];
        });
      looks.push([await page.locator(`${table} .actions`).innerText(), ...card]);
    }
    assert.deepEqual(looks, [
      ["Choose 2 more", "rgb(255, 253, 247)", false],
      ["あと2枚選ぶ", "rgb(1, 2, 3)", true],
    ]);
  }));

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a trick's fourth card is shown with who played it, under the motion setting ${reducedMotion}`, () =>
    visit({ path: "/bare.html", reducedMotion }, async (page) => {
      await define(page);
      const game = await hearts();
      for (let moves = 0; moves < 7; moves++) await game.move();
      await game.showTo(page);
      const seen = await page.locator(".felt").evaluateHandle((felt) => {
        const seen = { mostInTrick: 0, flights: 0 };
        new MutationObserver((changes) => {
          const inTrick = felt.querySelectorAll("[data-pile=trick]:not(.swept) .by").length;
          seen.mostInTrick = Math.max(seen.mostInTrick, inTrick);
          for (const { target, addedNodes } of changes) {
            if (target === felt.querySelector(".flights")) seen.flights += addedNodes.length;
          }
        }).observe(felt, { subtree: true, childList: true });
        return seen;
      });
      await game.move();
      await game.showTo(page);
      await page.locator(".felt[data-moving=false] .swept").waitFor();
      // One card goes to the trick, and then all four to their taker.
      const flights = reducedMotion === "reduce" ? 0 : 5;
      assert.deepEqual(await seen.jsonValue(), { mostInTrick: 4, flights });
      assert.deepEqual(
        (await page.locator(".swept .by").allTextContents()).sort(),
        names.toSorted(),
      );
    }));
}
