import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { CARDRULES } from "./server.ts";

export const run = promisify(execFile);

/** Downloads the record, and fails unless `cardrules verify` accepts it. */
export async function verifiedRecord(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".tools button").last().click(),
  ]);
  const folder = await mkdtemp(join(tmpdir(), "cardrules-"));
  try {
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const { stdout } = await run(CARDRULES, ["verify", file]);
    return { record: JSON.parse(await readFile(file, "utf8")), verdict: stdout };
  } finally {
    await rm(folder, { recursive: true });
  }
}
