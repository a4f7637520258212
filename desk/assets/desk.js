// What every page of the desk does. Each form also works without it.

import { here, refresh } from "./live.js";
import { send } from "./send.js";

/** @param {Event} event */
const formOf = ({ target }) => (target instanceof Element ? target.closest("form") : null);
/** @param {HTMLFormElement} form */
const isPosted = (form) => form.getAttribute("method") === "post";

document.addEventListener("submit", (event) => {
  const form = formOf(event);
  if (!form || event.defaultPrevented || !isPosted(form) || form.hasAttribute("data-plain")) return;
  event.preventDefault();
  send(form, event.submitter);
});

document.addEventListener("input", (event) => {
  const form = formOf(event);
  if (form && isPosted(form)) {
    form.setAttribute("data-in-use", "");
    form.setAttribute("data-typed", "");
  } else if (form?.role === "search") {
    const query = new URLSearchParams(Array.from(new FormData(form), ([name, value]) => [name, String(value)]));
    refresh(`${form.getAttribute("action")}?${query}`);
  }
});

document.addEventListener("change", (event) => {
  if (event.target instanceof Element && event.target.hasAttribute("data-submit")) formOf(event)?.requestSubmit();
});

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target : null;
  // By the second click of a double one, the same place can hold the next step's button.
  if (event.detail > 1 && target?.closest("form[method=post] button:not([type=button]), button[form]")) event.preventDefault();
  if (target?.closest("[data-print]")) print();
  if (target?.closest("#notices .close")) {
    event.preventDefault();
    document.getElementById("notices")?.replaceChildren();
  }
  if (!target?.closest("#menu")) document.getElementById("menu")?.removeAttribute("open");
}, true);

// A file dropped anywhere goes to the page's place for one.
const dropZone = () => document.querySelector(".drop input");
/** @param {DragEvent} event */
const bringsFiles = (event) => event.dataTransfer?.types.includes("Files");
document.addEventListener("dragover", (event) => {
  if (!bringsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  const input = (event.target instanceof Element && event.target.closest(".drop")?.querySelector("input")) || dropZone();
  if (!bringsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (input instanceof HTMLInputElement && event.dataTransfer) {
    input.files = event.dataTransfer.files;
    input.form?.requestSubmit();
  }
});

// Reloading must not show the last confirmation again, nor send a form.
history.replaceState(null, "", here().replace(/\?$/, "") + location.hash);
document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
