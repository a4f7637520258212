// Makes a part of the page look like a newer copy of it, and touches as little as it can.

/**
 * A form that is half filled, on its way or refused is the user's, with the values that they saw.
 * @param {Node} node
 */
export function isInUse(node) {
  return node instanceof HTMLElement && node.hasAttribute("data-in-use");
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (isInUse(old) || old.hasAttribute("data-keep") || old.isEqualNode(fresh)) return;
  copyAttributes(old, fresh);
  const unmatched = new Set(old.childNodes);
  const byId = new Map(Array.from(old.children, (child) => [idOf(child), child]));
  /** @type {ChildNode | null} */
  let next = old.firstChild;
  for (const wanted of Array.from(fresh.childNodes)) {
    const match = idOf(wanted) ? byId.get(idOf(wanted)) : firstAlike(next, wanted);
    if (!match || match.nodeName !== wanted.nodeName || !unmatched.delete(match)) {
      old.insertBefore(wanted, next);
      continue;
    }
    if (match === next || isAfter(match, next)) next = match.nextSibling;
    else old.insertBefore(match, next);
    if (match instanceof Element && wanted instanceof Element) morph(match, wanted);
    else match.nodeValue = wanted.nodeValue;
  }
  for (const gone of unmatched) {
    if (!isInUse(gone) && !(gone instanceof Element && gone.querySelector("[data-in-use]"))) gone.remove();
  }
}

/**
 * A form's `id` property can be one of its fields.
 * @param {Node} node
 */
function idOf(node) {
  return node instanceof Element ? node.getAttribute("id") : null;
}

/**
 * @param {Node} node
 * @param {Node | null} other
 */
function isAfter(node, other) {
  return other !== null && Boolean(other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/**
 * The next node, or the one after a space or a stranger, if it is of the same sort.
 * @param {ChildNode | null} next
 * @param {Node} wanted
 */
function firstAlike(next, wanted) {
  const near = wanted instanceof Element ? [next, next?.nextSibling] : [next];
  return near.find((node) => node?.nodeName === wanted.nodeName && !idOf(node));
}

/**
 * What is unfolded stays so, and the field under the cursor keeps its text.
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
