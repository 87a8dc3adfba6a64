import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PHONE, visitor } from "./support/browser.ts";
import { openSetup, press } from "./support/player.ts";
import { verifiedRecord } from "./support/records.ts";

const visit = visitor();

const option = (page: Page, name: string) => page.locator(`dialog [name="${name}"]`);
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
    await option(page, "jokers_start_locks").check();
    assert.deepEqual(await switchedOn(page), ["wild_jokers", "suit_lock", "jokers_start_locks"]);
    await option(page, "suit_lock").uncheck();
    await option(page, "rank_lock").check();
    await option(page, "sequences_may_not_overlap").check();
    assert.deepEqual(await switchedOn(page), ["wild_jokers", "sequences_may_not_overlap"]);
    await page.getByRole("searchbox").fill("８切り");
    assert.ok(await option(page, "eight_cut").isVisible());
    assert.equal(await option(page, "revolution").count(), 0);
  }));

test("a preset fixes the players, and the record holds only what was changed", () =>
  visit({}, async (page) => {
    await openSetup(page, "daifugo");
    await page.getByRole("radio", { name: "UECda" }).check();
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
    await page.getByRole("alert").filter({ hasText: /teams/ }).waitFor();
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
