// What every page of the desk promises: it stays true, keeps what was typed, and does nothing twice.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertNoSidewaysScroll } from "./browser.js";
import { withDesk } from "./desk.js";

const NAMES = ["Aidos", "Bolat", "Dana", "Zere"];
const CUP = [["new", "Cup", "--system", "swiss", "--rounds", "3"], ...NAMES.map((name) => ["player", "add", name])];

test("the first pages are accessible, on a laptop and in the dark on a phone", () =>
  withDesk(CUP, async ({ page, tab, address }) => {
    const phone = await tab(address, { viewport: { width: 360, height: 740 }, colorScheme: "dark", locale: "kk" });
    for (const one of [page, phone]) {
      for (const path of ["/", "/start", "/hall"]) {
        await one.goto(path);
        await assertAccessible(one);
        await assertNoSidewaysScroll(one);
      }
    }
  }));

test("another's change appears, and leaves a half-filled form and its focus alone", () =>
  withDesk(CUP, async ({ page, toguz }) => {
    await page.goto("/hall");
    await page.locator("#invite-name").pressSequentially("Ase");
    toguz("event", "--name", "Spring Games");
    await page.locator(".brand", { hasText: "Spring Games" }).waitFor();
    await page.keyboard.type("l");
    assert.equal(await page.inputValue("#invite-name"), "Asel");
  }));

test("a double click pairs one round, Reload and Back pair no other, and Undo takes it back", () =>
  withDesk([["new", "Cup", "--system", "round-robin"], ...CUP.slice(1)], async ({ page, listing }) => {
    const paired = () => listing("tournament", "list")[0].paired;
    await page.getByRole("button", { name: "Pair round 1" }).dblclick();
    await page.locator("#notices").getByRole("button", { name: "Undo" }).click();
    await page.locator("#notices .done", { hasNot: page.locator("#undo") }).waitFor();
    assert.equal(paired(), 0);
    await page.goto("/");
    await page.getByRole("button", { name: "Pair round 1" }).click();
    await page.waitForURL(/pairings/);
    await page.reload();
    await page.goBack();
    assert.equal(paired(), 1);
  }));

test("a page says when the desk is gone, and catches up when it is back", () =>
  withDesk(CUP, async ({ assistant, toguz, kill, restart }) => {
    const phone = await assistant("Asel");
    await kill();
    await phone.locator("#connection", { hasText: "cannot be reached" }).waitFor();
    toguz("pair");
    await restart();
    await phone.getByRole("link", { name: "Enter the results" }).waitFor();
    await phone.locator("#connection").waitFor({ state: "hidden" });
  }));

test("a file that is too large is refused beside its field, unsent", () =>
  withDesk([], async ({ page }) => {
    await page.locator("#bring").evaluate((form) => (form.dataset.megabytes = "1"));
    await page.setInputFiles("#bring-file", { name: "big.toguz", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 20) });
    await page.locator("#bring .refusal", { hasText: "larger than the limit" }).waitFor();
    await page.setInputFiles("#bring-file", { name: "list.toguz", mimeType: "text/plain", buffer: Buffer.from("Dana") });
    await page.locator("#bring .field .refusal", { hasText: "list.toguz is not a toguz event file" }).waitFor();
  }));
