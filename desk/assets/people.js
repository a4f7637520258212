// The quick ways of the pages of people: ticking off by keys, and a split that follows the typing.

import { inTurn, refresh } from "./live.js";

/** Long enough for the second digit of an age. */
const TYPING_MS = 250;

/** @type {number | undefined} */
let due;

function previewSplit() {
  const inputs = Array.from(document.querySelectorAll("#division input")).filter((input) => input instanceof HTMLInputElement);
  const sent = inputs.filter((input) => input.type !== "checkbox" || input.checked);
  refresh(`/people/split?${new URLSearchParams(sent.map((input) => [input.name, input.value]))}`);
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element && target.closest("#division"))) return;
  clearTimeout(due);
  due = setTimeout(previewSplit, TYPING_MS);
});

// Enter ticks off the one player whom the search has found, and the next name types over the last.
document.addEventListener("submit", async (event) => {
  const search = document.getElementById("sought");
  if (!(search instanceof HTMLInputElement && event.target === search.form && document.querySelector(".views"))) return;
  event.preventDefault();
  const sought = search.value;
  search.select();
  await inTurn(async () => {});
  const found = document.querySelectorAll(".delegation .rows > div");
  const button = found.length === 1 && sought.trim() && found[0].querySelector("[aria-pressed=false]");
  if (button instanceof HTMLElement) button.click();
});

document.addEventListener("click", ({ target }) => {
  const fold = target instanceof Element ? target.closest("summary")?.parentElement : null;
  setTimeout(() => fold?.querySelector("#add") && document.getElementById("add-facts[name]")?.focus());
});
