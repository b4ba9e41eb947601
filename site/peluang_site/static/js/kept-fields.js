// Carries what was typed before Python came through a move or a retry. After that, the tool's model has it.
import { closest } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * For each tool, its fields' values by their keys.
 * @type {Map<string | undefined, Map<string, string | boolean>>}
 */
const kept = new Map();

/** @returns {NodeListOf<Field>} */
function fieldsToKeep() {
  return document.querySelectorAll("main :is(input, textarea, select):not([type=file], [readonly])");
}

/**
 * Returns what the field is known by in every language.
 * @param {Field} field
 */
function keyOf(field) {
  return field.id || `${field.name}=${field.value}`;
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "radio" | "checkbox" }}
 */
function isTick(field) {
  return field.type === "radio" || field.type === "checkbox";
}

/** @param {Field} field */
function isUntouchedText(field) {
  return "defaultValue" in field && field.value === field.defaultValue;
}

/** Remembers the fields of the tool on screen. */
export function keepFields() {
  const values = new Map();
  const isInModel = document.documentElement.hasAttribute("data-ready");
  for (const field of isInModel ? [] : fieldsToKeep()) {
    if (isTick(field)) {
      values.set(keyOf(field), field.checked);
    } else if (!isUntouchedText(field)) {
      // Untouched text is left out, so that a default in one language is not carried into another.
      values.set(keyOf(field), field.value);
    }
  }
  kept.set(document.body.dataset.tool, values);
}

/** Fills in the fields of the tool on screen as they were last kept. */
export function restoreFields() {
  const values = kept.get(document.body.dataset.tool);
  if (!values) return;
  for (const field of fieldsToKeep()) {
    const value = values.get(keyOf(field));
    if (value === undefined) continue;
    if (isTick(field)) field.checked = Boolean(value);
    else field.value = String(value);
  }
}

/** Reloads the page. The fields cross the reload in this tab's history entry. */
function reloadWithFields() {
  keepFields();
  try {
    history.replaceState({ ...history.state, kept }, "");
  } finally {
    location.reload();
  }
}

/** Restores the fields that crossed a reload, and takes them out of the history entry at once. */
function restoreAfterReload() {
  const { kept: carried, ...otherState } = history.state;
  for (const [tool, values] of carried) kept.set(tool, values);
  history.replaceState(otherState, "");
  restoreFields();
}

/** Replaces the HTTP cache's copies. A reload alone would use one that was cut off for ten minutes more. */
async function fetchAssetsAfresh() {
  const asked = performance.getEntriesByType("resource").map((entry) => entry.name);
  const assets = new Set(asked.filter((url) => url.includes("/assets/")));
  await Promise.allSettled([...assets].map(async (url) => (await fetch(url, { cache: "reload" })).blob()));
}

// Retrying a failed start needs a reload, since browsers remember a failed import.
document.addEventListener("click", async (event) => {
  const button = closest(event, "#retry", HTMLButtonElement);
  if (!button || button.disabled) return;
  button.disabled = true;
  await fetchAssetsAfresh();
  reloadWithFields();
});

if (history.state?.kept) restoreAfterReload();
