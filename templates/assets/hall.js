// Pages through the hall's tables, and picks up new ones from hall-data.js as they are published.
// That is a script and not JSON, because a page opened from a disk may not fetch.
"use strict";

/**
 * @typedef {object} Screenful
 * @property {HTMLElement} panel
 * @property {HTMLTableRowElement[][]} columns The rows of each table that stands on the screen.
 * @property {boolean} isTight The table is wider than its room.
 */

(() => {
  const MILLISECONDS_A_LOOK = 2000;
  const MOST_COLUMNS = 3;
  const ZOOM_STEP = 1.12;

  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const [panels, stage] = [byId("panels"), byId("screen")];
  const only = /** @type {HTMLSelectElement} */ (byId("only"));

  // The address holds the settings, so that a reload keeps them: #only=tournament-2&seconds=20
  const settings = new URLSearchParams(location.hash.slice(1));
  const seconds = Math.max(Number(settings.get("seconds")) || 12, 1);
  let zoom = Number(settings.get("zoom")) || 1;

  /** @type {Screenful[]} */
  let screens = [];
  let current = 0;
  let published = "";
  const timer = byId("timer").animate({ scale: ["0 1", "1 1"] }, seconds * 1000);

  const allPanels = () => [...panels.querySelectorAll("section")];

  /**
   * @param {HTMLElement} panel
   * @param {HTMLTableRowElement[]} rows
   */
  function tableOf(panel, rows) {
    const table = document.createElement("table");
    table.append(...[...panel.querySelectorAll("thead")].map((head) => head.cloneNode(true)));
    table.createTBody().append(...rows.map((row) => row.cloneNode(true)));
    return table;
  }

  /**
   * Measures a panel's table, and deals its rows evenly to as few screens as will hold them.
   * @param {HTMLElement} panel
   * @returns {Screenful[]}
   */
  function paginate(panel) {
    const rows = [.../** @type {NodeListOf<HTMLTableRowElement>} */ (panel.querySelectorAll("tbody tr"))];
    if (rows.length === 0) return [];
    const probe = tableOf(panel, rows);
    probe.style.width = "max-content";
    stage.replaceChildren(probe);
    const rowHeight = probe.tBodies[0].offsetHeight / rows.length;
    const room = stage.clientHeight - (probe.tHead?.offsetHeight ?? 0);
    const down = Math.max(Math.floor(room / rowHeight), 1);
    const gap = parseFloat(getComputedStyle(stage).columnGap);
    const fitting = Math.floor((stage.clientWidth + gap) / (probe.offsetWidth + gap));
    const across = Math.max(Math.min(fitting, MOST_COLUMNS, Math.ceil(rows.length / down)), 1);
    const height = Math.ceil(rows.length / (Math.ceil(rows.length / (down * across)) * across));
    return chunks(chunks(rows, height), across).map((columns) => ({ panel, columns, isTight: fitting === 0 }));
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

  function draw() {
    if (screens.length === 0) return stage.replaceChildren();
    const { panel, columns, isTight } = screens[current];
    stage.replaceChildren(...columns.map((rows) => tableOf(panel, rows)));
    for (const table of stage.children) table.classList.toggle("tight", isTight);
    const isSplit = screens.filter((other) => other.panel === panel).length > 1;
    byId("tournament").textContent = panel.dataset.tournament ?? "";
    byId("title").textContent = panel.dataset.title ?? "";
    byId("range").textContent = isSplit ? rangeOf(columns.flat()) : "";
    byId("count").textContent = `${current + 1} / ${screens.length}`;
  }

  /** Keeps its place, so that a stream of results does not hold the screen on the first names. */
  function layOut() {
    document.body.style.setProperty("--zoom", String(zoom));
    screens = allPanels()
      .filter((panel) => !only.value || panel.dataset.folder === only.value)
      .flatMap(paginate);
    current = Math.max(Math.min(current, screens.length - 1), 0);
    draw();
  }

  function listTournaments() {
    const names = new Map(allPanels().map(({ dataset }) => [dataset.folder, dataset.tournament]));
    only.replaceChildren(only.options[0], ...[...names].map(([folder, name]) => new Option(name, folder)));
    const chosen = settings.get("only") ?? "";
    only.value = names.has(chosen) ? chosen : "";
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
    history.replaceState(null, "", `#${settings}`);
    layOut();
  }

  /** @param {number} factor */
  function magnify(factor) {
    zoom = Math.min(Math.max(zoom * factor, 0.4), 3);
    choose("zoom", zoom.toFixed(2));
  }

  /** A look that fails, as when the stick is out, leaves the screen as it is. */
  function look() {
    byId("clock").textContent = new Date().toTimeString().slice(0, 5);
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
  document.addEventListener("keydown", (event) => {
    const isForControl = event.target === only || (event.key === " " && event.target !== document.body);
    if (isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
    actions.find(([, keys]) => keys.includes(event.key))?.[2]();
  });
  only.addEventListener("change", () => choose("only", only.value));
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
