// Narrows a rating list by name, sex, age and region. The whole list is in list.js, which is
// loaded when it is wanted.
"use strict";

/**
 * @typedef {[id: number, folded: string, sex: string | null, born: number | null, region: string | null, isInactive: boolean, cells: string[]]} Row
 * @typedef {[spelling: Spelling, keys: string[], rows: Row[]]} List
 */

(() => {
  const ROWS_AT_ONCE = 200;

  const form = /** @type {HTMLFormElement} */ (document.getElementById("narrow"));
  const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("tbody"));
  const [more, nobody] = ["more", "nobody"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const own = [...body.rows];
  /** @type {Names} */
  const names = Reflect.get(window, "toguzNames");

  /** @type {Promise<List> | undefined} */
  let loading;
  let most = ROWS_AT_ONCE;

  /** @returns {Promise<List>} */
  function load() {
    loading ??= new Promise((resolve) => {
      const version = Reflect.get(window, "toguzFresh")?.version ?? Date.now();
      const script = Object.assign(document.createElement("script"), { src: `list.js?${version}` });
      script.onload = () => resolve(Reflect.get(window, "toguzList"));
      script.onerror = () => (loading = undefined);
      document.head.append(script);
    });
    return loading;
  }

  const choices = () => Object.fromEntries(Array.from(new FormData(form), ([name, value]) => [name, String(value)]));

  /**
   * Places are counted among those of the chosen sex, age and region, whoever is sought by name.
   * @param {List} list
   */
  function narrow([spelling, keys, rows]) {
    const { name, sex, age, region, active } = choices();
    const [youngest, oldest] = age.split("-").map((years) => Number(form.dataset.year) - Number(years));
    const taken = rows.filter(([, , ownSex, born, ownRegion, isInactive]) =>
      (!sex || ownSex === sex) && (!region || ownRegion === region) && !(active && isInactive) &&
      (!age || (born !== null && born <= youngest && born >= oldest)));
    const [rating, number] = ["rating", "federation_number"].map((key) => keys.indexOf(key));
    let place = 0;
    const placed = taken.map((row, at) => {
      if (row[6][rating] !== taken[at - 1]?.[6][rating]) place = at + 1;
      return { row, place };
    });
    const wanted = names.wanted(name, spelling);
    return placed.filter(({ row }) => row[6][number] === name.trim() || names.fit(row[1], wanted) > 0);
  }

  /** @param {{row: Row, place: number}} line */
  function draw({ row, place }) {
    const line = /** @type {HTMLTableRowElement} */ (own[0].cloneNode(true));
    for (const [at, text] of [String(place), ...row[6].slice(1)].entries()) {
      (line.cells[at].querySelector("a") ?? line.cells[at]).textContent = text;
    }
    line.querySelector("a")?.setAttribute("href", `../people/person-${row[0]}.html`);
    return line;
  }

  async function show() {
    history.replaceState({ ...history.state, choices: choices() }, "");
    const isNarrowed = () => Object.values(choices()).some(Boolean);
    const list = isNarrowed() ? await load() : undefined;
    const found = list && isNarrowed() ? narrow(list) : undefined;
    body.replaceChildren(...(found?.slice(0, most).map(draw) ?? own));
    document.querySelector(".pager")?.toggleAttribute("hidden", Boolean(found));
    more.hidden = !found || found.length <= most;
    nobody.hidden = found?.length !== 0;
  }

  form.hidden = false;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => ((most = ROWS_AT_ONCE), show()));
  more.addEventListener("click", () => ((most += ROWS_AT_ONCE), show()));
  // Back and a reload keep what was chosen.
  window.addEventListener("pageshow", () => {
    for (const [name, value] of Object.entries(history.state?.choices ?? {})) {
      Object.assign(form.elements.namedItem(name) ?? {}, name === "active" ? { checked: true } : { value });
    }
    show();
  });
})();
