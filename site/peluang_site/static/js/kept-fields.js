// What was typed or picked in a tool is still there after a change of language or a step back.
const kept = new Map();

function fields() {
  const marked = document.querySelectorAll("[data-keep] :is(input, textarea, select):not([type=file])");
  return [...marked].map((field) => [field.id || `${field.name}=${field.value}`, field]);
}

const isTick = (field) => field.type === "radio" || field.type === "checkbox";

// Untouched text is left out, so that a default in one language is not carried into another.
const worthKeeping = ([, field]) => isTick(field) || field.value !== field.defaultValue;

export function keepFields() {
  const values = fields()
    .filter(worthKeeping)
    .map(([key, field]) => [key, isTick(field) ? field.checked : field.value]);
  kept.set(document.body.dataset.tool, new Map(values));
}

export function restoreFields() {
  const values = kept.get(document.body.dataset.tool);
  for (const [key, field] of fields()) {
    if (values?.has(key)) field[isTick(field) ? "checked" : "value"] = values.get(key);
  }
}

// Retrying a failed start needs a reload, since browsers remember a failed import.
// The fields cross it in this tab's history entry, and are taken out again at once.
document.addEventListener("click", (event) => {
  if (!event.target.closest("#retry")) return;
  keepFields();
  try {
    history.replaceState({ ...history.state, kept }, "");
  } finally {
    location.reload();
  }
});

if (history.state?.kept) {
  const { kept: carried, ...rest } = history.state;
  carried.forEach((values, tool) => kept.set(tool, values));
  history.replaceState(rest, "");
  restoreFields();
}
