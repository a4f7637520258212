// The published rating list, and a person's page.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { finishLatest } from "./awkward.js";
import { assertAccessible, assertNoSidewaysScroll, DISK, folder, listing, PHONE, toguz, withPage } from "./support.js";

const YEAR = new Date().getFullYear();
const person = (_, at) => [at === 449 ? "Серікбаева Мөлдір" : `Ойыншы ${at}`, 2400 - 2 * at, "mf"[at % 2], YEAR - 8 - (at % 11), ["Алматы", "Ош", "Praha"][at % 3]];
writeFileSync(join(folder, "list.csv"), `name;rating;sex;born;region\n${Array.from({ length: 450 }, person).map((row) => row.join(";")).join("\n")}`);
toguz("new", "Open", "--system", "swiss", "--rounds", "1");
toguz("player", "import", "list.csv");
toguz("pair");
finishLatest("Open");
toguz("rating", "apply", "--all");
toguz("publish", "site");

const shown = (page) => page.locator("tbody tr").evaluateAll((rows) => rows.map((row) => `${row.cells[0].textContent.trim()} ${row.cells[1].textContent}`));

test("the list narrows as the command does, over all its pages", () =>
  withPage(DISK, { viewport: PHONE }, async (page) => {
    await page.goto("index.html");
    await page.locator(".tabs").getByRole("link", { name: "Rating list" }).click();
    await page.getByLabel("Sex").selectOption("f");
    await page.locator("#more").click();
    assert.equal((await shown(page)).length, 225);
    await page.getByLabel(/^Age/).selectOption("0-12");
    await page.getByLabel("Region").selectOption("Ош");
    const wanted = listing("rating", "top", "--sex", "f", "--under", "12", "--region", "Ош");
    assert.deepEqual(await shown(page), wanted.map(({ place, name }) => `${place} ${name}`));
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
  }));

test("a name leads to the person's chart and opponents, and Back keeps it", () =>
  withPage(DISK, { viewport: PHONE }, async (page) => {
    await page.goto("rating-classic/index.html");
    await page.getByRole("searchbox").fill("мольдир серик");
    await page.getByRole("link", { name: "Серікбаева Мөлдір" }).click();
    await page.getByRole("img", { name: "Rating history: Classic" }).waitFor();
    await page.getByRole("link", { name: "Ойыншы 224" }).waitFor();
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
    await page.goBack();
    await page.getByRole("link", { name: "Серікбаева Мөлдір" }).waitFor();
  }));
