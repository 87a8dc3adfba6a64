import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PHONE, visitor } from "./support/browser.ts";
import { button, logOf, openSetup, press, settled } from "./support/player.ts";
import { verifiedRecord } from "./support/records.ts";

const visit = visitor();

const option = (page: Page, name: string) => page.locator(`dialog [name="${name}"]`);
const unfold = (page: Page) =>
  page
    .locator("details.group")
    .evaluateAll((groups) => groups.map((group) => group.setAttribute("open", "")));
const switchedOn = (page: Page) =>
  page
    .locator("dialog [type=checkbox]:checked")
    .evaluateAll((boxes) => boxes.map((box) => box.getAttribute("name")));
const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("an option brings what it needs, and drops what it excludes", () =>
  visit(PHONE, async (page) => {
    await openSetup(page, "daifugo");
    assert.equal(await scrollsSideways(page), false);
    await unfold(page);
    const usual = await switchedOn(page);
    const added = async () =>
      (await switchedOn(page)).filter((name) => !usual.includes(name)).sort();
    await option(page, "jokers_start_locks").check();
    assert.deepEqual(await added(), ["jokers_start_locks", "suit_lock", "wild_jokers"]);
    await option(page, "suit_lock").uncheck();
    await option(page, "rank_lock").check();
    await option(page, "sequences_may_not_overlap").check();
    assert.deepEqual(await added(), ["sequences_may_not_overlap", "wild_jokers"]);
  }));

test("every option is in a group, and a search finds one however it is typed", () =>
  visit({}, async (page) => {
    const { games } = await (await page.request.get(new URL("v1/games", page.url()).href)).json();
    const { options } = games.find(({ id }: { id: string }) => id === "daifugo");
    await openSetup(page, "daifugo");
    assert.equal(await page.locator(".group .option").count(), options.length);
    assert.equal(await option(page, "eight_cut").isVisible(), false);
    const typed = {
      eight_cut: ["８切り", " EIGHT  cut", "八切り", "8-cut"],
      suit_lock: ["しばり", "ｼﾊﾞﾘ"],
      jack_back: ["Jバック", "いれぶんばっく"],
      five_skip: ["5スキップ"],
      twelve_bomber: ["Ｑボンバー"],
      revolution: ["かくめい"],
    };
    for (const [name, queries] of Object.entries(typed)) {
      for (const query of queries) {
        await page.getByRole("searchbox").fill(query);
        assert.ok(await option(page, name).isVisible(), query);
        assert.equal(await option(page, "blind_cards").isVisible(), false, query);
      }
    }
    await page.locator(".group:has([name=revolution]) summary").click();
    await page.getByRole("searchbox").fill("革命");
    assert.ok(await option(page, "revolution").isVisible(), "in a group that was folded");

    await page.getByRole("searchbox").fill("deals");
    await option(page, "deals").fill("0");
    await page.getByRole("searchbox").fill("革命");
    await button(page, "Start").click();
    assert.ok(await option(page, "deals").isVisible(), "a wrong field blocks the form");
  }));

test("a look at another preset loses nothing, and Cancel keeps nothing", () =>
  visit(PHONE, async (page) => {
    await openSetup(page, "daifugo");
    await unfold(page);
    await option(page, "sandstorm").check();
    await page.getByRole("radio", { name: "Popular rules" }).check();
    assert.equal(await option(page, "sandstorm").isChecked(), false);
    await page.getByRole("radio", { name: "Basic rules" }).check();
    assert.equal(await option(page, "sandstorm").isChecked(), true);
    await button(page, "Cancel").click();
    await openSetup(page, "daifugo");
    assert.equal(await option(page, "sandstorm").isChecked(), false);
  }));

test("a table adds, names and removes rules of its own, and a refusal stands at its entry", () =>
  visit({ ...PHONE, failedRequests: true }, async (page) => {
    await openSetup(page, "daifugo");
    await page.getByRole("radio", { name: "2", exact: true }).check();
    await unfold(page);
    await option(page, "eight_cut").check();
    await option(page, "fouls_follow_jack_back").check();
    const entry = (place: number) => page.locator(".entry").nth(place);
    const entries = [
      ["3", "2", "cut", "<b>3切り"],
      ["8", "0", "cut", ""],
      ["K", "0", "foul", ""],
    ] as const;
    for (const [place, [rank, count, effect, name]] of entries.entries()) {
      await button(page, "Add a rule").click();
      for (const [menu, value] of [rank, count, effect].entries())
        await entry(place).locator("select").nth(menu).selectOption(value);
      await entry(place).getByRole("textbox").fill(name);
    }
    assert.equal(await scrollsSideways(page), false);
    await button(page, "Start").click();
    assert.match(await entry(1).getByRole("alert").innerText(), /repeats the option “Eight cut”/);
    assert.equal(await page.getByRole("alert").count(), 1);
    await button(page, "Remove 8 cut").click();
    await press(page, "Start");
    await page.reload();
    await settled(page);
    const { players, rules } = (await verifiedRecord(page)).record;
    assert.equal(players, 2);
    assert.deepEqual(rules.daifugo, {
      eightCut: true,
      foulFinish: true,
      foulsFollowJackBack: true,
      cardEffects: [
        { rank: "3", count: 2, effect: "cut", name: "<b>3切り" },
        { rank: "K", count: 0, effect: "foul" },
      ],
    });
    await page.locator(".tabs button").first().click();
    // Without jack back, the rule that follows it is not in force.
    const inForce = await page.locator(".in-force dt").allTextContents();
    assert.deepEqual(inForce, ["Eight cut", "Foul finish", "<b>3切り", "K foul"]);
  }));

