// Pages through the hall's tables, and picks up new ones from hall-data.js as they are published.
// That is a script and not JSON, because a page opened from a disk may not fetch.
"use strict";

/**
 * @typedef {object} Layout How one panel is dealt to screens.
 * @property {boolean} isTight It does without the opponents.
 * @property {number} scale Of the type.
 * @property {HTMLTableRowElement[][][]} screens The rows of each table that stands on each screen.
 *
 * @typedef {object} Screenful
 * @property {HTMLElement} panel
 * @property {Layout} layout
 * @property {number} index Among the layout's screens.
 */

(() => {
  const MILLISECONDS_A_LOOK = 2000;
  /** A screen stays for its share of the cycle, within these bounds. */
  const [SECONDS_A_CYCLE, FEWEST_SECONDS, MOST_SECONDS] = [115, 6, 12];
  const COUNTDOWN_HOURS = 3;
  const MOST_COLUMNS = 3;
  /** The type grows for as long as that takes no further screen. */
  const SCALES = [1, 1.15, 1.3, 1.5, 1.75];
  const SMALLEST_FIT = 0.6;
  const LONG_NAME = 60;
  const ZOOM_STEP = 1.12;
  const SEVERAL = "several";

  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [panels, stage] = [byId("panels"), byId("screen")];
  const only = /** @type {HTMLSelectElement} */ (byId("only"));

  // An organiser's own page may lack these.
  const [countdown, message] = ["countdown", "message"].map((id) => document.getElementById(id));
  const several = document.querySelector("dialog");

  // The address holds the settings, so that a reload keeps them: #only=tournament-2,tournament-5&seconds=20
  const settings = new URLSearchParams(location.hash.slice(1));
  let zoom = Number(settings.get("zoom")) || 1;

  /** @type {Screenful[]} */
  let screens = [];
  let current = 0;
  let published = "";
  const timer = byId("timer").animate({ scale: ["0 1", "1 1"] }, MOST_SECONDS * 1000);

  const allPanels = () => [...panels.querySelectorAll("section")];
  const span = (/** @type {string} */ className, /** @type {string} */ textContent) =>
    Object.assign(document.createElement("span"), { className, textContent });

  /** The tournaments that this screen has been given. None means all. */
  function chosen() {
    const known = allPanels().map(({ dataset }) => dataset.folder);
    return (settings.get("only") ?? "").split(",").filter((folder) => known.includes(folder));
  }

  /**
   * Parts a name into its first two words, the rest, and what tells it from a namesake's.
   * @param {Element} cell
   */
  function partName(cell) {
    const mark = cell.querySelector("small");
    mark?.remove();
    const name = cell.textContent?.trim() ?? "";
    const lead = (cell.matches("tr:has(.rank:empty) .player") ? name : name.split(" ", 2).join(" "));
    const whole = span("whole", "");
    whole.append(span("lead", lead), span("rest", name.slice(lead.length)));
    if (mark) whole.append(Object.assign(mark, { textContent: ` ${mark.textContent}` }));
    cell.replaceChildren(whole);
  }

  /**
   * @param {HTMLElement} panel
   * @param {HTMLTableRowElement[]} rows
   * @param {boolean} isTight
   */
  function tableOf(panel, rows, isTight) {
    const table = Object.assign(document.createElement("table"), { className: isTight ? "tight" : "" });
    table.append(...[...panel.querySelectorAll("thead")].map((head) => head.cloneNode(true)));
    table.createTBody().append(...rows.map((row) => row.cloneNode(true)));
    table.querySelectorAll("tbody :is(.name, .player)").forEach(partName);
    // With no column for it, the reason why a player has no board follows their name.
    for (const reason of isTight ? table.querySelectorAll("tbody tr:has(.rank:empty) .player") : []) {
      const words = Object.assign(document.createElement("small"), { textContent: ` ${reason.textContent}` });
      reason.parentElement?.querySelector(".name .whole")?.append(words);
    }
    return table;
  }

  /**
   * Measures a panel's table, and deals its rows evenly to screens at each size of type that fits.
   * @param {HTMLElement} panel
   * @param {HTMLTableRowElement[]} rows
   * @param {boolean} isTight
   * @returns {Layout[]}
   */
  function layoutsOf(panel, rows, isTight) {
    const probe = tableOf(panel, rows, isTight);
    probe.classList.add("probe");
    stage.replaceChildren(probe);
    const gap = parseFloat(getComputedStyle(stage).columnGap);
    const [rowHeight, headHeight] = [probe.tBodies[0].offsetHeight / rows.length, probe.tHead?.offsetHeight ?? 0];
    return SCALES.flatMap((scale) => {
      const fitting = Math.floor((stage.clientWidth + gap) / (probe.offsetWidth * scale + gap));
      if (fitting === 0 && !(isTight && scale === 1)) return [];
      const down = Math.max(Math.floor((stage.clientHeight - headHeight * scale - 2) / (rowHeight * scale + 0.5)), 1);
      const across = Math.max(Math.min(fitting, MOST_COLUMNS, Math.ceil(rows.length / down)), 1);
      const height = Math.ceil(rows.length / (Math.ceil(rows.length / (down * across)) * across));
      return [{ isTight, scale, screens: chunks(chunks(rows, height), across) }];
    });
  }

  /**
   * The fewest screens; then with the opponents if they fit; then the largest type.
   * @param {HTMLElement} panel
   * @returns {Screenful[]}
   */
  function paginate(panel) {
    const rows = [.../** @type {NodeListOf<HTMLTableRowElement>} */ (panel.querySelectorAll("tbody tr"))];
    if (rows.length === 0) return [];
    // A long heading leaves less room.
    entitle(panel, "WWW – WWW");
    const [layout] = [false, true]
      .flatMap((isTight) => layoutsOf(panel, rows, isTight))
      .sort((a, b) => a.screens.length - b.screens.length || Number(a.isTight) - Number(b.isTight) || b.scale - a.scale);
    return layout.screens.map((_, index) => ({ panel, layout, index }));
  }

  /**
   * @template T
   * @param {T[]} items
   * @param {number} size
   */
  function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
  }

  /**
   * Where a screenful begins and ends, to be read from afar: "Aba – Kar", or "1 – 24".
   * @param {HTMLTableRowElement[]} rows
   */
  function rangeOf(rows) {
    const [first, last] = [rows[0], rows[rows.length - 1]].map((row) => row.cells[0].textContent?.trim() ?? "");
    if (rows[0].cells[0].matches(".name")) return [first, last].map((name) => [...name].slice(0, 3).join("")).join(" – ");
    // A shared place is itself a range.
    return `${first.split("–").shift()} – ${last.split("–").pop()}`;
  }

  /**
   * @param {HTMLElement} panel
   * @param {string} range
   */
  function entitle({ dataset }, range) {
    byId("tournament").textContent = dataset.tournament ?? "";
    byId("tournament").classList.toggle("long", (dataset.tournament ?? "").length > LONG_NAME);
    byId("title").textContent = dataset.title ?? "";
    byId("range").textContent = range;
    if (countdown) countdown.dataset.start = dataset.start ?? "";
    tick();
  }

  function tick() {
    byId("clock").textContent = new Date().toTimeString().slice(0, 5);
    if (!countdown?.lastElementChild) return;
    const left = Date.parse(countdown.dataset.start ?? "") - Date.now();
    countdown.hidden = !(left > 0 && left < COUNTDOWN_HOURS * 3_600_000);
    if (!countdown.hidden) countdown.lastElementChild.textContent = new Date(left).toISOString().slice(12, 19).replace(/^0:/, "");
  }

  function draw() {
    if (screens.length === 0) return stage.replaceChildren();
    const { panel, layout, index } = screens[current];
    const columns = layout.screens[index];
    entitle(panel, layout.screens.length > 1 ? rangeOf(columns.flat()) : "");
    stage.replaceChildren(...columns.map((rows) => tableOf(panel, rows, layout.isTight)));
    for (const table of stage.querySelectorAll("table")) table.style.fontSize = `${layout.scale}em`;
    const leads = [.../** @type {NodeListOf<HTMLElement>} */ (stage.querySelectorAll(".name .lead"))];
    const fits = leads.map((lead) => (lead.scrollWidth > lead.clientWidth ? (lead.clientWidth / lead.scrollWidth) * 0.97 : 1));
    leads.forEach((lead, at) => lead.style.setProperty("--fit", String(Math.max(fits[at], SMALLEST_FIT))));
    byId("count").textContent = `${current + 1} / ${screens.length}`;
  }

  /** Stays with its tournament, its table and its names, whatever has come or gone before them. */
  function layOut() {
    document.body.style.setProperty("--zoom", String(zoom));
    if (message) message.hidden = !(message.textContent = panels.querySelector("aside")?.textContent ?? "");
    const [was, folders] = [screens[current], chosen()];
    screens = allPanels()
      .filter(({ dataset }) => folders.length === 0 || folders.includes(dataset.folder ?? ""))
      .flatMap(paginate);
    const sharing = (/** @type {Screenful[]} */ some, /** @type {string} */ key) =>
      some.filter(({ panel }) => panel.dataset[key] === was?.panel.dataset[key]);
    const ofTournament = sharing(screens, "folder");
    const ofTable = sharing(ofTournament, "kind");
    current = Math.max(screens.indexOf(ofTable[was?.index] ?? ofTable.at(-1) ?? ofTournament[0]), 0);
    const share = Math.min(Math.max(SECONDS_A_CYCLE / screens.length, FEWEST_SECONDS), MOST_SECONDS);
    timer.effect?.updateTiming({ duration: Math.max(Number(settings.get("seconds")) || share, 1) * 1000 });
    draw();
  }

  function listTournaments() {
    const names = [...new Map(allPanels().map(({ dataset }) => [dataset.folder ?? "", dataset.tournament ?? ""]))];
    const folders = chosen();
    const options = names.map(([folder, name]) => new Option(name, folder));
    if (several && names.length > 2) options.push(new Option(several.ariaLabel ?? "", SEVERAL));
    only.replaceChildren(only.options[0], ...options);
    only.value = folders.length > 1 ? SEVERAL : (folders[0] ?? "");
    if (several?.open) return;
    const labels = names.map(([value, name]) => {
      const label = document.createElement("label");
      label.append(Object.assign(document.createElement("input"), { type: "checkbox", value, checked: folders.includes(value) }), name);
      return label;
    });
    several?.querySelector("div")?.replaceChildren(...labels);
  }

  /** @param {number} by */
  function turn(by) {
    current = (current + by + screens.length) % screens.length || 0;
    timer.currentTime = 0;
    if (byId("pause").ariaPressed !== "true") timer.play();
    draw();
  }

  function pause() {
    const pausing = byId("pause").ariaPressed !== "true";
    byId("pause").ariaPressed = String(pausing);
    timer[pausing ? "pause" : "play"]();
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  function choose(name, value) {
    settings.set(name, value);
    history.replaceState(null, "", `#${settings}`.replaceAll("%2C", ","));
    listTournaments();
    layOut();
  }

  /** @param {number} factor */
  function magnify(factor) {
    zoom = Math.min(Math.max(zoom * factor, 0.4), 3);
    choose("zoom", zoom.toFixed(2));
  }

  /** A look that fails, as when the stick is out, leaves the screen as it is. */
  function look() {
    const script = document.createElement("script");
    script.src = `hall-data.js?${Date.now()}`;
    script.onload = script.onerror = () => {
      script.remove();
      setTimeout(look, MILLISECONDS_A_LOOK);
      const html = Reflect.get(window, "toguzHall") ?? published;
      if (html === published) return;
      panels.innerHTML = published = html;
      listTournaments();
      layOut();
    };
    document.head.append(script);
  }

  /** @type {[string, string[], () => void][]} Each button's id, its keys, and what it does. */
  const actions = [
    ["back", ["ArrowLeft", "PageUp"], () => turn(-1)],
    ["forward", ["ArrowRight", "PageDown"], () => turn(1)],
    ["pause", [" "], pause],
    ["smaller", ["-"], () => magnify(1 / ZOOM_STEP)],
    ["larger", ["+", "="], () => magnify(ZOOM_STEP)],
  ];
  for (const [id, , act] of actions) byId(id).addEventListener("click", act);
  // These keys are the screen's, whichever button or menu was used last.
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    document.addEventListener(type, (event) => {
      const action = actions.find(([, keys]) => keys.includes(event.key));
      if (!action || several?.open || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (type === "keydown") action[2]();
    });
  }
  only.addEventListener("change", () => (only.value === SEVERAL ? several?.showModal() : choose("only", only.value)));
  several?.addEventListener("change", () => {
    choose("only", [...several.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value).join());
  });
  several?.addEventListener("close", listTournaments);
  setInterval(tick, 1000);
  window.addEventListener("resize", layOut);
  timer.onfinish = () => turn(1);

  document.body.classList.add("paging");
  document.querySelector(".buttons")?.removeAttribute("hidden");
  panels.hidden = true;
  stage.hidden = false;
  listTournaments();
  layOut();
  look();
})();
