import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { sitAt } from "./support/autoplay.ts";
import { PHONE, visitor } from "./support/browser.ts";
import { cardsIn, choose, logOf, press, revision, tap } from "./support/player.ts";
import { run } from "./support/records.ts";
import { pile } from "./support/saved.ts";
import { daifugo, LINE, TO_BEAT } from "./support/tables.ts";

const visit = visitor();

test("one click from the first screen starts a game", () =>
  visit({}, async (page) => {
    await press(page, "Play Battle Line");
    assert.equal((await cardsIn(page, ".hand")).length, 6);
    assert.equal(await page.locator(".flag").count(), 7);
  }));

test("a card that cannot be played says why, and a switch of language leaves nothing behind", () =>
  visit({ failedRequests: true }, async (page) => {
    await sitAt(page, TO_BEAT);
    assert.deepEqual(await cardsIn(page, ".hand [data-playable]"), ["9H"]);
    await choose(page, "4C");
    assert.match(await page.locator(".refusal").innerText(), /4♣ does not beat 8♠/);
    await press(page, "日本語");
    assert.doesNotMatch(await page.locator(".felt").innerText(), /[a-z]{3}/);
    await choose(page, "4C");
    assert.match(await page.locator(".refusal").innerText(), /4♣.*[ぁ-ん]/);
    assert.equal(await page.locator("html").getAttribute("lang"), "ja");
    assert.equal(await revision(page), 0);
  }));

test("an attempt gets the referee's reason, and never a parser's words", () =>
  visit({ failedRequests: true }, async (page) => {
    const refusal = () => page.locator(".refusal").innerText();
    const melds = [{ owner: 0, cards: ["7S"] }];
    const position = { hands: [pile("8S 9S KC"), pile("3H")], melds, phase: "PHASE_PLAY" };
    await sitAt(page, { game: "seven_bridge", players: 2, position });
    await choose(page, "8S", "9S");
    await tap(page, ".meld");
    assert.match(await refusal(), /^What you chose cannot be used that way/);
    await choose(page, "KC");
    await press(page, "Why not?");
    assert.match(await refusal(), /K♣/);
    const hands = [pile("SCOUT G1"), pile("Y1")];
    await sitAt(page, { game: "battle_line_tactics", players: 2, position: { hands } });
    await choose(page, "SCOUT");
    await tap(page, ".near");
    assert.match(await refusal(), /^What you chose cannot be used that way/);
  }));

test("how to play has the options in force, and a special card tells what it does", () =>
  visit(PHONE, async (page) => {
    await sitAt(page, daifugo(["8H 9H", "4D", "5D"], { eightCut: true }));
    await press(page, "How to play");
    const rules = await page.locator(".how-to-play").innerText();
    assert.match(rules, /At this table\s+Eight/i);
    assert.doesNotMatch(rules, /jack.back/i);
    await press(page, "Back to the table");
    await choose(page, "8H");
    assert.match(await page.locator(".news").innerText(), /clears the trick/);

    const position = { hands: [pile("G1"), pile("Y1")], flags: [{ sides: [{}, pile("FOG")] }] };
    await sitAt(page, { game: "battle_line_tactics", players: 2, position });
    await tap(page, '.far:has([data-card="FOG"])');
    assert.match(await page.locator(".advice").innerText(), /Fog: .*sum/);
  }));

test("a hint can be played, and undo takes it back with the computer's answer", () =>
  visit({}, async (page) => {
    await sitAt(page, LINE);
    const hand = await cardsIn(page, ".hand");
    await press(page, "Hint");
    const [, card, flag] =
      `${await page.locator(".board [data-hinted]").getAttribute("data-move")}`.split(" ");
    assert.deepEqual(await cardsIn(page, ".hand [aria-pressed=true]"), [card]);
    await press(page, "Do it");
    assert.deepEqual(await cardsIn(page, `.flag:nth-child(${Number(flag) + 1}) .near`), [card]);
    assert.equal(await revision(page), 2);
    await press(page, "Undo");
    assert.deepEqual(await cardsIn(page, ".hand"), hand);
    assert.deepEqual(await cardsIn(page, ".flags"), []);
    assert.equal((await logOf(page)).length, 1);
  }));

test("each copied curl command gets the answer that the table got", () =>
  visit({}, async (page) => {
    await press(page, "Play Battle Line", "API");
    const checked = new Set<string>();
    const checkNewCalls = async () => {
      for (const call of await page.locator(".calls button").all()) {
        const method = await call.innerText();
        if (checked.has(method)) continue;
        checked.add(method);
        await call.click();
        const shown = JSON.parse(
          await page.locator(".response pre").innerText(),
          withoutEmptyLists,
        );
        const answer = await runCopiedCurl(page);
        // The pane leaves out the other players' views.
        answer.views &&= answer.views.slice(0, 1);
        assert.deepEqual(JSON.parse(JSON.stringify(answer), withoutEmptyLists), shown, method);
      }
    };
    await checkNewCalls();
    for (const buttons of [
      ["Hint", "Do it"],
      ["Undo"],
      ["Game", "Resign", "Give up the match as Guest", "API"],
    ]) {
      await press(page, ...buttons);
      await checkNewCalls();
    }
    assert.deepEqual([...checked].sort(), [
      "ApplyMove",
      "GetView",
      "ListGames",
      "NewGame",
      "Replay",
      "Resign",
      "SuggestMove",
    ]);
  }));

test("quotes, Japanese and markup in a typed move stay text, on the page and in the shell", () =>
  visit({ failedRequests: true }, async (page) => {
    await sitAt(page, LINE);
    await press(page, "API");
    await page.getByLabel("A move in notation").fill(`play '"<i>$X\\札 3`);
    await press(page, "Send");
    const reason = await page.locator(".refusal").innerText();
    assert.match(await page.locator(".command pre").innerText(), /<i>\$X.*札/);
    assert.equal(await page.locator("main i").count(), 0);
    const shown = JSON.parse(await page.locator(".response pre").innerText());
    assert.equal(shown.error.message, reason);
    assert.deepEqual(await runCopiedCurl(page), shown);
  }));

/** REST leaves out the lists that only `withScene` fills. */
function withoutEmptyLists(_: string, value: unknown) {
  return Array.isArray(value) && value.length === 0 ? undefined : value;
}

async function runCopiedCurl(page: Page) {
  await page.getByRole("button", { name: "Copy as curl" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  return JSON.parse((await run("sh", ["-c", command])).stdout);
}
