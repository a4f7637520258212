// Sends a form without leaving the page, and never claims more than the desk has answered.

import { here, inTurn, pause, show, tellConnection } from "./live.js";

const PATIENCE_MS = 20_000;
const RETRY_MS = 1500;

/** @type {Set<HTMLFormElement>} */
const onTheirWay = new Set();

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 * @returns {Promise<boolean>} Whether the desk took it.
 */
export async function send(form, button) {
  const data = new FormData(form, button);
  if (onTheirWay.has(form) || isTooLarge(form, data)) return false;
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? here();
  const hasFiles = form.getAttribute("enctype") === "multipart/form-data";
  onTheirWay.add(form);
  form.setAttribute("aria-busy", "true");
  form.setAttribute("data-in-use", "");
  return inTurn(async () => {
    const { response, html } = await deliver(action, data, hasFiles);
    const target = new URL(response.url);
    onTheirWay.delete(form);
    form.removeAttribute("aria-busy");
    if (response.redirected && target.pathname !== new URL(here(), location.href).pathname) {
      location.assign(target);
      return true;
    }
    return settle(document.getElementById(String(data.get("_form"))) ?? form, form, response, html);
  });
}

/**
 * Sends it until there is an answer. The desk knows a form that it has had before.
 * @param {string} action
 * @param {FormData} data
 * @param {boolean} hasFiles
 */
async function deliver(action, data, hasFiles) {
  for (;;) {
    const body = hasFiles ? data : new URLSearchParams(Array.from(data, ([name, value]) => [name, String(value)]));
    try {
      const response = await fetch(action, { method: "POST", body, signal: hasFiles ? null : AbortSignal.timeout(PATIENCE_MS) });
      return { response, html: await response.text() };
    } catch {
      tellConnection("unknown");
      data.set("_again", "true");
      await pause(RETRY_MS);
    }
  }
}

/**
 * @param {HTMLElement} filled The form that the user filled, which a remedy's button sends again.
 * @param {HTMLFormElement} sent
 * @param {Response} response
 * @param {string} html
 */
function settle(filled, sent, response, html) {
  if (!html.includes('id="page"')) {
    tellConnection(response.status === 403 ? "signedOut" : "failed");
    return false;
  }
  tellConnection(null);
  for (const form of [filled, sent, ...document.querySelectorAll("form:has(.refusal)")]) {
    // When the event file is in trouble, the page that comes back has no form to keep the typing in.
    if (form === filled && response.status >= 500) continue;
    if (form === filled || form === sent || !form.hasAttribute("data-typed")) form.removeAttribute("data-in-use");
    form.querySelectorAll(".refusal").forEach((refusal) => refusal.remove());
  }
  show(html, { notices: true });
  if (filled instanceof HTMLFormElement && response.status < 500) HTMLFormElement.prototype.reset.call(filled);
  if (!response.ok) {
    if (filled.isConnected) filled.setAttribute("data-in-use", "");
    const field = document.querySelector("[aria-invalid]");
    if (field instanceof HTMLElement) field.focus();
    Array.from(document.querySelectorAll("main .refusal")).find((refusal) => refusal.getClientRects().length)?.scrollIntoView({ block: "nearest" });
  }
  return response.ok;
}

/**
 * A desk that refuses a file half way only hangs up, so its size is checked here first.
 * @param {HTMLFormElement} form
 * @param {FormData} data
 */
function isTooLarge(form, data) {
  const { megabytes, tooLarge = "" } = form.dataset;
  const bytes = Array.from(data.values()).reduce((sum, value) => sum + (value instanceof File ? value.size : 0), 0);
  if (!megabytes || bytes < Number(megabytes) * 2 ** 20 - 4096) return false;
  form.querySelectorAll(".refusal").forEach((refusal) => refusal.remove());
  const refusal = Object.assign(document.createElement("p"), { className: "refusal", role: "alert", textContent: tooLarge });
  form.append(refusal);
  return true;
}

addEventListener("beforeunload", (event) => onTheirWay.size > 0 && event.preventDefault());
