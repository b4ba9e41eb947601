// The − and + beside a number field. Like typing, they work before Python arrives.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-step]");
  const field = button?.parentElement.querySelector("input");
  if (!field) return;
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
