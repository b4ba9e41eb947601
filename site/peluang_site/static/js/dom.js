// Finds elements by selector and class, so that the type checker knows what each one can do.

/**
 * Returns the element that matches `selector`. Throws if the page has none of that type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`No ${type.name} matches ${selector}`);
}

/**
 * Returns the element matching `selector` that the event happened in, or null.
 * @template {Element} T
 * @param {Event} event
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T | null}
 */
export function closest(event, selector, type) {
  if (!(event.target instanceof Element)) return null;
  const element = event.target.closest(selector);
  return element instanceof type ? element : null;
}
