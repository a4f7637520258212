import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DISK, folder, inBackground, listing, ROOTS, toguz, withPage } from "./support.js";

const names = Array.from({ length: 120 }, (_, index) => `Нұрмағамбетова-${index} Гүлжауһар Әбдіғаппарқызы`);
writeFileSync(join(folder, "live.csv"), `name,rating\n${names.map((name, index) => `${name},${2000 - index}`).join("\n")}`);
toguz("new", "Live", "--system", "swiss", "--rounds", "5");
toguz("-t", "Live", "player", "import", "live.csv");
toguz("-t", "Live", "pair");
toguz("publish", "site");
const HALL = `hall.html#only=tournament-${listing("tournament", "list").length}`;

test("the screen pages through every name, and cuts no row", () =>
  withPage(DISK, { viewport: { width: 1024, height: 768 } }, async (page) => {
    await page.goto(`${HALL}&seconds=1`);
    await page.locator("#count", { hasText: /^2 \// }).waitFor();
    await page.keyboard.press(" ");
    const seen = [];
    for (let left = Number((await page.locator("#count").textContent()).split("/")[1]); left > 0; left--) {
      seen.push(...(await page.locator("#screen tbody .name").allTextContents()));
      const spills = (screen) => screen.scrollHeight > screen.clientHeight || screen.scrollWidth > screen.clientWidth;
      assert.equal(await page.locator("#screen").evaluate(spills), false);
      await page.keyboard.press("ArrowRight");
    }
    assert.deepEqual(seen.sort(), names.toSorted());
  }));

for (const [index, [how, root]] of Object.entries(ROOTS).entries()) {
  test(`${how}, an open screen shows a result that a watch has published`, async () => {
    const watch = inBackground("publish", "site", "--watch");
    try {
      await withPage(root, {}, async (page) => {
        await page.goto(`${HALL}&seconds=600`);
        const row = page.locator("#screen tbody tr").nth(index);
        const board = await row.locator(".rank").textContent();
        assert.doesNotMatch(await row.textContent(), /½–½/);
        toguz("-t", "Live", "result", board, "1/2-1/2");
        await row.getByText("½–½").waitFor();
      });
    } finally {
      watch.kill();
      await once(watch, "exit");
    }
  });
}
