// Closes the header's menus on Escape, or on a click anywhere but their own button.
import { find } from "./dom.js";

/** @returns {NodeListOf<HTMLDetailsElement>} */
function findOpenMenus() {
  return document.querySelectorAll(".menu[open]");
}

document.addEventListener("click", (event) => {
  for (const menu of findOpenMenus()) {
    if (!event.composedPath().includes(find("summary", HTMLElement, menu))) menu.open = false;
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  for (const menu of findOpenMenus()) {
    menu.open = false;
    find("summary", HTMLElement, menu).focus();
  }
});
