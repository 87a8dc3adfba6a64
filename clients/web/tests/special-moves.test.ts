import assert from "node:assert/strict";
import { test } from "node:test";
import { visitor } from "./support/browser.ts";
import { cardsIn, choose, logOf, pile, press, startAt, tap } from "./support/player.ts";

const visit = visitor();

test("a joker with two readings offers both", () =>
  visit({}, async (page) => {
    const hands = [pile("5S 6S JK 9D"), pile("3D"), pile("4D")];
    await startAt(page, "daifugo", { wildJokers: true }, { hands }, true);
    await press(page, "Show my cards");
    await choose(page, "5S", "6S", "JK");
    const offered = await page.locator(".actions [data-legal]").allTextContents();
    assert.deepEqual(offered, ["Play Joker=4♠ 5♠ 6♠", "Play 5♠ 6♠ Joker=7♠"]);
    await press(page, "Play 5♠ 6♠ Joker=7♠");
    assert.deepEqual(await cardsIn(page, ".trick"), ["5S", "6S", "JK=7S"]);
  }));

test("a foul finish is warned of before it is made", () =>
  visit({}, async (page) => {
    const hands = [pile("2S"), pile("3D 5D"), pile("4D 6D")];
    await startAt(page, "daifugo", { foulFinish: true }, { hands }, true);
    await press(page, "Show my cards");
    await choose(page, "2S");
    assert.match(await page.locator(".warning").innerText(), /foul/i);
    await press(page, "Play");
    assert.equal(await page.locator('.seat[data-player="0"] .badge').innerText(), "Foul");
  }));

test("a bomb names its rank, and the table shows what is in force", () =>
  visit({}, async (page) => {
    const rules = { twelveBomber: true, suitLock: true, revolution: true };
    const hands = [pile("QS 4C"), pile("5D 6D"), pile("5H 7D")];
    const trick = { cards: ["AS"], player: 2 };
    await startAt(page, "daifugo", rules, { hands, trick, revolution: true }, true);
    await press(page, "Show my cards");
    await choose(page, "QS");
    for (const button of ["Play", "5", "Name"]) await press(page, button);
    assert.deepEqual((await logOf(page)).slice(-3), [
      "Player 0 named 5.",
      "Player 1 discarded 5♦.",
      "Player 2 discarded 5♥.",
    ]);
    assert.deepEqual(await page.locator(".condition").allTextContents(), [
      "Revolution",
      "Locked to ♠",
    ]);
  }));

test("a discard is claimed out of turn, and a card is laid off on another's meld", () =>
  visit({}, async (page) => {
    await startAt(
      page,
      "seven_bridge",
      {},
      {
        hands: [pile("AS AH 8D KC"), pile("3H 9C"), pile("4H 9S")],
        discards: pile("AD"),
        melds: [{ owner: 2, cards: ["7D"] }],
        phase: "PHASE_CLAIM",
        discarder: 1,
      },
    );
    await choose(page, "AS", "AH");
    await press(page, "Pon");
    await choose(page, "8D");
    await tap(page, ".meld[data-legal]");
    assert.deepEqual(await cardsIn(page, '.place:has([data-player="2"]) .meld'), ["7D", "8D"]);
    assert.deepEqual(await cardsIn(page, ".hand"), ["KC"]);
  }));

const TACTICS: [card: string, taps: string[], lines: string[]][] = [
  [
    "TRAITOR",
    ['.target:has([data-card="B9"])', '[data-legal$=" 4"]'],
    ["Blue 9 moved from flag 0 to flag 4."],
  ],
  ["DESERTER", ['.target:has([data-card="B9"])'], ["Blue 9 was discarded from flag 0."]],
  [
    "REDEPLOY",
    ['.target:has([data-card="R7"])', '[data-legal$="discard"]'],
    ["Red 7 was discarded from flag 0."],
  ],
  [
    "SCOUT",
    [
      ".actions [data-legal]",
      ...Array(3).fill('.deck[data-legal="draw troop"]'),
      '.hand button:has([data-card="G1"])',
      ".actions [data-legal]",
    ],
    [...Array(3).fill("You drew a troop."), "You put back a troop."],
  ],
];

for (const [card, taps, lines] of TACTICS) {
  test(`${card} is played by taps`, () =>
    visit({}, async (page) => {
      await startAt(
        page,
        "battle_line_tactics",
        {},
        {
          hands: [pile(`${card} G1 G2 G3 G4 G5 G6`), pile("Y1 Y2 Y3 Y4 Y5 Y6 Y7")],
          flags: [{ sides: [pile("R7"), pile("B9")] }],
        },
      );
      await choose(page, card);
      for (const selector of taps) await tap(page, selector);
      assert.deepEqual((await logOf(page)).slice(1), lines);
    }));
}

test("a chain is shown one flip at a time", () =>
  visit({ settings: { pace: "fast" } }, async (page) => {
    const cell = (x: number, y: number, card: string, live = true) => ({ x, y, card, live });
    const cells = [cell(0, 0, "QS"), cell(1, 0, "KH", false), cell(1, 1, "5C"), cell(1, 2, "AH")];
    await startAt(
      page,
      "yubokumin",
      { chain: true },
      { hands: [pile("KS 2S"), pile("2H")], cells },
      true,
    );
    await choose(page, "KS");
    const frames = await page.evaluateHandle(() => {
      const seen: string[] = [];
      new MutationObserver(() => {
        const dead = [...document.querySelectorAll<HTMLElement>('[data-live="false"] [data-card]')];
        const frame = dead.map((card) => card.dataset.card).join();
        if (frame !== seen.at(-1)) seen.push(frame);
      }).observe(document.body, { subtree: true, attributes: true });
      return seen;
    });
    await tap(page, '[data-legal="place KS 2,0"]');
    assert.deepEqual(await frames.jsonValue(), ["KH", "", "5C"]);
  }));
