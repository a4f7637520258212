import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";

import {
  allPages, assertAccessible, assertNoSidewaysScroll, DESKTOP, DISK, listing, onePageOfEachKind, PHONE, read, ROOTS,
  toguz, withPage,
} from "./support.js";

const AWKWARD = "Тобылғыханов-Мұхаметқалиев <img src=x> Әбілмансұр";
const LONG = "Мұхаметжанқызы".repeat(5);

toguz("demo", ".");
// Beside the demo's own tournaments: a knockout in play, with names that are hard to lay out.
toguz("new", `Knockout ${LONG}`, "--system", "knockout");
for (const name of [AWKWARD, LONG, "Işık İnan"]) toguz("-t", "Knockout", "player", "add", name, "--club", LONG);
toguz("-t", "Knockout", "pair");
toguz("-t", "Knockout", "result", "1", "1-0", "--moves", "1. 76 98");
toguz("publish", "site");
const tournaments = listing("tournament", "list").map(({ name }) => name);

test("no link is dead, and every page can be reached", () => {
  const reached = new Set([`${DISK}index.html`]);
  for (const address of reached) {
    assert.ok(existsSync(new URL(address)), `${address} is linked to, and is not there`);
    if (!address.endsWith(".html")) continue;
    for (const [, link] of read(address.slice(DISK.length)).matchAll(/ (?:href|src)="(?!data:)([^"#]+)/g)) {
      reached.add(new URL(link, address).href);
    }
  }
  assert.deepEqual(allPages().filter((path) => !reached.has(DISK + path)), []);
});

for (const [how, root] of Object.entries(ROOTS)) {
  test(`${how}, links lead from the front page to a winner's game`, () =>
    withPage(root, {}, async (page) => {
      const [winner] = listing("-t", tournaments[0], "standings");
      await page.goto("index.html");
      await page.getByRole("link", { name: tournaments[0], exact: true }).click();
      await page.locator(".tabs").getByRole("link", { name: "Standings" }).click();
      await page.locator("tbody .name a").first().click();
      await page.getByRole("heading", { level: 1, name: winner.name, exact: true }).waitFor();
      assert.ok((await page.locator(".places circle").count()) > 1);
      await page.locator("td.result a").first().click();
      await page.locator(".seat", { hasText: winner.name }).waitFor();
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("PGN").click()]);
      assert.match(toguz("check", await download.path(), "--format", "json"), /"verdict":"valid"/);
    }));

  test(`${how}, the search finds a board from any keyboard`, () =>
    withPage(root, { viewport: PHONE }, async (page) => {
      await page.goto("tournament-1/standings.html");
      await page.getByRole("link", { name: "Find my board" }).click();
      const search = async (query, wanted) => {
        await page.getByRole("searchbox").fill(query);
        await page.locator(".found > *", { hasText: wanted }).first().waitFor();
      };
      await search("zzzz", "Nobody");
      await search("inan isik", "Işık İnan");
      await search("МУХАМЕТКАЛИЕВ тобылг", AWKWARD);
      assert.equal(await page.locator(".ticket").textContent(), "Board–");
      await assertNoSidewaysScroll(page);
      await assertAccessible(page);
      await page.locator(".found a").click();
      await page.getByRole("heading", { level: 1, name: AWKWARD }).waitFor();
    }));

  test(`${how}, no page scrolls sideways at 360 pixels`, () =>
    withPage(root, { viewport: PHONE }, async (page) => {
      const awkward = allPages().filter((path) => path.startsWith(`tournament-${tournaments.length}`));
      for (const path of new Set([...onePageOfEachKind(), ...awkward])) {
        await page.goto(path);
        await assertNoSidewaysScroll(page);
      }
    }));
}

for (const [colorScheme, viewport] of [["light", DESKTOP], ["dark", PHONE]]) {
  test(`axe finds nothing serious in ${colorScheme} at ${viewport.width} pixels`, () =>
    withPage(DISK, { colorScheme, viewport }, async (page) => {
      for (const path of onePageOfEachKind()) {
        await page.goto(path);
        await assertAccessible(page);
      }
    }));
}

test("a wide crosstable scrolls with the names in view", () =>
  withPage(DISK, { viewport: PHONE }, async (page) => {
    await page.goto("tournament-1/crosstable.html");
    assert.ok((await page.locator(".table").evaluate((table) => (table.scrollBy(9999, 0), table.scrollLeft))) > 200);
    const { x, width } = await page.locator("tbody .name").first().boundingBox();
    assert.ok(x >= 0 && x + width < PHONE.width * 0.6);
  }));

test("without JavaScript, tables, moves and the last position show", () =>
  withPage(DISK, { javaScriptEnabled: false }, async (page) => {
    for (const path of ["tournament-1/standings.html", "hall.html"]) {
      await page.goto(path);
      assert.ok(await page.locator("tbody tr").last().isVisible());
    }
    await page.goto(allPages().find((path) => path.includes("game-")));
    assert.ok(await page.locator(".moves li").first().isVisible());
    const counts = await page.locator(".pits b:visible, .kazan b:visible").allTextContents();
    assert.equal(counts.reduce((sum, count) => sum + (Number(count) || 0), 0), 162);
    assert.ok(await page.locator(".controls").isHidden());
  }));
