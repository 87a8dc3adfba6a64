import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { playUntil, sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { cardsIn, press } from "./support/player.ts";
import { run } from "./support/records.ts";
import { scratchFolder } from "./support/scratch.ts";
import { program, startServer } from "./support/server.ts";

const visit = visitor(async () => {
  // A copy, since pip builds inside the folder that it is given.
  const [source, installed] = [scratchFolder(), scratchFolder()];
  cpSync(new URL("../../../examples/hearts", import.meta.url), source, { recursive: true });
  await run(program("pip"), ["install", "--no-deps", "--target", installed, source]);
  return startServer({ PYTHONPATH: installed });
});

test("a plug-in's game has a tile and its own rules, and is played to its end on the plain board", () =>
  visit(PHONE, async (page) => {
    await press(page, "Play Hearts", "How to play");
    assert.match(await page.locator(".how-to-play").innerText(), /heart/i);
    await sitAt(page, { game: "hearts", players: 4, seed: 1, rules: { deals: 1 } });
    assert.equal((await cardsIn(page, ".hand")).length, 13);
    await playUntil(page, ".piles [data-card]");
    await playUntil(page);
    assert.equal(await page.locator(".standings li").count(), 4);
    assert.equal(await page.locator(".result tbody tr").count(), 4);
  }));
