import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, type Visit, visitor, WIDE } from "./support/browser.ts";
import { logOf, playUntil, revision, type Start, startGame } from "./support/player.ts";
import { verifiedRecord } from "./support/records.ts";

const visit = visitor();
const JAPANESE: Visit = { ...PHONE, settings: { language: "ja" } };

const HOUSE_RULES = Object.fromEntries(
  ["seven_pass", "ten_discard", "twelve_bomber", "nine_reverse", "five_skip", "foul_finish"].map(
    (name) => [name, true],
  ),
);

// Each with the kinds of move that its record must hold, so that the game is worth its time.
const GAMES: [game: string, how: string, Visit, Start, verbs: string[]][] = [
  [
    "battle_line",
    "with claims by hand",
    PHONE,
    { seed: 7, options: { manual_claims: true, jokers: true } },
    ["play", "claim", "end"],
  ],
  [
    "seven_bridge",
    "for three",
    PHONE,
    { seed: 3, options: { two_card_sevens: true, reshuffles: 0 } },
    ["draw", "meld", "layoff", "discard"],
  ],
  [
    "daifugo",
    "over two deals",
    WIDE,
    { seed: 5, radios: ["3"], options: { deals: 2 } },
    ["play", "pass", "give"],
  ],
  [
    "daifugo",
    "with house rules",
    JAPANESE,
    { seed: 1, radios: ["定番ルール"], options: { deals: 1, ...HOUSE_RULES } },
    ["play", "give", "discard", "name"],
  ],
  [
    "yubokumin",
    "for four, with chains",
    PHONE,
    { seed: 1, radios: ["4"], options: { chain: true } },
    ["place"],
  ],
  ["battle_line_tactics", "in Japanese", JAPANESE, { seed: 2 }, ["play", "draw"]],
];

for (const [game, how, screen, start, verbs] of GAMES) {
  test(`${game} ${how} is played to its end by clicks, ${screen.viewport?.width} px wide`, () =>
    visit(screen, async (page) => {
      await startGame(page, game, start);
      await playUntil(page);

      const log = await logOf(page);
      assert.match(log.at(-1) ?? "", /won\.|shared the win|勝ち/);
      assert.equal(await page.locator(".prompt").textContent(), log.at(-1));
      assert.doesNotMatch(log.join("\n"), /undefined|NaN|\[object/);
      if (screen === JAPANESE)
        assert.doesNotMatch(await page.locator("main").innerText(), /[a-z]{3}/);

      const { record, verdict } = await verifiedRecord(page);
      assert.equal(record.moves.length, await revision(page));
      assert.match(verdict, new RegExp(`\\b${record.moves.length} legal moves; finished`));
      const made = record.moves.map((move: string) => move.split(" ")[0]);
      assert.deepEqual(
        verbs.filter((verb) => !made.includes(verb)),
        [],
      );
    }));
}
