// Brings the page in line with a view. Idiomorph keeps the elements that stay, and so their focus, scroll
// and animations. What the visitor typed or unfolded stands until the view says something new about it.
import { makeNodes } from "./elements.js";
import { Idiomorph } from "./idiomorph.js";

// Idiomorph compares each child with every later one. A longer list of plain rows is replaced whole.
const MOST_ROWS_COMPARED = 200;

/** @param {Node} node */
function isTextField(node) {
  return node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && !isTick(node));
}

/** @param {HTMLInputElement} input */
function isTick(input) {
  return input.type === "checkbox" || input.type === "radio";
}

/**
 * The default value is what the view said last.
 * @param {HTMLInputElement} shown
 * @param {HTMLInputElement} wanted
 */
function followText(shown, wanted) {
  if (shown.defaultValue === wanted.defaultValue) return;
  const isBeingTyped = window.event?.type === "input" && window.event.target === shown;
  shown.defaultValue = wanted.defaultValue;
  if (!isBeingTyped && shown.value !== wanted.value) shown.value = wanted.value;
}

/**
 * `data-open` is what the view said last.
 * @param {HTMLDetailsElement} shown
 * @param {HTMLDetailsElement} wanted
 */
function followFold(shown, wanted) {
  if (shown.dataset.open === wanted.dataset.open) wanted.open = shown.open;
}

/**
 * Does what Idiomorph cannot. Returns false for an element that a render leaves alone.
 * @param {Node} shown
 * @param {Node} wanted
 */
function followElement(shown, wanted) {
  if (!(shown instanceof HTMLElement || shown instanceof SVGElement)) return true;
  if (shown.hasAttribute("data-own")) return false;
  const twin = /** @type {HTMLInputElement & HTMLDetailsElement} */ (wanted);
  // The security policy allows this, but not the style attribute.
  if (shown.style.cssText !== twin.style.cssText) shown.style.cssText = twin.style.cssText;
  if (isTextField(shown)) followText(/** @type {HTMLInputElement} */ (shown), twin);
  if (shown instanceof HTMLDetailsElement) followFold(shown, twin);
  return true;
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 */
function beforeNodeMorphed(shown, wanted) {
  if (shown.isEqualNode(wanted) || !followElement(shown, wanted)) return false;
  const isLong = shown instanceof Element && shown.childElementCount > MOST_ROWS_COMPARED;
  if (isLong && !shown.querySelector("[id], button")) shown.replaceChildren();
  return true;
}

/**
 * @param {string} name
 * @param {Element} shown
 */
function beforeAttributeUpdated(name, shown) {
  return name !== "style" && !(name === "value" && isTextField(shown));
}

/**
 * Changes an element's attributes, and leaves its children alone.
 * @param {Element} shown
 * @param {Element} wanted
 */
function followAttributes(shown, wanted) {
  if (!followElement(shown, wanted)) return;
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    if (!beforeAttributeUpdated(name, shown)) continue;
    const value = wanted.getAttribute(name);
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

window.peluangRender = (json) => {
  const focused = document.activeElement;
  for (const [tag, attributes, children] of JSON.parse(json)) {
    const shown = document.getElementById(attributes.id);
    if (!shown) throw new Error(`The page has no place for the part #${attributes.id}`);
    const [wanted] = makeNodes([[tag, attributes, children ?? []]], shown.parentElement?.namespaceURI ?? "").children;
    if (!children) followAttributes(shown, wanted);
    // An element asks for this where its rows change places all at once, which is slow to compare.
    else if (wanted.hasAttribute("data-replaced")) shown.replaceWith(wanted);
    else Idiomorph.morph(shown, wanted, { callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
  }
  // A button loses the focus if it is replaced, or if it moves in a browser without `moveBefore`.
  const isFocusLost = focused !== document.body && document.activeElement === document.body;
  if (isFocusLost && focused instanceof HTMLElement) {
    ((focused.id && document.getElementById(focused.id)) || focused).focus({ preventScroll: true });
  }
};

/** @param {Element} field */
function valueOf(field) {
  if (field instanceof HTMLDetailsElement) return field.open ? "on" : "";
  const input = /** @type {HTMLInputElement} */ (field);
  if (input.type === "checkbox") return input.checked ? "on" : "";
  return input.value;
}

/** @param {Element} field */
function isTouched(field) {
  if (field instanceof HTMLDetailsElement) return field.open !== field.hasAttribute("data-open");
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
  const input = /** @type {HTMLInputElement} */ (field);
  if (input.type === "radio") return input.checked && !input.defaultChecked;
  if (input.type === "checkbox") return input.checked !== input.defaultChecked;
  return input.value !== input.defaultValue;
}

window.peluangValueOf = valueOf;

window.peluangTouchedFields = () => {
  const fields = [...document.querySelectorAll(":is(input, textarea, select, details)[data-sends]")];
  return JSON.stringify(fields.filter(isTouched).map((field) => [field.getAttribute("data-sends"), valueOf(field)]));
};

// Python has had the event by now. A tick or a choice that its model did not take goes back to the view's.
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element && target.matches("[data-ready] [data-sends]"))) return;
  if (target instanceof HTMLSelectElement) {
    for (const option of target.options) option.selected = option.defaultSelected;
  } else if (target instanceof HTMLInputElement && isTick(target)) {
    for (const tick of target.name ? document.getElementsByName(target.name) : [target]) {
      if (tick instanceof HTMLInputElement) tick.checked = tick.defaultChecked;
    }
  }
});
