// Brings the current tab and round into view, where their strips scroll on a phone.
"use strict";

for (const current of document.querySelectorAll("nav [aria-current]")) {
  const strip = current.parentElement;
  if (strip && current instanceof HTMLElement) {
    strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
  }
}
