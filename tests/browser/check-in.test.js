import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "./browser.js";
import { withDesk } from "./desk.js";

const EVENT = [["new", "Open", "--system", "swiss"], ...["Жусанбаев Әділ", "Сағымбаева Айгерім", "Сағымбаева Дана"].map((name) => ["player", "add", name])];

test("the roll is taken by keys alone, and a stranger is added from the search", () =>
  withDesk(EVENT, async ({ page, listing }) => {
    await page.goto("/tournament-1/check-in");
    await page.locator("#sought").focus();
    await page.keyboard.type("сагым\n");
    await page.keyboard.type("адил\n");
    await page.locator("[aria-pressed=true]").waitFor();
    await page.keyboard.type("Ким Олег");
    await page.locator('[name="facts[name]"][value="Ким Олег"]').press("Enter");
    await page.locator(".delegation", { hasText: "Ким Олег" }).waitFor();
    await assertAccessible(page);
    const absent = listing("player", "list", "--absent").map((player) => player.name);
    assert.deepEqual(absent, ["Сағымбаева Айгерім", "Сағымбаева Дана"]);
  }));
