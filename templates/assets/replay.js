// Steps through a game. It knows no rules: the page holds every position, as toguz computed it.
"use strict";

/**
 * @typedef {object} Frame One position. The page has them in base64, a byte to each number.
 * @property {Uint8Array} pits White's pits and then Black's.
 * @property {Uint8Array} kazans White's and Black's.
 * @property {number} turn 0 for White to move, 1 for Black, or NONE when the game is over.
 * @property {number} sown The index of the pit just sown, or NONE.
 * @property {number} landed The index of the pit where the last stone fell, or NONE.
 * @property {number} captured
 */

(() => {
  /** In place of a number that there is not. In a pit, it is a tuzdyk. */
  const NONE = 255;
  const MILLISECONDS_A_MOVE = 1100;

  const replay = /** @type {HTMLElement} */ (document.querySelector(".replay"));
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...replay.querySelectorAll(selector)]);
  const one = (/** @type {string} */ selector) => all(selector)[0];

  const sides = [one(".side.white"), one(".side.black")];
  const pits = [...all(".white .pits li"), ...all(".black .pits li")];
  const kazans = [one(".white .kazan"), one(".black .kazan")];
  const list = one(".moves");
  const frames = readFrames(replay.dataset.frames ?? "");
  const last = frames.length - 1;
  const buttons = all(".moves li").map(makeButton);

  let ply = last;
  /** @type {number | undefined} */
  let timer;

  /**
   * @param {string} encoded
   * @returns {Frame[]}
   */
  function readFrames(encoded) {
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    const size = pits.length + 6;
    return Array.from({ length: bytes.length / size }, (_, index) => {
      const frame = bytes.subarray(index * size, (index + 1) * size);
      const [turn, sown, landed, captured] = frame.subarray(-4);
      return { pits: frame.subarray(0, -6), kazans: frame.subarray(-6, -4), turn, sown, landed, captured };
    });
  }

  /**
   * @param {HTMLElement} item
   * @param {number} index
   */
  function makeButton(item, index) {
    const button = document.createElement("button");
    // The arrow keys go from move to move, so the list is one stop for the Tab key.
    button.tabIndex = -1;
    button.append(...item.childNodes);
    button.addEventListener("click", () => jump(index + 1));
    item.append(button);
    return button;
  }

  /**
   * @param {HTMLElement} hollow A pit or a kazan.
   * @param {number} stones
   */
  function fill(hollow, stones) {
    const isTuzdyk = stones === NONE;
    const count = document.createElement("b");
    count.textContent = isTuzdyk ? "×" : String(stones);
    if (isTuzdyk) Object.assign(count, { role: "img", ariaLabel: one(".pits").dataset.tuzdyk });
    hollow.querySelector("b")?.replaceWith(count);
    hollow.classList.toggle("tuzdyk", isTuzdyk);
    hollow.style.setProperty("--stones", String(isTuzdyk ? 0 : stones));
  }

  /** The move that led here, such as "12… 76 +10". */
  function describe() {
    if (ply === 0) return one("output").dataset.start ?? "";
    const halfRows = ply - 1 + frames[0].turn;
    const row = Number(list.dataset.firstRow) + Math.floor(halfRows / 2);
    const { captured } = frames[ply];
    return `${row}${halfRows % 2 ? "…" : "."} ${buttons[ply - 1].textContent}${captured ? ` +${captured}` : ""}`;
  }

  /** @param {number} wanted */
  function show(wanted) {
    buttons[ply - 1]?.removeAttribute("aria-current");
    ply = Math.min(Math.max(wanted, 0), last);
    const frame = frames[ply];
    pits.forEach((pit, index) => {
      fill(pit, frame.pits[index]);
      pit.classList.toggle("sown", index === frame.sown);
      pit.classList.toggle("landed", index === frame.landed);
    });
    sides.forEach((side, index) => {
      fill(kazans[index], frame.kazans[index]);
      one(`.legend .${index ? "black" : "white"} b`).textContent = String(frame.kazans[index]);
      side.classList.toggle("to-move", index === frame.turn);
    });
    one(".cursor").setAttribute("transform", `translate(${ply})`);
    one("output").textContent = describe();
    for (const [step, end] of Object.entries({ first: 0, back: 0, forward: last, last })) {
      one(`[data-step=${step}]`).ariaDisabled = String(ply === end);
    }
    buttons[ply - 1]?.setAttribute("aria-current", "step");
    list.scrollTop = (buttons[ply - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  /** @param {boolean} playing */
  function play(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(advance, MILLISECONDS_A_MOVE) : undefined;
    one("[data-step=play]").ariaPressed = String(playing);
    if (playing) move(ply === last ? 0 : ply + 1);
  }

  function advance() {
    move(ply + 1);
    if (ply === last) play(false);
  }

  /**
   * Shows a position, and gives it an address.
   * @param {number} wanted
   */
  function move(wanted) {
    show(wanted);
    history.replaceState(null, "", `#${ply}`);
  }

  /** @param {number} wanted The position that the reader asks for. */
  function jump(wanted) {
    play(false);
    if (wanted !== ply && wanted >= 0 && wanted <= last) move(wanted);
  }

  function showAddressed() {
    show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : ply);
  }

  /** @type {Record<string, () => void>} */
  const steps = {
    first: () => jump(0),
    back: () => jump(ply - 1),
    play: () => play(timer === undefined),
    forward: () => jump(ply + 1),
    last: () => jump(last),
    flip: () => one(".sides").classList.toggle("flipped"),
  };
  /** @type {Record<string, () => void>} */
  const keys = { Home: steps.first, ArrowLeft: steps.back, ArrowRight: steps.forward, End: steps.last };

  for (const button of all("[data-step]")) button.addEventListener("click", steps[button.dataset.step ?? ""]);
  document.addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  one(".chart svg").addEventListener("click", (event) => {
    const { left, width } = one(".chart svg").getBoundingClientRect();
    jump(Math.round(((event.clientX - left) / width) * last));
  });
  window.addEventListener("hashchange", showAddressed);

  one(".controls").hidden = false;
  replay.classList.add("stepping");
  showAddressed();
})();
