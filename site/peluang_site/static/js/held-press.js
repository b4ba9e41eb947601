// Marks the page ready when Python handles it, and holds one press that came earlier.
const root = document.documentElement;
let held = null;

function hold(button) {
  held?.removeAttribute("data-held");
  held?.removeAttribute("aria-busy");
  held = button;
  held?.setAttribute("data-held", "");
  held?.setAttribute("aria-busy", "true");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("main button");
  if (!button) return;
  event.preventDefault(); // Forms exist for the Enter key; they are never sent.
  if (root.hasAttribute("data-ready") || button.dataset.step || button.ariaDisabled === "true") return;
  if (button.matches(".primary") || !held?.matches(".primary")) hold(button);
});

document.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("peluang:leave", () => {
  root.removeAttribute("data-ready");
  hold(null);
});

document.addEventListener("peluang:ready", () => {
  const button = held;
  hold(null);
  root.setAttribute("data-ready", "");
  root.setAttribute("data-python", "");
  button?.click();
});
