import assert from "node:assert/strict";
import { test } from "node:test";

import { allPages, DISK, listing, read, ROOTS, toguz, withPage } from "./support.js";

toguz("demo", ".");
toguz("new", "Replay", "--system", "round-robin");
for (const name of ["Aru", "Bek"]) toguz("-t", "Replay", "player", "add", name);
toguz("-t", "Replay", "pair");
toguz("-t", "Replay", "result", "1", "0-1", "--moves", "1. 76 98 2. 66 87 3. 12 76 4. 25 78 5. 48 36x");
toguz("publish", "site");
const GAME = `tournament-${listing("tournament", "list").length}/game-1-1.html`;
const START = "9 9 9 9 9 9 9 9 9 0 / 9 9 9 9 9 9 9 9 9 0";
const AFTER_76 = "9 9 9 9 9 9 1 10 10 10 / 10 10 10 10 10 0 9 9 9 0";

/** White's pits and kazan, then Black's. */
async function board(page) {
  const side = async (colour) => (await page.locator(`.side.${colour} .half b`).allTextContents()).join(" ");
  return `${await side("white")} / ${await side("black")}`;
}

for (const [how, root] of Object.entries(ROOTS)) {
  test(`${how}, a game is stepped by buttons, keys and the move list`, () =>
    withPage(root, {}, async (page) => {
      await page.goto(GAME);
      const [end, status] = [await board(page), () => page.locator("output").textContent()];
      assert.equal(end.split(" ")[5], "×");

      await page.getByRole("button", { name: "Starting position" }).click();
      assert.equal(await board(page), START);
      await page.getByRole("button", { name: "Next move" }).click();
      assert.deepEqual([await board(page), await status()], [AFTER_76, "1. 76 +10"]);
      await page.keyboard.press("ArrowRight");
      assert.equal(await status(), "1… 98");
      await page.keyboard.press("ArrowLeft");
      await page.reload();
      assert.equal(await board(page), AFTER_76);
      await page.getByRole("button", { name: "36x" }).click();
      assert.deepEqual([await board(page), await status()], [end, "5… 36x +3"]);
      await page.keyboard.press("Home");
      assert.equal(await board(page), START);
    }));
}

test("a game plays itself, and the board turns round", () =>
  withPage(DISK, {}, async (page) => {
    await page.goto(`${GAME}#8`);
    await page.getByRole("button", { name: "Play the moves" }).click();
    await page.getByRole("button", { name: "Play the moves", pressed: false }).waitFor();
    assert.equal(await page.locator(".moves [aria-current]").textContent(), "36x");
    const top = async (colour) => (await page.locator(`.side.${colour}`).boundingBox()).y;
    assert.ok((await top("black")) < (await top("white")));
    await page.getByRole("button", { name: "Turn the board round" }).click();
    assert.ok((await top("white")) < (await top("black")));
  }));

test("the demo's mended sheet says so, and keeps every stone at every move", () =>
  withPage(DISK, {}, async (page) => {
    await page.goto(`${allPages().find((path) => read(path).includes("the arbiter mended"))}#0`);
    const totals = await page.evaluate(() =>
      [...document.querySelectorAll(".moves button")].map((move) => {
        move.click();
        return [...document.querySelectorAll(".half b")].reduce((sum, b) => sum + (Number(b.textContent) || 0), 0);
      }),
    );
    assert.deepEqual([...new Set(totals)], [162]);
  }));

test("the address follows a game that is played through", () =>
  withPage(DISK, {}, async (page) => {
    await page.goto(`${GAME}#2`);
    await page.getByRole("button", { name: "Play the moves" }).click();
    await page.waitForURL(/#4$/);
  }));
