// Results by keys alone, by a board's number, or by touch. The keys are those of the number pad.

import { boardPage, enter, namesOf, report } from "./slips.js";

/** @type {Record<string, string>} */
const RESULT_OF_KEY = { "+": "1-0", "-": "0-1", "/": "1/2-1/2", "=": "1/2-1/2" };
/** @type {Record<string, string>} */
const AS_FORFEIT = { "1-0": "1-0f", "0-1": "0-1f", "1/2-1/2": "0-0f" };

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slip = () => /** @type {HTMLInputElement} */ (part("slip"));
/** @param {string} [selector] */
const rows = (selector = "") => /** @type {HTMLFormElement[]} */ ([...document.querySelectorAll(`.game${selector}:has(button:enabled)`)]);
/** @param {HTMLElement} row */
const isOpen = (row) => !row.dataset.result;
/** @param {HTMLElement} row */
const isAwaited = (row) => isOpen(row) && !row.closest(".postponed");
const hasKeyboard = matchMedia("(pointer: fine)").matches;

/** @type {HTMLFormElement | undefined} The row that the next key is for. */
let current;
/** @type {HTMLFormElement | undefined} Where the keys left off. */
let previous;
/** @type {{row: HTMLFormElement, result: string}[]} */
const entered = [];

/** The rows that the typed number can mean: those that are open, if any is. */
function numbered() {
  const typed = slip().value.trim();
  const all = /^\d+$/.test(typed) ? rows(`[data-board="${Number(typed)}"]`) : [];
  return all.some(isOpen) ? all.filter(isOpen) : all;
}

/** @param {HTMLFormElement | undefined} row */
function pointAt(row) {
  previous = row ?? previous;
  current = row;
  draw();
  row?.scrollIntoView({ block: "nearest" });
}

function draw() {
  if (!current?.isConnected) current = undefined;
  document.querySelectorAll(".game.current").forEach((row) => row.classList.remove("current"));
  current?.classList.add("current");
  const { idle, noSuch, several } = part("console").dataset;
  const tournament = current?.closest("section")?.querySelector("h2 a")?.textContent;
  const seated = current && [`${boardPage(current).split("/").pop()}. ${namesOf(current)}`, tournament].filter(Boolean).join(" · ");
  const words = seated ?? (slip().value ? (numbered().length ? several : noSuch) : idle) ?? "";
  if (part("seated").textContent !== words) part("seated").textContent = words;
  part("seated").classList.toggle("idle", words === idle);
}

/**
 * @param {HTMLFormElement | undefined} row
 * @param {HTMLFormElement[]} among
 */
const after = (row, among) => among.slice(row ? among.indexOf(row) + 1 : 0);

/** @param {boolean} isOn */
function setForfeit(isOn) {
  part("forfeit").ariaPressed = String(isOn);
  part("console").classList.toggle("forfeiting", isOn);
}

/**
 * Keys go on to the next open board of the same tournament. After a typed number they wait for
 * the next number, so that a sign typed twice lands on no other board.
 * @param {HTMLFormElement} row
 * @param {string} played
 */
function record(row, played) {
  const result = part("forfeit").ariaPressed === "true" ? AS_FORFEIT[played] : played;
  if (isOpen(row)) {
    const entry = { row, result };
    entered.push(entry);
    enter(row, result, "").then((isSaved) => isSaved || (entered.includes(entry) && entered.splice(entered.indexOf(entry), 1)));
  } else if (row.dataset.result !== result) {
    report(row, result, [part("console").dataset.hasAnother ?? ""]);
  }
  const goesOn = row === current && !slip().value;
  setForfeit(false);
  slip().value = "";
  previous = row;
  pointAt(goesOn ? after(row, rows()).find((next) => isAwaited(next) && next.closest("section") === row.closest("section")) : undefined);
}

function takeBack() {
  const last = entered.pop();
  if (!last) return;
  enter(last.row, "", last.result);
  slip().value = "";
  pointAt(last.row);
}

/** @param {number} by */
function step(by) {
  const among = slip().value ? numbered() : rows();
  const at = current ? among.indexOf(current) + by : slip().value || !previous ? 0 : among.indexOf(previous);
  pointAt(among[at] ?? current);
}

/** Stays at a typed board, opens the page of one that has its result, or finds the next that has none. */
function proceed() {
  if (slip().value) {
    if (current) slip().value = "";
  } else if (current && !isOpen(current)) {
    location.assign(boardPage(current));
  } else if (!current) {
    pointAt([...after(previous, rows()), ...rows()].find(isAwaited));
  }
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  Enter: proceed,
  f: () => setForfeit(part("forfeit").ariaPressed !== "true"),
  Escape: () => {
    setForfeit(false);
    type("");
  },
};

/** @param {string} text */
function type(text) {
  slip().value = text;
  const found = numbered();
  pointAt(found.length === 1 ? found[0] : undefined);
}

/**
 * The Kazakh layout has letters where the digits and the signs are, so those go by their place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  if (key.length > 1) return key;
  if (!/\p{Script=Cyrillic}/u.test(key)) return !shiftKey && /^Digit[167]$/.test(code) && '",.'.includes(key) ? code.slice(-1) : key.toLowerCase();
  return { Minus: "-", Equal: shiftKey ? "+" : "=" }[code] ?? code.slice(-1).toLowerCase();
}

document.addEventListener("keydown", (event) => {
  if (!slip() || (event.target !== slip() && event.target !== document.body) || event.altKey) return;
  const key = keyOf(event);
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    if (!event.repeat) takeBack();
  } else if (key in RESULT_OF_KEY) {
    if (current && !event.repeat) record(current, RESULT_OF_KEY[key]);
  } else if (/^\d$/.test(key)) {
    type(slip().value + key);
  } else if (key in KEYS) {
    KEYS[key]();
  } else {
    return;
  }
  event.preventDefault();
  slip().focus({ preventScroll: true });
});

document.addEventListener("input", ({ target }) => target === slip() && type(slip().value));

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const row = button?.form?.matches(".game") ? button.form : null;
  if (button?.id === "forfeit") KEYS.f();
  else if (!button || !row) return;
  else if (isOpen(row) && event.detail <= 1) record(row, button.value);
  else if (!row.ariaBusy && event.detail <= 1) return;
  event.preventDefault();
  // A click without a pointer came from the keyboard, whose focus stays where it is.
  if (hasKeyboard && event.detail > 0) slip().focus({ preventScroll: true });
});

/** The page stays with its round, so that the next one never slides under the keys. */
function takeUp() {
  if (!slip()) return;
  const [{ round }, address] = [part("entry").dataset, new URL(part("page").dataset.here ?? "", location.href)];
  if (round && address.searchParams.get("round") !== round) {
    address.searchParams.set("round", round);
    part("page").dataset.here = address.pathname + address.search;
    document.querySelectorAll("#notices [name=_page]").forEach((field) => field.setAttribute("value", address.pathname + address.search));
    history.replaceState(null, "", address);
  }
  if (part("console").hidden) {
    part("console").hidden = false;
    if (hasKeyboard) slip().focus({ preventScroll: true });
    if (hasKeyboard && round) pointAt(rows().find(isAwaited));
  }
  draw();
}

document.addEventListener("desk:shown", takeUp);
takeUp();
