// A running desk in an empty folder, and browser tabs on it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { browser } from "./browser.js";

export const LAPTOP = { width: 1366, height: 768 };

/**
 * Runs `prepare` (command lines, each a list of words), starts the desk, and lends the chief's tab.
 * It fails if a tab logs an error or asks for anything outside the desk.
 */
export async function withDesk(prepare, use) {
  const folder = mkdtempSync(join(tmpdir(), "toguz-"));
  const env = { ...process.env, TOGUZ_LANG: "en", TOGUZ_FILE: "event.toguz", TOGUZ_HOME: join(folder, "home") };
  const toguz = (...words) => execFileSync(process.env.TOGUZ, words, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  const listing = (...words) => JSON.parse(toguz(...words, "--format", "json"));
  prepare.forEach((words) => toguz(...words));

  let running;
  const start = async (port) => {
    running = spawn(process.env.TOGUZ, ["desk", "--port", port, "--no-open"], { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] });
    return (await once(createInterface(running.stdout), "line"))[0];
  };
  const kill = () => running.kill("SIGKILL") && once(running, "exit");
  const address = await start("0");
  const { origin, port } = new URL(address);

  const [contexts, faults] = [[], []];
  const tab = async (first, settings = {}) => {
    const context = await browser.newContext({ viewport: LAPTOP, baseURL: origin, locale: "en", ...settings });
    contexts.push(context);
    context.on("weberror", (error) => faults.push(error.error().message));
    // A refusal's status is logged as an error, and is none.
    context.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load") && faults.push(message.text()));
    context.on("request", (request) => new URL(request.url()).port === port || faults.push(`asked for ${request.url()}`));
    const page = await context.newPage();
    await page.goto(first);
    return page;
  };
  const page = await tab(address);
  /** A phone of a new assistant. */
  const assistant = async (name, settings) => {
    await page.request.post("/hall/assistants", { form: { name } });
    const [, key] = (await (await page.request.get("/hall")).text()).match(/\?key=(\w+)/);
    return tab(`${origin}/?key=${key}`, { viewport: { width: 360, height: 740 }, hasTouch: true, ...settings });
  };
  try {
    await use({ page, tab, address, assistant, folder, toguz, listing, kill, restart: () => start(port) });
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    await kill();
    rmSync(folder, { recursive: true });
  }
  assert.deepEqual(faults, []);
}
