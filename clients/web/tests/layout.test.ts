import assert from "node:assert/strict";
import { test } from "node:test";
import { playUntil, sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { FULLEST } from "./support/fullest.ts";
import { cardsIn, press } from "./support/player.ts";
import { pile } from "./support/saved.ts";
import { daifugo } from "./support/tables.ts";

// whole-games.test.ts checks the layout before every click. These are the corners that it misses.
const visit = visitor();
const NOW = ".felt";

test("a phone has room for the largest hand, and for a bomb's ranks beneath it", () =>
  visit(PHONE, async (page) => {
    await sitAt(page, { game: "daifugo", players: 3, seed: 1, rules: { jokers: 2 } });
    assert.equal((await cardsIn(page, ".hand")).length, 18);
    await playUntil(page, NOW);
    const covered = await page.locator(".hand .big-pip").evaluateAll(
      (pips) =>
        pips.filter((pip) => {
          const { x, y, width, height } = pip.getBoundingClientRect();
          const top = (pip.getRootNode() as ShadowRoot).elementFromPoint(
            x + width / 4,
            y + height / 2,
          );
          return top?.closest(".card") !== pip.closest(".card");
        }).length,
    );
    assert.equal(covered, 0);

    const hand = "QS 3C 4C 5C 6C 7C 8C 9C 10C JC KC AC 2C 3H 4H 6H 7H 8H";
    await sitAt(page, {
      ...daifugo([hand, "5D", "5H"], { twelveBomber: true }),
      moves: ["play QS"],
    });
    await playUntil(page, ".tray");
  }));

test("every board, at its fullest, is in view on a laptop's screen", () =>
  visit({}, async (page) => {
    for (const table of FULLEST) {
      await sitAt(page, table);
      await playUntil(page, NOW);
    }
  }));

test("a grid wider than the phone follows the play", () =>
  visit(PHONE, async (page) => {
    const cards = "2S 3S 4S 5S 6S 7S 8S 9S 10S 2H 3H 4H 5H 6H 7H 8H 9H 10H".split(" ");
    const cells = cards.map((card, x) => ({ x, y: 0, card, live: true }));
    await sitAt(page, {
      game: "yubokumin",
      players: 2,
      rules: { tableSize: 30 },
      position: { hands: [pile("2C 3C"), pile("2D")], cells },
      moves: ["place 2C -1,0", "place 2D 18,0"],
      passAndPlay: true,
    });
    const scrolled = () => page.locator(".pasture").evaluate((pasture) => pasture.scrollLeft);
    assert.ok((await scrolled()) > 100);
    await playUntil(page, NOW);
    await press(page, "Undo");
    assert.ok((await scrolled()) < 50);
    await playUntil(page, NOW);
  }));

test("on a low laptop screen, Seven Bridge's discards are large enough to read", () =>
  visit({ viewport: { width: 1366, height: 657 } }, async (page) => {
    await sitAt(page, { game: "seven_bridge", players: 4, seed: 3 });
    await playUntil(page, ".thrown .card:nth-child(4)");
    const [first, second] = await page
      .locator(".thrown .card")
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().x));
    assert.ok((second ?? 0) - (first ?? 0) >= 20);
  }));

test("in Japanese on a phone, no name breaks in mid-word, and the strip opens at a sentence", () =>
  visit({ ...PHONE, settings: { language: "ja" } }, async (page) => {
    const flags = ["R1 R2 R3", "B1 B5 B9", "G4 Y4 P4", "G1 Y2 P3"].map((cards) => ({
      sides: [pile(cards), {}],
    }));
    const position = { hands: [pile("O1"), pile("O2")], flags };
    await sitAt(page, { game: "battle_line_tactics", players: 2, position });
    const words = await page.locator(".formation span").evaluateAll((all) =>
      all.flatMap((word) => {
        const { width, height } = word.getBoundingClientRect();
        const room = word.closest(".flag")?.clientWidth ?? 0;
        return width > 0 ? [height < 14 && width <= room + 1] : [];
      }),
    );
    assert.deepEqual(words, Array(5).fill(true));

    const hands = [
      "QS QH QD QC 3C",
      "4D 5D 6D 7D 9D",
      "4H 5H 6H 7H 9H",
      "4S 5S 6S 7S 9S",
      "4C 5C 6C 7C 9C",
    ];
    const bomb = { ...daifugo(hands, { twelveBomber: true, revolution: true }), players: 5 };
    await sitAt(page, { ...bomb, moves: ["play QS QH QD QC", "name 4 5 6 7"], passAndPlay: true });
    const opensAtSentence = await page
      .locator(".news.long")
      .evaluate((news) =>
        [...news.querySelectorAll("span")].some((each) => each.offsetTop === news.scrollTop),
      );
    assert.ok(opensAtSentence);
  }));

test("Yūbokumin shows the teams' totals during play", () =>
  visit(PHONE, async (page) => {
    const table = { game: "yubokumin", players: 4, seed: 1, rules: { teams: true } };
    await sitAt(page, table);
    await playUntil(page, ".lying");
    assert.match(await page.locator(".herders > .badges").innerText(), /Black: \d+.*Red: \d+/s);
  }));
