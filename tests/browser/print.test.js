import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, DISK, listing, toguz, withPage } from "./support.js";

const [{ name: tournament }] = listing("tournament", "list");
const boards = listing("-t", tournament, "pairings").filter(({ board }) => board !== null).length;
const PIXELS_A_MILLIMETRE = 96 / 25.4;

async function open(page, printout) {
  toguz("-t", tournament, "print", printout, "-o", `site/${printout}.html`);
  await page.goto(`${printout}.html`);
}

async function pagesOf(page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

test("forms fill whole pages of A4, and none runs on to another", () =>
  withPage(DISK, {}, async (page) => {
    await open(page, "slips");
    assert.equal(await pagesOf(page), Math.ceil(boards / 8));
    await open(page, "sheets");
    assert.equal(await pagesOf(page), 2 * boards);
    await open(page, "diplomas");
    assert.equal(await pagesOf(page), await page.locator(".diploma").count());
  }));

test("no table is wider than its paper", () =>
  withPage(DISK, {}, async (page) => {
    await page.emulateMedia({ media: "print" });
    for (const printout of ["players", "pairings", "names", "standings", "crosstable", "protocol"]) {
      await open(page, printout);
      const width = Math.floor(((await page.locator(".wide").count()) ? 273 : 186) * PIXELS_A_MILLIMETRE);
      await page.setViewportSize({ width, height: 1000 });
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, printout);
      await assertAccessible(page);
    }
  }));
