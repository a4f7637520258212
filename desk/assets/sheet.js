// The score sheet and its drawn board. It knows no rules: after each key it asks the desk what to show.

import { tellConnection } from "./live.js";
import { morph } from "./morph.js";

/** Repairs are sought once the typing has stopped for this long. */
const REPAIRS_AFTER_MS = 350;
/** A longer question does not fit in an address. One that does waits behind nobody's result. */
const LONGEST_QUERY = 30_000;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sheet = () => /** @type {HTMLTextAreaElement} */ (document.querySelector("#sheet textarea"));
const marks = Object.assign(document.createElement("pre"), { id: "marks", ariaHidden: "true" });

/** @type {HTMLElement | null} The repair that the board shows in place of the text. */
let repair = null;
/** The text and the result that the findings are of. */
let judged = "";
/** @type {Promise<void>} */
let queue = Promise.resolve();
let asked = 0;
/** @type {number | undefined} */
let timer;

/**
 * @param {string} what
 * @param {Record<string, string>} fields
 */
async function ask(what, fields) {
  const [address, body] = [`${part("replay").dataset.at}/${what}`, new URLSearchParams(fields)];
  const request = String(body).length < LONGEST_QUERY ? fetch(`${address}?${body}`) : fetch(address, { method: "POST", body });
  const html = await request.then((response) => response.text()).catch(() => null);
  if (html === null) tellConnection("offline");
  return new DOMParser().parseFromString(html ?? "", "text/html");
}

/**
 * Moves played on the board are all made, in order. Of mere looks, only the newest is worth the asking.
 * @param {Record<string, string>} fields
 */
function look(fields) {
  const [ticket, isEdit] = [++asked, "sow" in fields || "take_back" in fields];
  queue = queue.then(async () => {
    if (!isEdit && ticket !== asked) return;
    const [typed, shown] = [sheet().value, repair];
    const answer = await ask("position", { text: shown?.dataset.text ?? typed, ...fields });
    if (sheet().value !== typed || !answer.getElementById("drawing")) return;
    const edited = answer.getElementById("edited")?.getAttribute("value");
    if (typeof edited === "string") rewrite(edited);
    draw(answer);
    if (!shown) judge(answer);
  });
}

/** @param {string} text */
function rewrite(text) {
  sheet().value = text;
  sheet().scrollTop = sheet().scrollHeight;
  part("sheet").toggleAttribute("data-in-use", true);
  part("sheet").toggleAttribute("data-typed", true);
  offerSaving();
}

/** @param {Document} answer */
function draw(answer) {
  const hadFocus = document.activeElement?.hasAttribute("data-sow");
  morph(part("drawing"), /** @type {HTMLElement} */ (answer.getElementById("drawing")));
  part("viewer").classList.toggle("repaired", repair !== null);
  if (repair) document.querySelectorAll("[data-sow]").forEach((pit) => pit.remove());
  if (hadFocus) /** @type {HTMLElement | null} */ (document.querySelector("[data-sow]"))?.focus({ preventScroll: true });
  const move = /** @type {HTMLElement | null} */ (document.querySelector(".moves [aria-current]"));
  move?.closest("ol")?.scrollTo(0, move.offsetTop - move.offsetHeight);
}

const state = () => `${part("replay").dataset.result} ${sheet().value}`;

/** @param {Document} answer */
function judge(answer) {
  if (judged === state()) return;
  judged = state();
  morph(part("verdict"), /** @type {HTMLElement} */ (answer.getElementById("verdict")));
  const text = sheet().value;
  const [from, to] = [part("drawing").dataset.from, part("drawing").dataset.to].map(Number);
  const mark = Object.assign(document.createElement("mark"), { textContent: text.slice(from, to) });
  marks.replaceChildren(text.slice(0, from), to > from ? mark : "", `${text.slice(to)}\n`);
  layOut();
  if (to > from && document.activeElement !== sheet()) sheet().scrollTop = mark.offsetTop - sheet().clientHeight / 2;
  forgetRepairs();
  if (document.querySelector("#verdict .fault")) timer = setTimeout(seekRepairs, REPAIRS_AFTER_MS);
}

async function seekRepairs() {
  const text = sheet().value;
  const found = (await ask("repairs", { text })).getElementById("repairs");
  if (found && text === sheet().value) part("repairs").replaceWith(found);
}

/** A repair's number means nothing for another text. */
function forgetRepairs() {
  clearTimeout(timer);
  choose(null);
  part("repairs").replaceChildren();
}

/** @param {HTMLElement | null} button */
function choose(button) {
  repair?.setAttribute("aria-pressed", "false");
  repair = button;
  repair?.setAttribute("aria-pressed", "true");
}

/** Saving a mended game again would take it for the text as typed. */
function offerSaving() {
  part("save")?.toggleAttribute("disabled", sheet().value.trim() === part("save").dataset.stored?.trim());
}

function layOut() {
  const { offsetTop, offsetWidth, offsetHeight, scrollTop } = sheet();
  if (!marks.isConnected) sheet().before(marks);
  Object.assign(marks.style, { top: `${offsetTop}px`, width: `${offsetWidth}px`, height: `${offsetHeight}px` });
  marks.scrollTop = scrollTop;
}

function followCaret() {
  choose(null);
  look({ caret: String(new TextEncoder().encode(sheet().value.slice(0, sheet().selectionStart)).length) });
}

document.addEventListener("input", ({ target }) => {
  if (target !== sheet()) return;
  judged = "";
  offerSaving();
  forgetRepairs();
  followCaret();
});
document.addEventListener("selectionchange", () => document.activeElement === sheet() && followCaret(), true);
document.addEventListener("scroll", ({ target }) => target === sheet() && layOut(), true);

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { sow, ply, text } = button?.dataset ?? {};
  if (text !== undefined) {
    choose(button === repair ? null : button);
    part("viewer").scrollIntoView({ block: "nearest" });
  }
  if (button?.id === "erase") {
    choose(null);
    look({ take_back: "true" });
  } else if (sow) look({ sow });
  else if (ply) look(text !== undefined && !repair ? {} : { ply });
});

document.addEventListener("keydown", ({ key, target }) => {
  if (!(target instanceof Element) || !target.closest("#viewer")) return;
  const wanted = { ArrowLeft: "[data-step=back]", ArrowRight: "[data-step=forward]" }[key] ?? (/^[1-9]$/.test(key) && `[data-sow="${key}"]`);
  if (wanted) /** @type {HTMLElement | null} */ (document.querySelector(wanted))?.click();
});

/** After a save the form is reset, which comes a moment later than the new page. */
function takeUp() {
  if (!sheet()) return;
  layOut();
  resizing.observe(sheet());
  setTimeout(() => {
    offerSaving();
    if (judged === state()) return;
    choose(null);
    look({});
  });
}

const resizing = new ResizeObserver(() => sheet() && layOut());
document.addEventListener("desk:shown", takeUp);
takeUp();
