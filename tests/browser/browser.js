// Chromium, kept off the network, and what every page must pass.

import assert from "node:assert/strict";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: OFFLINE });
after(() => browser.close());

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // From a disk, axe may not fetch the style sheets, and logs an error if it tries.
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${page.url()}: ${id} at ${nodes[0].html}`), []);
}

export async function assertNoSidewaysScroll(page) {
  const spare = await page.evaluate(() => innerWidth - document.documentElement.scrollWidth);
  assert.ok(spare >= 0, `${page.url()} is ${-spare} px too wide`);
}
