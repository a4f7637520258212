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
 * @typedef {Spelling & Names & {board: string, tournaments: Tournament[]}} SearchIndex `board` is the word.
 */

(() => {
  const MOST_SHOWN = 12;

  const finder = /** @type {HTMLElement} */ (document.getElementById("find"));
  const input = /** @type {HTMLInputElement} */ (finder.querySelector("input"));
  const found = /** @type {HTMLElement} */ (finder.querySelector(".found"));
  const { root = "", within = "", nobody = "" } = finder.dataset;

  /** @type {Promise<SearchIndex> | undefined} */
  let loading;

  /**
   * @param {string} path
   * @param {string} variable What the script sets.
   */
  function read(path, variable) {
    return new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: root + path });
      script.onload = () => (script.remove(), resolve(Reflect.get(window, variable)));
      script.onerror = () => (loading = undefined);
      document.head.append(script);
    });
  }

  /** @returns {Promise<SearchIndex>} */
  function load() {
    // A phone must not keep the last round's boards in its cache.
    loading ??= Promise.all([read(`search-data.js?${Date.now()}`, "toguzSearch"), read("assets/names.js", "toguzNames")])
      .then(([data, names]) => ({ ...data, ...names }));
    return loading;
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
   * @param {SearchIndex} index
   */
  function drawGroups({ name, folded, folder, teams }, wanted, { fit }) {
    const own = within ? [] : [{ name, folded, page: "index.html" }];
    return [...own, ...teams].filter((group) => fit(group.folded, wanted) === 2).map((group) => {
      const lines = [element("b", "", group.name), element("small", "", group.name === name ? "" : name)];
      return Object.assign(element("a", "group", element("span", "who", ...lines)), { href: root + folder + group.page });
    });
  }

  async function search() {
    history.replaceState({ ...history.state, query: input.value }, "");
    const index = await load();
    const wanted = index.wanted(input.value, index);
    const searched = index.tournaments.filter(({ folder }) => wanted.length > 0 && (!within || folder === within));
    const fitOf = (/** @type {Seat} */ seat) => (wanted.join() === String(seat.number) ? 3 : index.fit(seat.folded, wanted));
    const seats = searched
      .flatMap((tournament) => tournament.seats.map((seat) => ({ seat, tournament, fit: fitOf(seat) })))
      .filter((hit) => hit.fit > 0)
      .sort((a, b) => b.fit - a.fit || a.seat.urgency - b.seat.urgency);
    const groups = searched.flatMap((tournament) => drawGroups(tournament, wanted, index));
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
