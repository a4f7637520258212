// A button that ticks every box of one name in its form, or clears them if all are ticked.

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.dataset.tickAll) return;
  const boxes = Array.from(target.form?.querySelectorAll("input") ?? []).filter((box) => box.name === target.dataset.tickAll);
  const ticked = !boxes.every((box) => box.checked);
  boxes.forEach((box) => (box.checked = ticked));
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
});
