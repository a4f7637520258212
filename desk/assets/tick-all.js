// A button that ticks every box whose name begins as it says, or clears them if all are ticked.

document.addEventListener("click", ({ target }) => {
  const name = target instanceof HTMLButtonElement && target.dataset.tickAll;
  if (!name) return;
  const boxes = Array.from(target.form?.querySelectorAll("input") ?? []).filter((box) => box.name.startsWith(name));
  const ticked = !boxes.every((box) => box.checked);
  boxes.forEach((box) => (box.checked = ticked));
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
});
