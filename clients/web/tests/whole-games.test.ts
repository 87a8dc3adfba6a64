import assert from "node:assert/strict";
import { test } from "node:test";
import { playUntil, sitAt, textOf } from "./support/autoplay.ts";
import { PHONE, type Visit, visitor } from "./support/browser.ts";
import { FULLEST } from "./support/fullest.ts";
import { revision } from "./support/player.ts";
import { verifiedRecord } from "./support/records.ts";

const visit = visitor();

// The kinds of move that each record must hold, so that the game is worth its time.
const KINDS: Record<string, string[]> = {
  battle_line: ["play", "claim", "end"],
  battle_line_tactics: ["play", "draw"],
  seven_bridge: ["draw", "meld", "layoff", "discard", "pass"],
  daifugo: ["play", "pass", "give", "discard", "name"],
  yubokumin: ["place"],
};

for (const [place, table] of FULLEST.entries()) {
  const language = place % 2 === 0 ? "en" : "ja";
  const how: Visit = { ...PHONE, settings: { language } };
  test(`${table.game} stays in view to its end on a phone, in ${language}`, () =>
    visit(how, async (page) => {
      await sitAt(page, table);
      await playUntil(page);

      const felt = await textOf(page, ".felt");
      assert.match(await textOf(page, ".prompt"), language === "en" ? /\bwins?\b/ : /勝/);
      assert.doesNotMatch(felt, /undefined|NaN|\[object/);
      if (language === "ja") assert.doesNotMatch(felt + (await textOf(page, ".side")), /[a-z]{3}/);

      const result = await textOf(page, ".prompt");
      for (const place of (await page.locator(".near, .cell").all()).slice(0, 1))
        await place.click();
      assert.equal(await textOf(page, ".prompt"), result);

      const { record, verdict } = await verifiedRecord(page);
      assert.equal(record.moves.length, await revision(page));
      assert.match(verdict, new RegExp(`\\b${record.moves.length} legal moves; finished`));
      const made = record.moves.map((move: string) => /[a-z]+/.exec(move)?.[0]);
      assert.deepEqual(
        KINDS[table.game]?.filter((kind) => !made.includes(kind)),
        [],
      );
    }));
}
