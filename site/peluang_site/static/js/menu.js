// Closes the header's menu on Escape, or on a click anywhere but its own button.
import { closest, find } from "./dom.js";

/** @returns {HTMLDetailsElement | null} */
function findOpenMenu() {
  return document.querySelector("#menu[open]");
}

document.addEventListener("click", (event) => {
  const menu = findOpenMenu();
  if (menu && !closest(event, "#menu summary", HTMLElement)) menu.open = false;
});

document.addEventListener("keydown", (event) => {
  const menu = findOpenMenu();
  if (!menu || event.key !== "Escape") return;
  menu.open = false;
  find("summary", HTMLElement, menu).focus();
});
