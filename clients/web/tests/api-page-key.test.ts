import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { launch, visitWith } from "./support/browser.ts";
import { startServer } from "./support/server.ts";

test("the API page asks for a key, keeps it for the tab, and never shows it", async (t) => {
  const key = randomUUID();
  const [browser, server] = await Promise.all([launch(), startServer({ CARDRULES_API_KEYS: key })]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  await visitWith(browser, server, { path: "/docs", failedRequests: true }, async (page) => {
    const field = page.getByLabel("needs an API key");
    await field.fill("ちがう鍵");
    await field.press("Enter");
    await page.getByText("does not know that key").waitFor();
    await field.fill(` ${key} `);
    await field.press("Enter");
    await page.locator("#ApplyMove").waitFor();
    await page.reload();
    await page.getByRole("button", { name: "Send ApplyMove" }).click();
    await page.locator("#ApplyMove output").getByText("HTTP 200").waitFor();
    assert.match(await page.locator("#ApplyMove .command").innerText(), /Bearer \$CARDRULES_API/);
    assert.equal((await page.content()).includes(key), false);
  });
});
