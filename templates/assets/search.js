// "Find my board": looks a player up in search-data.js, which is loaded when it is first wanted.
// It is a script and not JSON, because a page opened from a disk may not fetch.
"use strict";

/**
 * @typedef {object} Seat Where one player is in the latest round.
 * @property {string} name
 * @property {number} number The start number.
 * @property {string} page
 * @property {number | null} board
 * @property {string} line The round, the colour and the opponent, in words.
 *
 * @typedef {object} SearchIndex
 * @property {Record<string, string>} letters What each letter is also typed as.
 * @property {string} board The word for a board.
 * @property {{name: string, folder: string, seats: Seat[]}[]} tournaments
 */

(() => {
  const MOST_SHOWN = 12;

  const finder = /** @type {HTMLElement} */ (document.getElementById("find"));
  const input = /** @type {HTMLInputElement} */ (finder.querySelector("input"));
  const found = /** @type {HTMLElement} */ (finder.querySelector(".found"));
  const { root = "", within = "", nobody = "" } = finder.dataset;

  /** @type {Promise<SearchIndex> | undefined} */
  let loading;

  /** @returns {Promise<SearchIndex>} */
  function load() {
    loading ??= new Promise((resolve) => {
      const script = document.createElement("script");
      // A phone must not keep the last round's boards in its cache.
      script.src = `${root}search-data.js?${Date.now()}`;
      script.onload = () => resolve(Reflect.get(window, "toguzSearch"));
      script.onerror = () => (loading = undefined);
      document.head.append(script);
    });
    return loading;
  }

  /**
   * The words of a name, without case, accents or the letters that a keyboard may lack.
   * @param {string} text
   * @param {SearchIndex} index
   */
  function fold(text, index) {
    const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
    const typed = Array.from(bare, (letter) => index.letters[letter] ?? letter).join("");
    return typed.split(/[\s,.-]+/).filter(Boolean);
  }

  /**
   * 2 for the start number or the beginnings of words, 1 for other parts of words, else 0.
   * @param {Seat} seat
   * @param {string[]} wanted
   * @param {SearchIndex} index
   */
  function fit(seat, wanted, index) {
    const words = fold(seat.name, index);
    if (wanted.join() === String(seat.number)) return 2;
    if (wanted.every((part) => words.some((word) => word.startsWith(part)))) return 2;
    return wanted.every((part) => words.some((word) => word.includes(part))) ? 1 : 0;
  }

  /**
   * @param {string} tag
   * @param {string} className
   * @param {...(Node | string)} children Text stays text.
   */
  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  /**
   * @param {Seat} seat
   * @param {SearchIndex["tournaments"][number]} tournament
   * @param {SearchIndex} index
   */
  function draw(seat, tournament, index) {
    const ticket = element("span", "ticket", element("small", "", index.board), `${seat.board ?? "–"}`);
    const lines = [element("b", "", seat.name), element("span", "", seat.line), element("small", "", tournament.name)];
    const link = element("a", "", ticket, element("span", "who", ...lines));
    return Object.assign(link, { href: root + tournament.folder + seat.page });
  }

  async function search() {
    const index = await load();
    const wanted = fold(input.value, index);
    const hits = index.tournaments
      .filter(({ folder }) => wanted.length > 0 && (!within || folder === within))
      .flatMap((tournament) => tournament.seats.map((seat) => ({ seat, tournament, fit: fit(seat, wanted, index) })))
      .filter((hit) => hit.fit > 0)
      .sort((a, b) => b.fit - a.fit);
    found.replaceChildren(...hits.slice(0, MOST_SHOWN).map((hit) => draw(hit.seat, hit.tournament, index)));
    if (hits.length > MOST_SHOWN) found.append(element("p", "quiet", `… +${hits.length - MOST_SHOWN}`));
    if (hits.length === 0 && wanted.length > 0) found.append(element("p", "quiet", nobody));
  }

  finder.hidden = false;
  input.addEventListener("focus", load);
  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") found.querySelector("a")?.focus();
  });
  // A reload keeps what was typed, and should show the new round's board for it.
  window.addEventListener("pageshow", () => input.value && search());
  if (location.hash === "#find") input.focus();
})();
