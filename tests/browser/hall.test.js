import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { championship, finishLatest, GROUPS, NAMESAKE } from "./awkward.js";
import { assertAccessible, DISK, inBackground, listing, ROOTS, toguz, withPage } from "./support.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const START = "2031-03-21T10:00";

championship();
toguz("-t", GROUPS[0], "tournament", "set", "--timetable", `1=${START}`);
toguz("publish", "site");

/** What each screen of one cycle shows. It fails if anything spills, or a heading is cut. */
async function cycle(page) {
  const screens = [];
  for (let left = Number((await page.locator("#count").textContent()).split("/")[1]); left > 0; left--) {
    const spills = (parts) => parts.filter((part) => part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth).length;
    assert.equal(await page.locator("#screen, .masthead, .masthead div").evaluateAll(spills), 0);
    screens.push({
      title: await page.locator("#title").textContent(),
      group: await page.locator("#tournament").textContent(),
      names: await page.locator("#screen tbody .name").allTextContents(),
      pixels: await page.locator("#screen tbody .rank").first().evaluate((cell) => parseFloat(getComputedStyle(cell).fontSize)),
    });
    await page.keyboard.press("ArrowRight");
  }
  return screens;
}

const secondsAScreen = (page) => page.evaluate(() => document.getAnimations()[0].effect.getTiming().duration / 1000);

test("a starting round shows pairings alone, with every child, and tells namesakes apart", async () => {
  for (const viewport of [PROJECTOR.viewport, { width: 1024, height: 768 }]) {
    await withPage(DISK, { viewport }, async (page) => {
      await page.goto("hall.html");
      const screens = await cycle(page);
      assert.ok(screens.every(({ title }) => title.startsWith("Round 1")));
      assert.match(screens[0].title, /21 March 2031 at 10:00$/);
      const names = screens.flatMap((screen) => screen.names);
      assert.equal(new Set(names).size, 200);
      assert.deepEqual(names.filter((name) => name.startsWith(NAMESAKE)), [`${NAMESAKE} 2018`, `${NAMESAKE} 2019`]);
    });
  }
});

test("it counts down to the round, and shows the chief's message", () =>
  withPage(DISK, PROJECTOR, async (page) => {
    await page.clock.setFixedTime(new Date(Date.parse(START) - 754_000));
    await page.goto("hall.html#only=tournament-1");
    assert.equal(await page.locator("#countdown b").textContent(), "12:34");
    toguz("event", "--message", "Lunch is at <one>");
    toguz("publish", "site");
    await page.locator("#message", { hasText: "Lunch is at <one>" }).waitFor();
    await cycle(page);
    await assertAccessible(page);
    toguz("event", "--message", "");
  }));

test("a screen takes its own groups, and the keys work after the mouse", () =>
  withPage(DISK, PROJECTOR, async (page) => {
    await page.goto("hall.html#seconds=600");
    await page.locator("#only").selectOption("several");
    for (const group of [GROUPS[1], GROUPS[4]]) await page.getByRole("checkbox", { name: group }).check();
    await page.getByRole("button", { name: "Close" }).click();
    await page.reload();
    await page.locator("#only").focus();
    assert.deepEqual((await cycle(page)).map(({ group }) => group), [GROUPS[1], GROUPS[4]]);
    await page.locator("#forward").click();
    await page.keyboard.press(" ");
    assert.equal(await page.locator("#pause").getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator("#count").textContent(), "2 / 2");
  }));

for (const [index, [how, root]] of Object.entries(ROOTS).entries()) {
  test(`${how}, a paused screen stays with its group and shows each player's own result`, async () => {
    const watch = inBackground("publish", "site", "--watch");
    try {
      await withPage(root, PROJECTOR, async (page) => {
        await page.goto("hall.html#seconds=600");
        await page.keyboard.press(" ");
        while ((await page.locator("#tournament").textContent()) !== GROUPS[5]) await page.keyboard.press("ArrowRight");
        toguz("-t", GROUPS[index], "result", "1", "1-0");
        toguz("-t", GROUPS[5], "result", String(index + 1), "1-0");
        const { black } = listing("-t", GROUPS[5], "pairings")[index];
        await page.locator("#screen tr", { has: page.locator(".name", { hasText: black }) }).locator(".result", { hasText: /^0\s*$/ }).waitFor();
      });
    } finally {
      watch.kill();
      await once(watch, "exit");
    }
  });
}

test("in the middle of a round, 200 children take two minutes in large type", () =>
  withPage(DISK, PROJECTOR, async (page) => {
    for (const group of GROUPS) finishLatest(group);
    toguz("pair", "--all");
    for (const group of GROUPS) toguz("-t", group, "result", "1", "1/2-1/2");
    toguz("publish", "site");
    await page.goto("hall.html");
    const screens = await cycle(page);
    assert.equal(screens.flatMap(({ names }) => names).length, 400);
    assert.ok(screens.length * (await secondsAScreen(page)) <= 120, `${screens.length} screens`);
    assert.ok(screens.every(({ pixels }) => pixels >= 35));
  }));
