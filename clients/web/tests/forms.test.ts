import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PHONE, visitor } from "./support/browser.ts";
import { button, logOf, openSetup, press } from "./support/player.ts";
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
    for (const query of ["８切り", " EIGHT  cut"]) {
      await page.getByRole("searchbox").fill(query);
      assert.ok(await option(page, "eight_cut").isVisible(), query);
      assert.equal(await option(page, "revolution").count(), 0);
    }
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

test("the API page's examples go on with the game that the reader starts", () =>
  visit({ path: "/docs/" }, async (page) => {
    await page.getByLabel("The body of NewGame").fill('{"game": "daifugo", "players": 3}');
    for (const call of ["NewGame", "ApplyMove", "GetView"]) {
      await button(page, `Send ${call}`).click();
      await page.locator(`#${call} .response`).waitFor();
    }
    const { status } = JSON.parse(await page.locator("#GetView .response").innerText());
    assert.deepEqual([status.game, status.revision], ["daifugo", 1]);
  }));
