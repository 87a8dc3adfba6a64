import assert from "node:assert/strict";
import { test } from "node:test";
import { sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { button, press, settled } from "./support/player.ts";
import { daifugo } from "./support/tables.ts";

const visit = visitor();

test("a review charts the chances, and leads to the move that threw a win away", () =>
  visit(PHONE, async (page) => {
    const ending = daifugo(["5S 8D 2S", "5C 8S 8H", ""], { deals: 1 }, { finished: [2] });
    const moves = ["play 2S", "pass", "play 5S", "play 8S", "pass", "play 8H", "pass", "play 5C"];
    await sitAt(page, { ...ending, moves });
    await press(page, "Review", "Chances");
    await page.locator(".chances[data-busy=false] li").waitFor();
    const chart = page.getByRole("img", { name: "Chances, from 50% to 0%" });
    assert.equal(await chart.locator(".marked").count(), 1);
    assert.deepEqual(await page.locator(".chances li span").allTextContents(), [
      "Move 3: Play 5♠ (0%)Better: Play 8♦ (50%)",
    ]);
    await page.locator(".chances li button").click();
    await settled(page);
    await button(page, "Next move").waitFor();
    await page.getByText("Move 2 of 8").waitFor();
  }));
