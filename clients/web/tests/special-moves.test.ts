import assert from "node:assert/strict";
import { test } from "node:test";
import { sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { cardsIn, choose, logOf, press, tap } from "./support/player.ts";
import { verifiedRecord } from "./support/records.ts";
import { pile } from "./support/saved.ts";
import { daifugo } from "./support/tables.ts";

const visit = visitor();

test("a joker with two readings offers both", () =>
  visit({}, async (page) => {
    const table = daifugo(["5S 6S JK 9D", "3D", "4D"], { wildJokers: true });
    await sitAt(page, { ...table, passAndPlay: true });
    await press(page, "Show my cards");
    await choose(page, "5S", "6S", "JK");
    const offered = await page.locator(".actions [data-move]").allTextContents();
    assert.deepEqual(offered, ["Play Joker (as 4♠) 5♠ 6♠", "Play 5♠ 6♠ Joker (as 7♠)"]);
    await press(page, "Play 5♠ 6♠ Joker (as 7♠)");
    assert.deepEqual(await cardsIn(page, ".trick"), ["5S", "6S", "JK=7S"]);
  }));

test("a foul finish is warned of before it is made", () =>
  visit({}, async (page) => {
    const table = daifugo(["2S", "3D 5D", "4D 6D"], { foulFinish: true });
    await sitAt(page, { ...table, passAndPlay: true });
    await press(page, "Show my cards");
    await choose(page, "2S");
    assert.match(await page.locator(".warning").innerText(), /foul/i);
    await press(page, "Play 2♠");
    assert.equal(await page.locator('.seat[data-player="0"] .badge').innerText(), "Foul");
  }));

test("a phone's felt says what a bomb did, and what is in force", () =>
  visit(PHONE, async (page) => {
    const rules = { twelveBomber: true, suitLock: true, revolution: true };
    const position = { trick: { cards: ["AS"], player: 2 }, revolution: true };
    const table = daifugo(["QS 4C", "5D 6D", "5H 7D"], rules, position);
    await sitAt(page, { ...table, passAndPlay: true });
    await press(page, "Show my cards");
    await choose(page, "QS");
    await press(page, "Play Q♠", "5", "Name 5");
    assert.match(
      await page.locator(".news").innerText(),
      /Player 2 [^.]*5♦[\s\S]*Player 3 [^.]*5♥/,
    );
    assert.match((await page.locator(".ring .remark").allTextContents()).join(), /Revolution.*♠/);
  }));

test("a house rule that the table has never heard of is offered from the legal moves", () =>
  visit({}, async (page) => {
    const table = daifugo(["8H 9H", "4D 4S KD", "5D 6D"], { eightCut: true, fourStop: true });
    await sitAt(page, { ...table, passAndPlay: true });
    await press(page, "Show my cards");
    await choose(page, "8H");
    await press(page, "Play 8♥", "Show my cards");
    assert.deepEqual(await cardsIn(page, ".hand [data-playable]"), ["4S", "4D"]);
    await choose(page, "4S", "4D");
    await press(page, "Play 4♠ 4♦");
    assert.deepEqual(await cardsIn(page, ".hand [data-playable]"), ["KD"]);
  }));

test("with several to act, the person calls pon out of order, and lays off on another's meld", () =>
  visit({}, async (page) => {
    const position = {
      hands: [pile("AS AH 8D KC"), pile("3H 9C"), pile("4H 9S")],
      discards: pile("AD"),
      melds: [{ owner: 2, cards: ["7D"] }],
      phase: "PHASE_CLAIM",
      discarder: 1,
      turn: 2,
    };
    await sitAt(page, { game: "seven_bridge", players: 3, rules: { claimWindow: true }, position });
    assert.equal(await page.locator('.seat[aria-current="true"]').count(), 2);
    await choose(page, "AS", "AH");
    await press(page, "Pon with A♠ A♥");
    await choose(page, "8D");
    await tap(page, ".meld[data-legal]");
    assert.deepEqual(await cardsIn(page, '.place:has([data-player="2"]) .meld'), ["7D", "8D"]);
    assert.deepEqual(await cardsIn(page, ".hand"), ["KC"]);
    assert.match((await verifiedRecord(page)).record.moves[0], /^0: pon/);
  }));

test("a joker is laid off at either end of a run, and a plain card by its button", () =>
  visit({}, async (page) => {
    const melds = [{ owner: 0, cards: ["4H", "5H", "6H"] }];
    const position = { hands: [pile("JK KC 7H"), pile("3C")], melds, phase: "PHASE_PLAY" };
    await sitAt(page, { game: "seven_bridge", players: 2, rules: { jokers: 1 }, position });
    await choose(page, "JK");
    await press(page, "Lay off Joker (as 3♥) on 4♥ 5♥ 6♥");
    await choose(page, "7H");
    await press(page, "Lay off 7♥ on Joker (as 3♥) 4♥ 5♥ 6♥");
    assert.deepEqual(await cardsIn(page, ".meld"), ["JK=3H", "4H", "5H", "6H", "7H"]);
  }));

const target = (card: string) => `.target:has([data-card="${card}"])`;
const BUTTON = ".actions [data-legal]";

const TACTICS: [card: string, taps: string[], move: string][] = [
  ["TRAITOR", [target("B9"), '[data-legal$=" 4"]'], "play TRAITOR B9 4"],
  ["DESERTER", [target("B9"), BUTTON], "play DESERTER B9"],
  ["REDEPLOY", [target("R7"), BUTTON], "play REDEPLOY R7 discard"],
  ["SCOUT", [BUTTON], "play SCOUT"],
];

test("each tactic that goes to no flag is played by taps", () =>
  visit({}, async (page) => {
    for (const [card, taps, move] of TACTICS) {
      const position = {
        hands: [pile(`${card} G1 G2 G3 G4 G5 G6`), pile("Y1 Y2 Y3 Y4 Y5 Y6 Y7")],
        flags: [{ sides: [pile("R7"), pile("B9")] }],
      };
      await sitAt(page, { game: "battle_line_tactics", players: 2, position });
      await choose(page, card);
      const prompts: string[] = [];
      for (const selector of taps) {
        prompts.push(await page.locator(".prompt").innerText());
        await tap(page, selector);
      }
      if (taps.length > 1)
        assert.match(prompts.join(), /^Tap the card on the table.*(gold place|button)/);
      assert.match((await logOf(page)).join(), new RegExp(`Guest uses ${card}`, "i"));
      assert.match((await verifiedRecord(page)).record.moves[0], new RegExp(`${move}$`));
    }
  }));

test("a chain is shown one flip at a time", () =>
  visit({ settings: { pace: "fast" } }, async (page) => {
    const cell = (x: number, y: number, card: string, live = true) => ({ x, y, card, live });
    const cells = [cell(0, 0, "QS"), cell(1, 0, "KH", false), cell(1, 1, "5C"), cell(1, 2, "AH")];
    const position = { hands: [pile("KS 2S"), pile("2H")], cells };
    const rules = { chain: true };
    await sitAt(page, { game: "yubokumin", players: 2, rules, position, passAndPlay: true });
    await choose(page, "KS");
    const frames = await page.locator(".felt").evaluateHandle((felt) => {
      const seen: string[] = [];
      new MutationObserver(() => {
        const dead = [...felt.querySelectorAll<HTMLElement>('[data-live="false"] [data-card]')];
        const frame = dead.map((card) => card.dataset.card).join();
        if (frame !== seen.at(-1)) seen.push(frame);
      }).observe(felt, { subtree: true, attributes: true });
      return seen;
    });
    await tap(page, '[data-legal="place KS 2,0"]');
    assert.deepEqual(await frames.jsonValue(), ["KH", "", "5C"]);
  }));
