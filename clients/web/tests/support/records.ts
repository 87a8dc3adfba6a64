import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { scratchFolder } from "./scratch.ts";
import { CARDRULES } from "./server.ts";

export const run = promisify(execFile);

/** Downloads the record, and fails unless `cardrules verify` accepts it. */
export async function verifiedRecord(page: Page) {
  const menu = page.locator(".tools .if-narrow").last();
  await ((await menu.isVisible()) ? menu : page.locator(".tabs button").nth(3)).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".game-pane .row button").first().click(),
  ]);
  const file = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(file);
  const { stdout } = await run(CARDRULES, ["verify", file]);
  return { record: JSON.parse(await readFile(file, "utf8")), verdict: stdout };
}
