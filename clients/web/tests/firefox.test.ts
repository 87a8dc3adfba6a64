// Playwright drives only its own build of Firefox, so the installed one is driven by Puppeteer.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer, { type Browser } from "puppeteer-core";
import { playUntil, sitAt, textOf } from "./support/autoplay.ts";
import { installed, WIDE } from "./support/browser.ts";
import { type Server, startServer } from "./support/server.ts";
import { LINE } from "./support/tables.ts";

// Puppeteer's own preferences turn off updates and telemetry. These turn off the rest.
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

let server: Server;
let browser: Browser;
before(async () => {
  server = await startServer();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "FIREFOX"),
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    networkEnabled: false,
    timeout: 120_000,
  });
});
after(() => Promise.all([browser?.close(), server?.stop()]));

test("a game stays in view to its end in Firefox, on a laptop's screen", async () => {
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.setViewport(WIDE.viewport);
  await page.evaluateOnNewDocument(() => {
    const settings = { language: "en", pace: "instant", strength: "easy" };
    localStorage.setItem("cardrules.settings", JSON.stringify(settings));
  });
  await page.goto(server.url);
  await sitAt(page, LINE);
  await playUntil(page);
  assert.match(await textOf(page, ".prompt"), /\bwins?\b/);
  assert.deepEqual(faults, []);
  await page.close();
});
