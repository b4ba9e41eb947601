// The − and + beside a number field. Like typing, they work before Python arrives.
import { closest } from "./dom.js";

document.addEventListener("click", (event) => {
  const button = closest(event, "button[data-step]", HTMLButtonElement);
  if (!button) return;
  const field = button.parentElement?.querySelector("input");
  if (!field) return;
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
