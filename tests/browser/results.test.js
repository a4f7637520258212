// During a round: results by keys and by touch, and a score sheet on the drawn board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertNoSidewaysScroll } from "./browser.js";
import { withDesk } from "./desk.js";

const NAMES = ["Aidos", "Bolat", "Dana", "Erlan", "Gauhar", "Ilyas", "Kamila", "Madi", "Nurlan", "Saule", "Timur", "Zere"];
const swiss = (name, players) => [
  ["new", name, "--system", "swiss", "--rounds", "3", "--first-colour", "white"],
  ...players.map((player) => ["-t", name, "player", "add", player]),
  ["-t", name, "pair"],
];
const OPEN = swiss("Open", NAMES);
const LIST = "/tournament-1/results";

const resultsOf = (listing, name = "Open") => listing("-t", name, "pairings").map(({ result }) => result ?? "");
const allAnswered = (page) => page.waitForFunction(() => !document.querySelector(".game[aria-busy]"));

test("keys alone enter a round, and do not wait for the desk", () =>
  withDesk(OPEN, async ({ page, listing }) => {
    await page.goto(LIST);
    assert.equal(await page.textContent("#seated"), "1. Aidos – Kamila");
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/result", (route) => released.then(() => route.continue()));
    await page.keyboard.type("+-/");
    await page.keyboard.press("Control+z");
    await page.keyboard.type("f+6--");
    assert.equal(await page.locator(".game[aria-busy]").count(), 4);
    assert.equal(await page.locator(".notice").count(), 0);
    release();
    await allAnswered(page);
    assert.deepEqual(resultsOf(listing), ["1-0", "0-1", "1-0f", "", "", "0-1"]);
    await page.getByText("won by Ilyas").waitFor();

    await page.keyboard.type("1-");
    await page.getByText("already has another result").waitFor();
    await assertAccessible(page);
    await page.keyboard.type("4\n==");
    await page.getByRole("button", { name: "Pair round 2" }).waitFor();
    assert.deepEqual(resultsOf(listing), ["1-0", "0-1", "1-0f", "1/2-1/2", "1/2-1/2", "0-1"]);
  }));

test("a number finds the one tournament of the hall that has its board open", () =>
  withDesk([...swiss("Open", NAMES.slice(0, 4)), ...swiss("Girls", NAMES.slice(-2))], async ({ page, listing }) => {
    await page.goto("/results");
    await page.keyboard.type("2+1+");
    assert.match(await page.textContent("#seated"), /Several tournaments/);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("-1/");
    await allAnswered(page);
    assert.deepEqual([resultsOf(listing), resultsOf(listing, "Girls")], [["0-1", "1-0"], ["1/2-1/2"]]);
  }));

test("a phone that drops off says that it does not know, and then finds out", () =>
  withDesk(OPEN, async ({ assistant, listing, toguz }) => {
    const phone = await assistant("Aruzhan", { colorScheme: "dark" });
    await phone.goto(LIST);
    await phone.getByRole("button", { name: "Aidos" }).tap();
    await phone.getByText("won by Aidos").waitFor();
    await assertNoSidewaysScroll(phone);
    await assertAccessible(phone);

    // The desk takes the first of these, and its answer is lost.
    await phone.route("**/result", (route) => route.fetch().then(() => route.abort()));
    await phone.getByRole("button", { name: "Bolat" }).tap();
    await phone.getByRole("button", { name: "Dana" }).tap();
    await phone.getByText("it is not known whether that was saved").waitFor();
    assert.equal(await phone.getByText("won by Bolat").count(), 0);
    toguz("result", "3", "0-1");
    await phone.unrouteAll({ behavior: "wait" });
    await phone.getByText("won by Bolat").waitFor();
    assert.match(await phone.textContent("#unsaved .refusal"), /Not saved: 3\. Dana.*won by Nurlan.*last changed by/s);
    assert.deepEqual(resultsOf(listing).slice(0, 3), ["1-0", "0-1", "0-1"]);
    assert.equal(listing("log").filter(({ author }) => author?.includes("Aruzhan")).length, 2);
  }));

test("a sheet is played, typed, and mended on the drawn board", () =>
  withDesk(swiss("Open", NAMES.slice(0, 2)), async ({ page, listing }) => {
    await page.goto("/tournament-1/rounds/1/boards/1");
    await page.locator('.white [data-sow="9"]').click();
    await page.locator('.black [data-sow="2"]').click();
    await page.getByText("22 (ply 2 of 2)").waitFor();
    const moves = page.locator("#sheet textarea");
    await moves.focus();
    await page.keyboard.type(" 2. 78 12 3. 76 25 4. 65 13 5. 93 25 6. 54");
    await page.getByRole("button", { name: "Show on the board" }).first().click();
    assert.equal(await page.textContent("#marks mark"), "78");
    await page.getByText("87 (ply 3 of 11)").waitFor();
    await assertAccessible(page);

    await page.getByRole("button", { name: "1–0 Aidos won" }).click();
    await page.getByText("won by Aidos").waitFor();
    assert.match(await moves.inputValue(), /^1\. 98 22 2\. 78/);
    await page.getByRole("button", { name: "Save with this repair" }).first().click();
    await page.getByText("The game ends by majority").waitFor();
    assert.equal(listing("sheet", "list", "--verified")[0].status, "mended");
    await page.setViewportSize({ width: 360, height: 740 });
    await assertNoSidewaysScroll(page);
  }));
