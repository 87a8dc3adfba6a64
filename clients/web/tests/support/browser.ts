import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before } from "node:test";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Settings } from "../../src/settings.ts";
import { type Server, startServer } from "./server.ts";

export const WIDE = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

export interface Visit extends BrowserContextOptions {
  path?: string;
  settings?: Partial<Settings>;
  /** Chromium itself logs an error for a refused or failed request. */
  failedRequests?: boolean;
  /** Another origin that the page may call. */
  service?: string;
}

export function installed(program: string, variable: string): string {
  return process.env[variable] ?? execFileSync("which", [program], { encoding: "utf8" }).trim();
}

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: installed("chromium", "CHROMIUM"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Opens the page for `use`, and fails on a console error or a request to another host. */
export async function visitWith(
  browser: Browser,
  server: Server,
  { path = "/", settings, failedRequests, service, ...options }: Visit,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const value = JSON.stringify({ pace: "instant", strength: "easy", ...settings });
  const context = await browser.newContext({
    ...WIDE,
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    storageState: {
      cookies: [],
      origins: [{ origin: server.url, localStorage: [{ name: "cardrules.settings", value }] }],
    },
    ...options,
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(`${error.stack}`));
    page.on("console", (message) => {
      const excused = failedRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !excused) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (![server.url, service].includes(new URL(request.url()).origin))
        faults.push(`Left the host: ${request.url()}`);
    });
    await page.goto(server.url + path);
    await use(page).finally(() => assert.deepEqual(faults, []));
  } finally {
    await context.close();
  }
}

/** One server and one browser for the calling file's tests. */
export function visitor(serve: () => Promise<Server> = startServer) {
  let server: Server;
  let browser: Browser;
  before(async () => {
    server = await serve();
    browser = await launch();
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));
  return (visit: Visit, use: (page: Page) => Promise<void>) =>
    visitWith(browser, server, visit, use);
}
