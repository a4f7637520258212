// A folder for an event, a browser, and a server on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { browser } from "./browser.js";

export { assertAccessible, assertNoSidewaysScroll } from "./browser.js";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

export const folder = mkdtempSync(join(tmpdir(), "toguz-"));
const site = join(folder, "site");
const options = { cwd: folder, env: { ...process.env, TOGUZ_LANG: "en", TOGUZ_BROWSER: process.env.CHROMIUM, TOGUZ_FILE: "event.toguz" } };

export const toguz = (...words) => execFileSync(process.env.TOGUZ, words, { ...options, encoding: "utf8", stdio: "pipe" });
export const slips = (tournament, lines) => execFileSync(process.env.TOGUZ, ["-t", tournament, "enter"], { ...options, input: lines.join("\n"), stdio: "pipe" });
export const listing = (...words) => JSON.parse(toguz(...words, "--format", "json"));
export const inBackground = (...words) => spawn(process.env.TOGUZ, words, { ...options, stdio: "ignore" });
export const read = (path) => readFileSync(join(site, path), "utf8");
export const allPages = () => readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html")).sort();

const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://127.0.0.1").pathname;
  const body = await readFile(join(site, path)).catch(() => null);
  // As a plain host does: with an old date and no word on caching, so a browser keeps pages for long.
  const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "last-modified": new Date(0).toUTCString() };
  response.writeHead(body ? 200 : 404, headers);
  response.end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");

/** The two ways in which people open the site. */
export const ROOTS = {
  "from disk": `${pathToFileURL(site)}/`,
  "over HTTP": `http://127.0.0.1:${server.address().port}/`,
};
export const DISK = ROOTS["from disk"];

after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Lends a tab, and fails if it logs an error or asks for anything outside the site. */
export async function withPage(root, settings, use) {
  const context = await browser.newContext({ viewport: DESKTOP, baseURL: root, ...settings });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(`${page.url()}: ${message.text()}`));
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on("request", (request) => request.url().startsWith(root) || faults.push(`asked for ${request.url()}`));
  try {
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

/** One page of each kind, as they differ by more than their numbers. */
export function onePageOfEachKind() {
  const kindOf = (path) => path.replaceAll(/\d+/g, "");
  return [...new Map(allPages().reverse().map((path) => [kindOf(path), path])).values()];
}
