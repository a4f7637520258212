import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { championship, enter, EVENT, finishLatest, GROUPS, LONG_NAME } from "./awkward.js";
import { assertAccessible, DISK, folder, toguz, withPage } from "./support.js";

const PIXELS_A_MILLIMETRE = 96 / 25.4;
const [SWISS, CUP, TEAMS] = [GROUPS[0], `${EVENT} KO`, `${EVENT} 4×4`];

championship();
toguz("publish", "site");
finishLatest(SWISS);
toguz("-t", SWISS, "pair");
finishLatest(SWISS);
toguz("-t", SWISS, "prize", "add", `${EVENT} ${LONG_NAME}`.slice(0, 200), "--places", "34");
toguz("new", CUP, "--system", "knockout");
enter(CUP, Array.from({ length: 32 }, (_, at) => [`${at} ${LONG_NAME}`, EVENT, 2010]));
toguz("-t", CUP, "pair");
toguz("new", TEAMS, "--system", "round-robin", "--boards", "4");
for (const team of ["А", "Б"]) toguz("-t", TEAMS, "team", "add", `${EVENT} ${team}`, ...[1, 2, 3, 4, 5].map((board) => `${team}${board} ${LONG_NAME}`));
toguz("-t", TEAMS, "pair");

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

/** Opens a printout as wide as its paper. */
async function open(page, tournament, ...words) {
  toguz("-t", tournament, "print", ...words, "-o", "site/print.html");
  await page.emulateMedia({ media: "print" });
  await page.goto("print.html");
  const has = (kind) => page.locator(kind).count();
  const width = Math.floor(((await has(".wide")) ? 273 : (await has(".form")) ? 190 : 186) * PIXELS_A_MILLIMETRE);
  await page.setViewportSize({ width, height: 1000 });
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, words[0]);
  assert.deepEqual(await page.evaluate(faults), [], words[0]);
}

/** Runs in the page: what is cut short, and any text outside the box that is meant to hold it. */
function faults() {
  const found = [];
  for (const part of document.querySelectorAll("main *:not(svg *)")) {
    const { textOverflow, webkitLineClamp } = getComputedStyle(part);
    if (textOverflow === "ellipsis" || webkitLineClamp !== "none") found.push(`cut: ${part.outerHTML}`);
    const box = part.parentElement.closest(".slip, .award, .tent > div, .stage li, .paper");
    if (!box || !part.textContent.trim() || getComputedStyle(part).display === "inline") continue;
    const [inner, outer] = [part, box].map((each) => each.getBoundingClientRect());
    const over = Math.max(outer.top - inner.top, inner.bottom - outer.bottom, outer.left - inner.left, inner.right - outer.right);
    if (over > 1) found.push(`spills by ${over}: ${part.outerHTML.slice(0, 80)}`);
  }
  return found.slice(0, 3);
}

test("every form fills whole pages of A4, and nothing is cut or spills", () =>
  withPage(DISK, {}, async (page) => {
    const assertPages = async (pages, tournament, ...words) => {
      await open(page, tournament, ...words);
      assert.equal(pagesIn(await page.pdf({ preferCSSPageSize: true })), pages, words[0]);
    };
    await assertPages(3, SWISS, "slips");
    await assertPages(34, SWISS, "sheets");
    await assertPages(17, SWISS, "cards");
    await assertPages(34, SWISS, "diplomas", "--places", "34");
    await open(page, SWISS, "diplomas", "--places", "1");
    await assertPages(1, SWISS, "poster", "--address", `example.org/${"toguz".repeat(30)}`);
    await assertPages(3, CUP, "bracket");
    await assertPages(2, CUP, "slips");
    await assertPages(1, TEAMS, "slips");
    await assertPages(8, TEAMS, "sheets");
    await assertPages(1, TEAMS, "matches");
    await assertPages(1, TEAMS, "pairings");
    await open(page, TEAMS, "lineups");
    finishLatest(TEAMS);
    toguz("-t", TEAMS, "result", "1", "1/2-1/2", "--correct");
    await assertPages(12, TEAMS, "diplomas");
  }));

test("no table is wider than its paper", () =>
  withPage(DISK, {}, async (page) => {
    for (const tournament of [SWISS, TEAMS]) {
      for (const printout of ["players", "pairings", "names", "standings", "crosstable", "protocol"]) {
        await open(page, tournament, printout);
        await assertAccessible(page);
      }
    }
  }));

test("a name that ends in .pdf gives a PDF", () => {
  toguz("-t", SWISS, "print", "slips", "-o", "slips.pdf");
  assert.equal(pagesIn(readFileSync(join(folder, "slips.pdf"))), 3);
});
