import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "./support/browser.ts";
import { atOnce, button, cardsIn, press, settled } from "./support/player.ts";
import { startServer } from "./support/server.ts";

const KEY = "a-key-for-the-table-s-tests";
const visit = visitor(() => startServer({ CARDRULES_API_KEYS: KEY }));

test("the table asks for the service's key once, and shows it nowhere", () =>
  visit({ failedRequests: true }, async (page) => {
    await page.clock.install();
    const enter = async (key: string) => {
      await page.getByLabel("This service needs an API key").fill(key);
      await button(page, "Use this key").click();
    };
    // However soon the second key follows, typing it shows that this is no double tap.
    await atOnce(page, async () => {
      await enter("wrong");
      await page.getByText("The service does not know that key.").waitFor();
      await enter(` ${KEY} `);
    });
    await press(page, "Play Battle Line");
    await page.reload();
    await settled(page);
    assert.equal((await cardsIn(page, ".hand")).length, 6);
    await press(page, "API");
    const command = await page.locator(".command pre").innerText();
    assert.match(command, /Bearer \$CARDRULES_API_KEY/);
    assert.ok(!command.includes(KEY));
  }));
