// Sends results one after another while the typing goes on. A row says "sending" until the desk has answered for it.

import { here, inTurn, pause, refresh, tellConnection } from "./live.js";
import { morph } from "./morph.js";

const PATIENCE_MS = 10_000;
const RETRY_MS = 1000;

/** @type {Map<HTMLElement, number>} How many results of each row are on their way. */
const onTheirWay = new Map();

/** @param {HTMLElement} row */
export const boardPage = (row) => row.querySelector("a")?.getAttribute("href") ?? "";

/** @param {HTMLElement} row */
export function namesOf(row) {
  return Array.from(row.querySelectorAll(".white span, .black span"), (name) => name.textContent).join(" – ");
}

/**
 * @param {HTMLFormElement} row
 * @param {string} result A result's code, or "" to take it back.
 * @param {string} was
 * @returns {Promise<boolean>} Whether the board now holds it.
 */
export function enter(row, result, was) {
  const [, tournament, , round, , board] = boardPage(row).split("/");
  const body = new URLSearchParams(Array.from(new FormData(row), ([name, value]) => [name, String(value)]));
  body.set("result", result || "*");
  body.set("was", was);
  body.set("_once", `${document.getElementById("entry")?.dataset.once}.${Math.random()}`);
  body.set("_page", `/${tournament}/results?round=${round}&board=${board}`);
  const before = row.dataset.result;
  onTheirWay.set(row, (onTheirWay.get(row) ?? 0) + 1);
  row.dataset.result = result;
  row.ariaBusy = "true";
  row.toggleAttribute("data-in-use", true);
  return inTurn(async () => {
    const { response, answer } = await deliver(`${boardPage(row)}/result`, body);
    const isSaved = response.redirected;
    tellConnection(response.status === 403 ? "signedOut" : answer.getElementById("page") ? null : "failed");
    if (!isSaved) row.dataset.result = before;
    settle(row, answer);
    if (isSaved) announce(answer);
    else report(row, result, Array.from(answer.querySelectorAll("#notices :is(.cause, li, .advice)"), (line) => line.textContent ?? ""));
    return isSaved;
  });
}

/**
 * A result names what its sender saw, so it is safe to send until there is an answer, even to a desk that was started again.
 * @param {string} address
 * @param {URLSearchParams} body
 */
async function deliver(address, body) {
  for (;;) {
    try {
      const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
      return { response, answer: new DOMParser().parseFromString(await response.text(), "text/html") };
    } catch {
      tellConnection("unknown");
      await pause(RETRY_MS);
    }
  }
}

/**
 * @param {HTMLElement} row
 * @param {Document} answer
 */
function settle(row, answer) {
  const left = (onTheirWay.get(row) ?? 1) - 1;
  if (left > 0) return void onTheirWay.set(row, left);
  onTheirWay.delete(row);
  row.ariaBusy = null;
  row.removeAttribute("data-in-use");
  const fresh = answer.getElementById(row.getAttribute("id") ?? "");
  if (fresh) morph(row, fresh);
  else refresh();
  document.dispatchEvent(new Event("desk:shown"));
}

/**
 * The answer is a page of one row, so its Undo is pointed back at this page.
 * @param {Document} answer
 */
function announce(answer) {
  answer.querySelectorAll("#notices [name=_page]").forEach((field) => field.setAttribute("value", here()));
  document.getElementById("notices")?.replaceChildren(...(answer.getElementById("notices")?.childNodes ?? []));
}

/**
 * A result that was not saved stays in sight until it is closed, however many follow it.
 * @param {HTMLElement} row
 * @param {string} result
 * @param {string[]} reasons
 */
export function report(row, result, reasons) {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#console template"));
  const entry = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  entry.querySelector("span")?.append(`${boardPage(row).split("/").pop()}. ${namesOf(row)} ${result}`);
  entry.querySelector("a")?.setAttribute("href", boardPage(row));
  entry.querySelector("button")?.addEventListener("click", () => entry.remove());
  entry.lastElementChild?.before(...reasons.map((textContent) => Object.assign(document.createElement("p"), { className: "advice", textContent })));
  document.getElementById("unsaved")?.prepend(entry);
}

addEventListener("beforeunload", (event) => onTheirWay.size > 0 && event.preventDefault());
