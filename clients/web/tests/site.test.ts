import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { inPage, playUntil, sitAt, textOf } from "./support/autoplay.ts";
import { launch, visitWith } from "./support/browser.ts";
import { FULLEST } from "./support/fullest.ts";
import { run } from "./support/records.ts";
import { scratchFolder } from "./support/scratch.ts";
import { program, type Server } from "./support/server.ts";
import { LINE } from "./support/tables.ts";

/** Builds the site by its one command, and serves it from a sub-folder of a plain file server. */
async function hostSite(): Promise<Server> {
  const folder = scratchFolder();
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  await run("npm", ["run", "site", "--", join(folder, "cards")], { cwd });
  const serving = ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", folder];
  const child = spawn(program("python3"), serving, { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await once(child.stdout, "data");
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
  };
  return { url: `http://127.0.0.1:${/port (\d+)/.exec(`${greeting}`)?.[1]}`, stop };
}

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

test("after one visit, the static site plays every game with no network", async (t) => {
  const site = await hostSite();
  t.after(site.stop);
  const browser = await launch();
  t.after(() => browser.close());
  await visitWith(browser, site, { path: "/cards/" }, async (page) => {
    page.setDefaultTimeout(180_000);
    await page.locator(".loading progress").waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await site.stop();
    await page.context().setOffline(true);
    await page.reload();

    for (const table of FULLEST) {
      await t.test(table.game, async () => {
        await sitAt(page, table);
        await playUntil(page);
        assert.match(await textOf(page, ".prompt"), /\bwins?\b/);
      });
    }

    await t.test("the page goes on while the computer thinks", async () => {
      await sitAt(page, LINE);
      // A search on the page's own thread would let the timer fire once or twice, at its ends.
      assert.ok((await ticksDuringHint(page)) > 10);
      assert.match(await textOf(page, ".hint"), /^Hint: Play/);
    });
  });
});
