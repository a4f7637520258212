// The chief's way from a new tournament to a round that is paired, changed by hand and printed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertNoSidewaysScroll } from "./browser.js";
import { withDesk } from "./desk.js";

const NAMES = ["Aidos", "Bolat", "Dana", "Нұрмағамбетова Гүлжауһар"];

test("a tournament is made, paired, changed by hand against a rule, and printed", () =>
  withDesk([["new", "Other", "--system", "swiss"]], async ({ page, tab, address, toguz, listing }) => {
    await page.goto("/new");
    await page.getByLabel("Name of the tournament").fill("Cup");
    await page.getByLabel("System", { exact: true }).selectOption("knockout");
    assert.equal(await page.getByLabel("Rounds", { exact: true }).isVisible(), false);
    await page.getByLabel("System", { exact: true }).selectOption("swiss");
    await page.getByLabel("Rounds", { exact: true }).fill("3");
    await page.keyboard.press("Enter");
    await page.waitForURL(/tournament-2\/players/);

    NAMES.forEach((name, rank) => toguz("-t", "Cup", "player", "add", name, "--rating", String(2000 - rank), "--club", `Club ${rank % 3}`));
    toguz("-t", "Cup", "apart", "add", "--clubs");
    await page.goto("/tournament-2/pairings");
    await page.getByRole("button", { name: "Pair round 1" }).click();
    await page.getByRole("link", { name: "Aidos" }).click();
    await page.getByLabel("With whom").selectOption({ label: `4. ${NAMES[3]}` });
    await page.getByRole("button", { name: "Play them, with White" }).click();
    await page.locator("main .refusal:visible", { hasText: "Club 0" }).waitFor();
    await assertAccessible(page);
    await page.locator("main .refusal:visible").getByRole("button").click();
    await page.waitForURL(/pairings\?round=1/);
    assert.ok(listing("-t", "Cup", "pairings").some(({ white, black }) => white === "Aidos" && black === NAMES[3]));
    const paper = await page.request.get(await page.getByRole("link", { name: "Print the pairings" }).getAttribute("href"));
    assert.match(await paper.text(), /Нұрмағамбетова/);

    const phone = await tab(address, { viewport: { width: 360, height: 740 }, colorScheme: "dark", locale: "kk" });
    for (const path of ["/pairings", "/tournament-2/pairings", "/tournament-2/settings"]) {
      await phone.goto(path);
      await assertAccessible(phone);
      await assertNoSidewaysScroll(phone);
    }
  }));
