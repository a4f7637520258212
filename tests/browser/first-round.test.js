// From an empty start and a coach's spreadsheet to round 1 on paper, by the marked button of each page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./browser.js";
import { withDesk } from "./desk.js";

const MOST_CLICKS = 10;
const PATIENCE = { timeout: 120_000 };
const names = Array.from({ length: 16 }, (_, index) => `Нұрмағамбет${"абвгдежзиклмнопр"[index]}ов Әли`);
const rows = names.map((name, index) => [index + 1, name, 2010 + 4 * (index % 2), "мж"[(index >> 1) % 2], 1500 + index].join(";"));
const LIST = { name: "өтінім.csv", mimeType: "text/csv", buffer: Buffer.from(`№;Ф.И.О.;Год рождения;Пол;Рейтинг\r\n${rows.join("\r\n")}`) };

/** Someone who has read nothing. Every click is counted, those in a menu and in the dialogs for files and printing too. */
function newcomer(page, paper) {
  let clicks = 0;
  const click = async (target) => {
    clicks++;
    await target.click();
  };
  return {
    click,
    /** Waits for a page, and takes its one marked step. */
    async goOn(address) {
      await page.waitForURL(address);
      await click(page.locator("main .primary"));
    },
    async type(field, text) {
      await page.locator(`[name="${field}"]`).waitFor();
      if (!(await page.locator(`[name="${field}"]:focus`).count())) await click(page.locator(`[name="${field}"]`));
      await page.keyboard.type(text);
    },
    async choose(field, value) {
      if ((await page.locator(`[name="${field}"]`).inputValue()) === value) return;
      clicks += 2;
      await page.selectOption(`[name="${field}"]`, value);
    },
    async bringList() {
      const [dialog] = await Promise.all([page.waitForEvent("filechooser"), click(page.locator(".drop label"))]);
      clicks++;
      await dialog.setFiles(LIST);
    },
    async assertPrinted() {
      const sheet = await paper;
      clicks++;
      assert.deepEqual(names.filter((name) => !sheet.includes(name)), []);
      assert.ok(clicks <= MOST_CLICKS, `${clicks} clicks`);
    },
  };
}

const fromNothing = (use) =>
  withDesk([], async ({ page }) => {
    let onPaper;
    const paper = new Promise((resolve) => (onPaper = resolve));
    await page.context().exposeFunction("onPaper", onPaper);
    await page.context().addInitScript(() => (globalThis.print = () => globalThis.onPaper(document.body.textContent)));
    await use(page, newcomer(page, paper));
  });

for (const system of ["swiss", "round-robin", "knockout"]) {
  test(`round 1 of a ${system} is printed in ten clicks`, PATIENCE, () =>
    fromNothing(async (page, user) => {
      await user.goOn(/\/$/);
      await user.type("name", "Наурыз");
      await user.choose("settings[system]", system);
      await user.goOn(/\/new/);
      await user.bringList();
      await user.goOn(/\/lists/);
      await user.goOn(/\/players(\?|$)/);
      await user.goOn(/\/(pairings|bracket)/);
      await user.assertPrinted();
    }));
}

test("round 1 of a championship of many groups is printed in ten clicks", PATIENCE, () =>
  fromNothing(async (page, user) => {
    await user.click(page.getByRole("link", { name: "Championship" }));
    await user.bringList();
    await page.waitForURL(/\/lists/);
    await assertAccessible(page);
    await user.goOn(/\/lists/);
    await user.goOn(/\/people(\?|$)/);
    await user.type("ages", String(new Date().getFullYear() - 2014));
    await page.locator("#groups li", { hasText: /^\s*Girls U\d+ classic: 4 players/ }).waitFor();
    await assertAccessible(page);
    await user.goOn(/\/split/);
    await user.goOn(/\/(\?|$)/);
    await page.locator("#all-ready").waitFor({ state: "detached" });
    await user.click(page.locator("main .lead .primary"));
    await user.assertPrinted();
  }));
