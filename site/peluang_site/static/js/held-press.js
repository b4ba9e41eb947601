// Marks the page ready when Python handles it, and holds one press that came earlier.
import { closest } from "./dom.js";

const root = document.documentElement;

/** @type {HTMLButtonElement | null} */
let heldButton = null;

function release() {
  heldButton?.removeAttribute("data-held");
  heldButton?.removeAttribute("aria-busy");
  heldButton = null;
}

/** @param {HTMLButtonElement} button */
function hold(button) {
  release();
  heldButton = button;
  button.setAttribute("data-held", "");
  button.setAttribute("aria-busy", "true");
}

/**
 * Whether a press on this button should wait for Python, in place of the one that is waiting.
 * @param {HTMLButtonElement} button
 */
function shouldHold(button) {
  if (root.matches("[data-ready], [data-failed]")) return false;
  if (button.ariaDisabled === "true") return false;
  // Steppers work without Python.
  if (button.dataset.step) return false;
  // A press on a main button gives way only to another such press.
  if (heldButton?.matches(".primary")) return button.matches(".primary");
  return true;
}

/** @param {MouseEvent} event */
function holdPress(event) {
  const button = closest(event, "main button", HTMLButtonElement);
  if (!button) return;
  // Forms exist for the Enter key; they are never sent.
  event.preventDefault();
  if (shouldHold(button)) hold(button);
}

// This must come before Python's handler, whose render may take the button off the page.
addEventListener("click", holdPress, true);

// A tap on the coin or the wheel is a press of the button that it names, and is held like one.
document.addEventListener("click", (event) => {
  const stage = closest(event, "[data-presses]", HTMLElement);
  if (stage) document.getElementById(stage.dataset.presses ?? "")?.click();
});

document.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("peluang:leave", () => {
  root.removeAttribute("data-ready");
  release();
});

document.addEventListener("peluang:ready", () => {
  const button = heldButton;
  release();
  root.setAttribute("data-ready", "");
  root.toggleAttribute("data-waited", button !== null);
  button?.click();
});

// The wait counts towards the held press's animation, which may start only after a write.
for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, () => root.removeAttribute("data-waited"), true);
}
