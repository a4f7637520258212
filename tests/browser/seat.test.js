// "Where do I sit now?", on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { championship, enter, finishLatest, finishRound, GROUPS, NAMESAKE } from "./awkward.js";
import { assertAccessible, assertNoSidewaysScroll, DISK, listing, PHONE, ROOTS, toguz, withPage } from "./support.js";

championship();
const FOUR = ["Дана", "Ерке", "Жібек", "Зере"].map((name) => [`Ким ${name}`, "Алатау", 2012]);
const SPELLINGS = ["Əлия Қасымова", "O’Neil Sean", "Işık İnan", "Vřesák-Novák Přemysl", "Иванов Пётр", "Иванов Иван", "Nоvák Łukasz"];
toguz("new", "Classic", "--system", "swiss", "--rounds", "1");
toguz("new", "League", "--system", "round-robin", "--speed", "rapid");
toguz("new", "Names", "--system", "knockout");
for (const tournament of ["Classic", "League"]) enter(tournament, FOUR);
enter("Names", SPELLINGS.map((name) => [name, "Алатау", 2012]));
toguz("-t", "Classic", "pair");
finishLatest("Classic");
toguz("-t", "League", "pair", "--all-rounds");
finishRound("League", 1, [1]);
finishRound("League", 2);
toguz("publish", "site");

async function search(page, query) {
  await page.getByRole("searchbox").fill("");
  await page.locator(".found > *").first().waitFor({ state: "detached" });
  await page.getByRole("searchbox").fill(query);
  await page.locator(".found > *").first().waitFor();
  return page.locator(".found a");
}

const onPhone = (use, root = DISK) => withPage(root, { viewport: PHONE }, use);
const isOnFirstScreen = async (part) => (await part.boundingBox()).y < PHONE.height - 40;

test("the game to be played comes first, whatever is over or was left behind", () =>
  onPhone(async (page) => {
    await page.goto("index.html");
    for (const { name, board } of listing("-t", "League", "pairings", "--by-name", "--round", "3")) {
      const [live, over] = await (await search(page, name)).allTextContents();
      assert.match(live, new RegExp(`^Board${board}.*Round 3.*League$`));
      assert.match(over, /^Board–.*Finished.*Classic$/);
    }
  }));

test("the site finds whom a command finds", () =>
  onPhone(async (page) => {
    await page.goto("tournament-9/index.html");
    for (const query of ["алия", "Əлия", "касымoва", "oneil", "o'neil", "ISIK inan", "novak vresak", "иванов иван", "петр", "lukasz", "Nоvák", "ова"]) {
      const found = await (await search(page, query)).locator("b").allTextContents();
      assert.deepEqual(found.sort(), listing("-t", "Names", "player", "list", query).map(({ name }) => name).sort(), query);
    }
    await page.goto("index.html");
    for (const query of ["серикбаева", "Мольдир"]) assert.match(await (await search(page, query)).textContent(), /Серiкбаева Мөлдір/);
  }));

test("namesakes are told apart, groups are found, and Back keeps the search", () =>
  onPhone(async (page) => {
    await page.goto("index.html");
    assert.ok(await isOnFirstScreen(page.getByRole("searchbox")));
    assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) < 3 * PHONE.height);
    assert.equal(await (await search(page, "u14")).textContent(), GROUPS[3]);
    const hits = await search(page, NAMESAKE);
    assert.deepEqual((await hits.locator("b + small").allTextContents()).sort(), ["Алатау · 2018", "Сарыарқа · 2019"]);
    const ticket = await hits.first().locator(".ticket").textContent();
    await hits.first().click();
    assert.equal(await page.locator(".now .ticket").textContent(), ticket);
    assert.ok(await isOnFirstScreen(page.locator(".now")));
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
    await page.goBack();
    await page.locator(".found a", { hasText: NAMESAKE }).first().waitFor();
  }));

test("the crosstable keeps its numbers, and a team takes one row", () =>
  onPhone(async (page) => {
    await page.goto("tournament-1/crosstable.html");
    assert.ok(await page.locator("tbody .number").first().isVisible());
    await page.goto("teams.html");
    assert.ok((await page.locator("tbody tr").first().boundingBox()).height < PHONE.height / 4);
  }));

for (const [at, [how, root]] of Object.entries(ROOTS).entries()) {
  test(`${how}, open pages follow a new round and a withdrawal`, () =>
    onPhone(async (page) => {
      const [group, folder] = [GROUPS[at + 1], `tournament-${at + 2}`];
      const [stays, leaves] = listing("-t", group, "player", "list");
      await page.goto(`${folder}/standings.html`);
      await page.goto(`${folder}/pairings.html`);
      await page.goto(`${folder}/index.html`);
      await page.locator(".fresh", { hasText: /^Updated \d/ }).waitFor();
      assert.match(await (await search(page, stays.name)).textContent(), /Round 1/);
      const other = await page.context().newPage();
      await other.goto(`${folder}/standings.html`);
      await other.locator(".fresh", { hasText: "Updated" }).waitFor();

      finishLatest(group);
      toguz("-t", group, "player", "withdraw", String(leaves.number));
      toguz("-t", group, "pair");
      toguz("publish", "site");
      await page.locator(".found a", { hasText: "Round 2" }).waitFor();
      await other.getByRole("heading", { name: "Standings after round 1" }).waitFor();
      assert.match(await (await search(page, leaves.name)).textContent(), /Withdrawn/);
      await page.locator(".tabs").getByRole("link", { name: "Pairings" }).click();
      await page.getByRole("heading", { name: "Round 2" }).waitFor();
    }, root));
}
