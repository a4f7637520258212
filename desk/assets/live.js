// Keeps the page true: fetches it again when the event changes, and says when it cannot.

import { morph } from "./morph.js";

/** A row must not move between a finger's landing and its click. */
const SETTLE_MS = 400;
/** However fast results come in, a page is fetched no more often than this. */
const REST_MS = 300;

const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));
const page = () => /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {EventSource | undefined} */
let changes;
let isRefreshDue = false;
let calmAt = 0;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The address that the page was drawn for. */
export const here = () => page().dataset.here ?? location.href;

/**
 * Requests take turns, so an older page never replaces a newer one.
 * @template T
 * @param {() => Promise<T>} job
 */
export function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** @param {"offline" | "unknown" | "failed" | "signedOut" | null} state */
export function tellConnection(state) {
  connection.hidden = state === null;
  connection.textContent = state && (connection.dataset[state] ?? "");
}

/**
 * Shows a newer copy of the page. Scripts of single pages listen for `desk:shown`.
 * @param {string} html
 * @param {{notices: boolean}} options
 */
export function show(html, { notices }) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const freshPage = fresh.getElementById("page");
  if (!freshPage) return false;
  document.title = fresh.title;
  morph(page(), freshPage);
  if (notices) document.getElementById("notices")?.replaceChildren(...(fresh.getElementById("notices")?.childNodes ?? []));
  history.replaceState(null, "", here().replace(/\?$/, ""));
  document.dispatchEvent(new Event("desk:shown"));
  return true;
}

/** @param {string} [address] Another query of the same page, such as a search. */
export function refresh(address) {
  return inTurn(async () => {
    const response = await fetch(address ?? here()).catch(() => null);
    const html = await response?.text().catch(() => null);
    while (Date.now() < calmAt) await pause(50);
    if (!response || !html) return tellConnection("offline");
    if (response.status === 403 || new URL(response.url).pathname.startsWith("/site/")) return tellConnection("signedOut");
    tellConnection(show(html, { notices: false }) ? null : "failed");
  });
}

/** @param {string} edition */
async function catchUp(edition) {
  if (isRefreshDue) return;
  isRefreshDue = true;
  await inTurn(async () => {});
  const isBehind = edition !== page().dataset.edition || !connection.hidden;
  if (isBehind) await Promise.all([refresh(), pause(REST_MS)]);
  isRefreshDue = false;
  if (latest !== edition) catchUp(latest);
}

let latest = "";

/** A hidden tab holds no connection: a browser allows only about six. */
function listen() {
  changes?.close();
  if (document.hidden) return;
  const source = new EventSource("/changes");
  /** @type {number | undefined} */
  let doubt;
  source.onopen = () => {
    clearTimeout(doubt);
    doubt = undefined;
  };
  source.onmessage = ({ data }) => catchUp((latest = data));
  source.onerror = () => {
    doubt ??= setTimeout(() => source === changes && !document.hidden && refresh(), 2000);
    if (source.readyState === EventSource.CLOSED) setTimeout(() => source === changes && listen(), 3000);
  };
  changes = source;
}

document.addEventListener("pointerdown", () => (calmAt = Date.now() + 5 * SETTLE_MS));
for (const end of ["pointerup", "pointercancel"]) {
  document.addEventListener(end, () => (calmAt = Date.now() + SETTLE_MS));
}
document.addEventListener("visibilitychange", listen);
addEventListener("pagehide", () => changes?.close());
addEventListener("pageshow", ({ persisted }) => persisted && listen());
listen();
