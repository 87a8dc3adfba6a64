import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { fromJson, Match, PositionSchema, RulesSchema, refusalOf } from "@cardrules/client";
import { createOfflineClient } from "@cardrules/client/offline";
import { build } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { inPage, playUntil, sitAt, textOf } from "./support/autoplay.ts";
import { launch, visitWith } from "./support/browser.ts";
import { FULLEST } from "./support/fullest.ts";
import { host } from "./support/host.ts";
import { button, cardsIn, logOf, openSetup, press } from "./support/player.ts";
import { run } from "./support/records.ts";
import { pile } from "./support/saved.ts";
import { scratchFolder } from "./support/scratch.ts";
import { LINE } from "./support/tables.ts";

const web = fileURLToPath(new URL("..", import.meta.url));
const folder = scratchFolder();
/** In a sub-folder of its host. */
const site = join(folder, "cards");
let browser: Browser;

before(async () => {
  // Copies, since pip builds inside the folder that it is given.
  const examples = scratchFolder();
  const plugins = ["hearts", "house-rule"].flatMap((name) => {
    cpSync(join(web, "../../examples", name), join(examples, name), { recursive: true });
    return ["--plugin", name];
  });
  await run("npm", ["run", "--prefix", web, "site", "--", site, ...plugins], { cwd: examples });
  browser = await launch();
});
after(() => browser?.close());

/** How often a timer of the page fires while the referee searches for a hint. */
function ticksDuringHint(page: Page): Promise<number> {
  return inPage(
    page,
    async () => {
      [...document.querySelectorAll("button")].find((each) => each.textContent === "Hint")?.click();
      let ticks = 0;
      for (; !document.querySelector("[data-busy=false]") || ticks === 0; ticks++)
        await new Promise((go) => setTimeout(go, 4));
      return ticks;
    },
    null,
  );
}

test("after one visit, the static site plays with no network", async (t) => {
  const server = await host(folder);
  t.after(server.stop);
  server.withheld = /\.pack$/;
  await visitWith(browser, server, { path: "/cards/", failedRequests: true }, async (page) => {
    page.setDefaultTimeout(180_000);
    await page.getByText(/\.pack answered with HTTP 404/).waitFor();
    server.withheld = /licenses/;
    await button(page, "Try again").click();
    await page.locator(".loading progress").waitFor();
    await page.getByText("The copy for offline play was not saved").waitFor();
    server.withheld = undefined;
    await button(page, "Try again").click();
    await page.getByText("Saved on this device").waitFor();
    await server.stop();
    await page.context().setOffline(true);
    await page.reload();
    await page.getByText("Saved on this device").waitFor();

    await t.test("daifugo, with a house rule from a package", async () => {
      await openSetup(page, "daifugo");
      await page.getByRole("searchbox").fill("deals");
      await page.locator("[name=deals]").fill("1");
      await page.getByRole("searchbox").fill("ace guard");
      await page.getByRole("checkbox", { name: "Ace guard" }).check();
      await page.locator("#seed").fill("1");
      await press(page, "Start");
      await playUntil(page);
      await page.locator(".tabs button").first().click();
      assert.match(await page.locator(".in-force").innerText(), /Ace guard/);
      assert.match((await logOf(page)).join(), /bars jokers with an ace/);
      const saved = await page.evaluate(() => JSON.stringify(localStorage));
      assert.ok(saved.includes(JSON.stringify('"extra":{"aceGuard":true}').slice(1, -1)));
    });

    await t.test("every game is dealt", async () => {
      for (const table of [...FULLEST, { game: "hearts", players: 4, seed: 1 }]) {
        await sitAt(page, table);
        assert.ok((await cardsIn(page, ".hand")).length > 0, table.game);
      }
    });

    await t.test("the page goes on while the computer thinks", async () => {
      await sitAt(page, LINE);
      // A search on the page's own thread would let the timer fire once or twice, at its ends.
      assert.ok((await ticksDuringHint(page)) > 10);
      assert.match(await textOf(page, ".hint"), /^Hint: Play/);
    });
  });
});