test("a preset that was replaced is offered only where an earlier release has saved it", () =>
  visit({}, async (page) => {
    const tycoons = page.getByRole("radio", { name: "Tycoon" });
    await openSetup(page, "daifugo");
    assert.ok(await page.getByRole("radio", { name: "4", exact: true }).isChecked());
    assert.equal(await page.getByRole("radio", { name: "Federation" }).count(), 1);
    await tycoons.check();
    assert.ok(await option(page, "keep_seats").isChecked());
    await button(page, "Cancel").click();
    const values = { jokers: 2, sandstorm: true, eightCut: true, aceGuard: true };
    const draft = { mode: "computer", players: 4, names: [], preset: "tycoon", values, seed: "" };
    await page.evaluate(
      (text) => localStorage.setItem("cardrules.setup.daifugo", text),
      JSON.stringify(draft),
    );
    await openSetup(page, "daifugo");
    assert.equal(await tycoons.count(), 2);
    await press(page, "Start");
    const { preset, rules } = (await verifiedRecord(page)).record;
    assert.deepEqual([preset, rules], ["tycoon", { daifugo: { sandstorm: true } }]);
  }));

test("pass and play asks every player for a pon, so that being asked shows no pair", () =>
  visit({}, async (page) => {
    await openSetup(page, "seven_bridge");
    assert.equal(await option(page, "ask_every_player").isChecked(), false);
    await page.getByRole("radio", { name: "Pass and play" }).check();
    await press(page, "Start");
    const { rules } = (await verifiedRecord(page)).record;
    assert.deepEqual(rules, { sevenBridge: { askEveryPlayer: true } });
  }));

test("the form keeps its options, names and seed, and a name stays text", () =>
  visit({}, async (page) => {
    await openSetup(page, "battle_line");
    await option(page, "jokers").check();
    await option(page, "name0").fill("<i>{0}花");
    await page.locator("#seed").fill("７");
    await press(page, "Start", "Game");
    assert.equal(await page.locator(".game-pane code").innerText(), "7");
    assert.match((await logOf(page)).join(), /<i>\{0\}花/);
    assert.equal(await page.locator("main i").count(), 0);
    await button(page, "← Games").click();
    await page.reload();
    await openSetup(page, "battle_line");
    assert.deepEqual(await switchedOn(page), ["jokers"]);
    assert.equal(await page.locator("#seed").inputValue(), "7");
    await button(page, "Reset").click();
    assert.deepEqual(await switchedOn(page), []);
  }));

test("a preset fixes the players, and the record holds only what was changed", () =>
  visit({}, async (page) => {
    await openSetup(page, "daifugo");
    await page.getByRole("radio", { name: "UECda" }).check();
    await unfold(page);
    await option(page, "deals").fill("0");
    await page.getByRole("button", { name: "Start" }).click();
    assert.match(
      await option(page, "deals").evaluate((input: HTMLInputElement) => input.validationMessage),
      /1 to 1000/,
    );
    await option(page, "deals").fill("２");
    await option(page, "points").fill("9、5, 3 1 0");
    await option(page, "lead_card").selectOption("4H");
    await press(page, "Start");
    const { players, preset, rules } = (await verifiedRecord(page)).record;
    assert.deepEqual([players, preset], [5, "uecda"]);
    assert.deepEqual(rules, { daifugo: { deals: 2, leadCard: "4H", points: [9, 5, 3, 1, 0] } });
  }));

test("options that the referee refuses keep the form open, with the cause", () =>
  visit({ failedRequests: true }, async (page) => {
    await openSetup(page, "yubokumin");
    await option(page, "teams").check();
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByRole("alert").filter({ hasText: /teams/i }).waitFor();
    assert.deepEqual(await switchedOn(page), ["teams"]);
  }));

test("the API page has every call and message, and each example works as it stands", () =>
  visit({ ...PHONE, path: "/docs" }, async (page) => {
    const { paths, components } = await (
      await page.request.get(new URL("openapi.json", page.url()).href)
    ).json();
    await page.locator(".call").first().waitFor();
    assert.deepEqual(await page.locator(".route code").allTextContents(), Object.keys(paths));
    const linked = await page
      .locator('a[href^="#"]')
      .evaluateAll((links) => links.map((link) => link.textContent));
    const sections = await page.locator("main [id]").evaluateAll((all) => all.map(({ id }) => id));
    assert.deepEqual(
      linked.filter((name) => !sections.includes(`${name}`)),
      [],
    );
    const messages = Object.keys(components.schemas);
    assert.deepEqual(
      messages.filter((name) => !sections.includes(name)),
      [],
    );
    for (const call of await page.locator(".call").all()) {
      await call.getByRole("button", { name: "Send" }).click();
      const answer = await call.locator(".response").innerText();
      assert.equal(await call.locator("output").innerText(), "HTTP 200", answer);
    }
    assert.equal(await scrollsSideways(page), false);
  }));

test("the API page's examples, even edited ones, go on with the game that the reader starts", () =>
  visit({ path: "/docs/" }, async (page) => {
    const view = page.getByLabel("The body of GetView");
    await view.fill((await view.inputValue()).replace("{", '{"revealAll": true,'));
    await page.getByLabel("The body of NewGame").fill('{"game": "daifugo", "players": 3}');
    for (const call of ["NewGame", "ApplyMove", "GetView"]) {
      await button(page, `Send ${call}`).click();
      await page.locator(`#${call} .response`).waitFor();
    }
    const { status } = JSON.parse(await page.locator("#GetView .response").innerText());
    assert.deepEqual([status.game, status.revision], ["daifugo", 1]);
    assert.match(await view.inputValue(), /revealAll/);
    await button(page, "Reset GetView").click();
    assert.doesNotMatch(await view.inputValue(), /revealAll/);
  }));
