// Keeps an open page up to date, and brings the current tab and round into view on a phone.
"use strict";

/**
 * @typedef {object} Freshness What fresh.js says. It is a script, because a page on a disk may not fetch.
 * @property {string} version Differs after every change of the event.
 * @property {string} updated When that was, in words.
 * @property {string} offline What to say when it cannot be read.
 */

(() => {
  const MILLISECONDS_A_LOOK = 4000;

  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const factsOf = (/** @type {Document} */ page) => [...page.querySelectorAll(".tabs, main")].map((part) => part.textContent).join();
  // Taken before any script adds to the page.
  const shown = factsOf(document);
  const line = Object.assign(document.createElement("p"), { className: "fresh" });

  /** @type {string | undefined} The version that this page is known to agree with. */
  let agreed;
  /** @type {string | undefined} */
  let announced;
  let isLooking = false;

  /** @returns {Promise<Freshness>} */
  function readNews() {
    return new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: `${root}fresh.js?${Date.now()}` });
      script.onload = () => (script.remove(), resolve(Reflect.get(window, "toguzFresh")));
      script.onerror = () => (script.remove(), reject(new Error("no news")));
      document.head.append(script);
    });
  }

  /** The browser may have taken the page from its cache, so it is checked on opening too. */
  async function isOutdated() {
    if (location.protocol === "file:") return agreed !== undefined;
    const response = await fetch(location.href, { cache: "no-cache" });
    return response.ok && factsOf(new DOMParser().parseFromString(await response.text(), "text/html")) !== shown;
  }

  /** @param {string} version */
  async function catchUp(version) {
    // Once for each version, in case a host or the browser's translator alters the page.
    if (history.state?.reloadedFor === version || !(await isOutdated())) {
      agreed = version;
    } else if (!document.querySelector("input:focus, [data-step=play][aria-pressed=true]")) {
      history.replaceState({ ...history.state, reloadedFor: version }, "");
      location.reload();
    }
  }

  async function look() {
    if (isLooking || document.hidden) return;
    isLooking = true;
    try {
      const { version, updated } = await readNews();
      line.textContent = updated;
      line.classList.remove("offline");
      if (version !== (announced ?? version)) document.dispatchEvent(new Event("toguz:published"));
      announced = version;
      if (version !== agreed) await catchUp(version);
    } catch {
      line.textContent = Reflect.get(window, "toguzFresh")?.offline ?? "";
      line.classList.add("offline");
    }
    isLooking = false;
  }

  for (const current of document.querySelectorAll("nav [aria-current]")) {
    const strip = current.parentElement;
    if (strip && current instanceof HTMLElement) {
      strip.scrollLeft = current.offsetLeft - (strip.clientWidth - current.offsetWidth) / 2;
    }
  }
  document.querySelector("main")?.prepend(line);
  setInterval(look, MILLISECONDS_A_LOOK);
  document.addEventListener("visibilitychange", look);
  window.addEventListener("pageshow", look);
})();