test("the client plays the site's plug-ins offline", async (t) => {
  const referee = createOfflineClient(join(site, "referee"), { workers: 2 });
  t.after(() => referee.close());
  const refused = (match: Match, notation: string) =>
    match.apply({ notation }).then(() => assert.fail(notation), refusalOf);
  const toTheEnd = async (match: Match) => {
    while (!match.status.finished) await match.apply((await match.legalMoves()).at(-1) ?? {});
  };

  await t.test("Hearts", async () => {
    const rules = fromJson(RulesSchema, { custom: { deals: 1 } });
    const match = await Match.start(referee, { game: "hearts", rules, seed: 1n });
    await toTheEnd(match);
    assert.equal(Math.abs(match.status.scores.reduce((sum, score) => sum + score)), 26);
  });

  await t.test("typed Daifugō under aceGuard", async () => {
    const hands = ["AS 4C", "JK 5D", "6D 7D"].map(pile);
    const match = await Match.start(referee, {
      game: "daifugo",
      players: 3,
      rules: fromJson(RulesSchema, { daifugo: { deals: 1 }, extra: { aceGuard: true } }),
      position: fromJson(PositionSchema, { daifugo: { hands } }),
    });
    await match.apply({ notation: "play AS" });
    const { position } = await referee.getView({ state: match.state });
    assert.deepEqual([position?.game.case, position?.extra], ["daifugo", { guarded: true }]);
    assert.equal((await refused(match, "play JK"))?.rule, "JOKER_BARRED");
    await toTheEnd(match);
  });

  await t.test("typed Seven Bridge under sevensStay", async () => {
    const hands = ["7S 2C 9D", "KH 4D"].map(pile);
    const match = await Match.start(referee, {
      game: "seven_bridge",
      players: 2,
      seed: 1n,
      rules: fromJson(RulesSchema, { sevenBridge: { reshuffles: 0 }, extra: { sevensStay: true } }),
      position: fromJson(PositionSchema, { sevenBridge: { hands } }),
    });
    await match.apply({ notation: "draw" });
    assert.equal((await refused(match, "discard 7S"))?.rule, "SEVEN_DISCARDED");
    assert.equal((await match.legalMoves())[0]?.game.case, "sevenBridge");
    await toTheEnd(match);
  });

  await t.test("a move does not wait for a search", async () => {
    const match = await Match.start(referee, { game: "battle_line", seed: 1n });
    const search = referee.suggestMove({ state: match.state, budget: 100_000 });
    const move = match.legalMoves().then(([first = {}]) => match.apply(first));
    assert.equal(
      await Promise.race([search.then(() => "search"), move.then(() => "move")]),
      "move",
    );
  });
});

test("the docs' program runs on a nested route, or says why WebAssembly cannot", async (t) => {
  const docs = readFileSync(join(web, "../../docs/offline.md"), "utf8");
  const contents = /^```js\n(.*?)^```/ms.exec(docs)?.[1] ?? "";
  const outfile = join(site, "app.js");
  await build({ stdin: { contents, resolveDir: web }, bundle: true, format: "esm", outfile });
  mkdirSync(join(site, "games/7"), { recursive: true });
  writeFileSync(join(site, "games/7/index.html"), '<script type="module" src="/app.js"></script>');
  const server = await host(site);
  t.after(server.stop);
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);

  server.policy = "default-src 'self'";
  const [failure] = await Promise.all([
    page.waitForEvent("pageerror"),
    page.goto(`${server.url}/games/7/`),
  ]);
  assert.match(failure.message, /^\[unavailable\].*WebAssembly cannot start.*Content Security/is);

  server.policy = /^Content-Security-Policy: (.*)$/m.exec(docs)?.[1] ?? assert.fail();
  await Promise.all([
    page.waitForEvent("console", (message) => message.text() === "LEADER_MUST_PLAY"),
    page.reload(),
  ]);
});
