// "Find my board": looks a player, a team or a tournament up in search-data.js, which is loaded
// when it is wanted. It is a script and not JSON, because a page opened from a disk may not fetch.
"use strict";

/**
 * @typedef {object} Seat Where one player is now.
 * @property {string} name
 * @property {string} folded The name as toguz compares it.
 * @property {string} about The club and the year of birth.
 * @property {number} number The start number.
 * @property {string} page
 * @property {number | null} board Only of a game that is to be played.
 * @property {string} line The round, the colour and the opponent, or why there is none.
 * @property {number} urgency 0 for a game to be played, and more for what matters less.
 *
 * @typedef {{name: string, folded: string, folder: string, seats: Seat[], teams: Team[]}} Tournament
 * @typedef {{name: string, folded: string, page: string}} Team
 *
 * @typedef {object} SearchIndex
 * @property {Record<string, string>} letters What each letter is also typed as.
 * @property {[string, string]} twins Latin letters, and the Cyrillic ones that they are taken for.
 * @property {string} board The word for a board.
 * @property {Tournament[]} tournaments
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
      script.onload = () => (script.remove(), resolve(Reflect.get(window, "toguzSearch")));
      script.onerror = () => (loading = undefined);
      document.head.append(script);
    });
    return loading;
  }

  /**
   * Spells a word that mixes alphabets in one: Cyrillic, unless only Latin has all its letters.
   * @param {string} word
   * @param {SearchIndex} index
   */
  function settle(word, { twins }) {
    const mixed = [/[a-zA-ZƏƟəɵ]/g, /[\u0400-\u052f]/g].map((alphabet) => word.match(alphabet) ?? []);
    if (mixed.some((letters) => letters.length === 0)) return word;
    const [canBeCyrillic, canBeLatin] = mixed.map((letters, at) => letters.every((letter) => twins[at].includes(letter)));
    const [from, to] = canBeLatin && !canBeCyrillic ? [twins[1], twins[0]] : twins;
    return Array.from(word, (letter) => to[from.indexOf(letter)] ?? letter).join("");
  }

  /**
   * The words of a name, without case, accents or the letters that a keyboard may lack.
   * @param {string} text
   * @param {SearchIndex} index
   */
  function fold(text, index) {
    const typedAs = (/** @type {string} */ letter) => index.letters[letter.toLowerCase()] ?? letter.toLowerCase();
    const bare = [...text.replaceAll("´", "").normalize("NFKD").replace(/\p{M}/gu, "")].filter(typedAs);
    const words = bare.map((letter) => (typedAs(letter) === " " ? " " : letter)).join("").split(/\s+/);
    return words.filter(Boolean).map((word) => Array.from(settle(word, index), typedAs).join(""));
  }

  /**
   * 2 if each part begins a word of its own, 1 if it is anywhere in one, else 0.
   * @param {string} folded
   * @param {string[]} wanted The longest first.
   */
  function fit(folded, wanted) {
    const unused = folded.split(" ").sort((a, b) => a.length - b.length);
    let best = 2;
    for (const part of wanted) {
      const at = unused.findIndex((word) => word.includes(part));
      if (at < 0) return 0;
      if (!unused.splice(at, 1)[0].startsWith(part)) best = 1;
    }
    return best;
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
   * @param {Tournament} tournament
   * @param {SearchIndex} index
   */
  function drawSeat(seat, tournament, index) {
    const ticket = element("span", seat.board ? "ticket" : "ticket none", element("small", "", index.board), `${seat.board ?? "–"}`);
    const lines = [element("b", "", seat.name), element("small", "", seat.about), element("span", "", seat.line)];
    const link = element("a", "", ticket, element("span", "who", ...lines, element("small", "", tournament.name)));
    return Object.assign(link, { href: root + tournament.folder + seat.page });
  }

  /**
   * The tournament and those of its teams whose names fit.
   * @param {Tournament} tournament
   * @param {string[]} wanted
   */
  function drawGroups({ name, folded, folder, teams }, wanted) {
    const own = within ? [] : [{ name, folded, page: "index.html" }];
    return [...own, ...teams].filter((group) => fit(group.folded, wanted) === 2).map((group) => {
      const lines = [element("b", "", group.name), element("small", "", group.name === name ? "" : name)];
      return Object.assign(element("a", "group", element("span", "who", ...lines)), { href: root + folder + group.page });
    });
  }

  async function search() {
    history.replaceState({ ...history.state, query: input.value }, "");
    const index = await load();
    const wanted = fold(input.value, index).sort((a, b) => b.length - a.length);
    const searched = index.tournaments.filter(({ folder }) => wanted.length > 0 && (!within || folder === within));
    const fitOf = (/** @type {Seat} */ seat) => (wanted.join() === String(seat.number) ? 3 : fit(seat.folded, wanted));
    const seats = searched
      .flatMap((tournament) => tournament.seats.map((seat) => ({ seat, tournament, fit: fitOf(seat) })))
      .filter((hit) => hit.fit > 0)
      .sort((a, b) => b.fit - a.fit || a.seat.urgency - b.seat.urgency);
    const groups = searched.flatMap((tournament) => drawGroups(tournament, wanted));
    const shown = seats.slice(0, MOST_SHOWN).map((hit) => drawSeat(hit.seat, hit.tournament, index));
    const areSeatsBetter = seats[0]?.fit >= 2;
    found.replaceChildren(...(areSeatsBetter ? [...shown, ...groups] : [...groups, ...shown]));
    if (seats.length > MOST_SHOWN) shown.at(-1)?.after(element("p", "quiet", `… +${seats.length - MOST_SHOWN}`));
    if (!found.firstChild && wanted.length > 0) found.append(element("p", "quiet", nobody));
  }

  function searchAfresh() {
    loading = undefined;
    if (input.value) search();
  }

  finder.hidden = false;
  input.addEventListener("focus", () => (searchAfresh(), load()));
  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") found.querySelector("a")?.focus();
  });
  document.addEventListener("toguz:published", searchAfresh);
  // Back and a reload keep what was typed, and show the newest board for it.
  window.addEventListener("pageshow", () => {
    input.value ||= history.state?.query ?? "";
    searchAfresh();
  });
  if (location.hash === "#find" && !history.state?.query) input.focus();
})();
