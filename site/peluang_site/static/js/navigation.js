// Moves between pages by swapping the document's content, which keeps the interpreter alive.
import { keepFields, restoreFields } from "./kept-fields.js";
import { siteUrl } from "./site.js";

const root = document.documentElement;
const site = siteUrl.href;
const pages = new Map();
const scrolls = new Map();
let shown = { path: location.pathname, key: entryKey() };
let pending = null;

function entryKey() {
  if (!history.state?.key) {
    try {
      history.replaceState({ key: `${performance.timeOrigin}.${performance.now()}` }, "");
    } catch {} // A sandboxed frame may refuse; it has no navigation to restore.
  }
  return history.state?.key;
}

function ourLink(event) {
  const link = event.target.closest?.("a[href]");
  const ours = link?.href.startsWith(site) && /^(id|ms|en)\//.test(link.href.slice(site.length));
  return ours && !link.target && !link.download ? link : null;
}

function fetchPage(path) {
  if (!pages.has(path)) {
    const text = fetch(`${path}?build=${root.dataset.build}`)
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      .catch(() => void pages.delete(path));
    pages.set(path, text);
  }
  return pages.get(path);
}

async function idle() {
  while (root.hasAttribute("data-busy")) await new Promise((resolve) => setTimeout(resolve, 100));
}

// Relative addresses in the head would point elsewhere as soon as ours changes.
function pinLinks() {
  for (const link of document.head.querySelectorAll("link[data-page], link[rel*=icon]")) link.setAttribute("href", link.href);
}

function swap(next) {
  keepFields();
  document.dispatchEvent(new Event("peluang:leave"));
  root.lang = next.documentElement.lang;
  document.title = next.title;
  for (const old of document.head.querySelectorAll("[data-page]")) old.remove();
  document.head.append(...next.head.querySelectorAll("[data-page]"));
  pinLinks();
  document.body.dataset.tool = next.body.dataset.tool;
  document.getElementById("page").replaceWith(next.getElementById("page"));
  restoreFields();
  document.dispatchEvent(new Event("peluang:enter"));
}

async function go(url, { push }) {
  const ticket = (pending = {});
  const next = new DOMParser().parseFromString((await fetchPage(url.pathname)) ?? "", "text/html");
  const sameBuild = next.documentElement.dataset.build === root.dataset.build;
  if (!sameBuild) await idle();
  if (pending !== ticket) return;
  pending = null;
  if (!sameBuild) return push ? location.assign(url) : location.reload();
  if (push) history.pushState(null, "", url);
  shown = { path: url.pathname, key: entryKey() };
  swap(next);
  const anchor = url.hash && document.getElementById(url.hash.slice(1));
  document.querySelector("h1").focus({ preventScroll: true });
  if (anchor && !scrolls.has(shown.key)) anchor.scrollIntoView();
  else scrollTo(0, scrolls.get(shown.key) ?? 0);
}

pinLinks();

document.addEventListener("click", (event) => {
  const menu = document.querySelector("#menu[open]");
  if (menu && !event.target.closest("#menu summary")) menu.open = false;
  const link = ourLink(event);
  if (!link || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  const url = new URL(link.href);
  if (link.hreflang) url.hash = location.hash;
  if (url.pathname === shown.path && url.hash && !link.hreflang) return;
  event.preventDefault();
  if (url.href !== location.href) go(url, { push: true });
  else scrollTo(0, 0);
});

document.addEventListener("keydown", (event) => {
  const menu = document.querySelector("#menu[open]");
  if (!menu || event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

for (const kind of ["pointerover", "focusin"]) {
  document.addEventListener(kind, (event) => {
    const link = ourLink(event);
    if (link && link.pathname !== shown.path) fetchPage(link.pathname);
  });
}

addEventListener("scroll", () => location.pathname === shown.path && scrolls.set(shown.key, scrollY));

addEventListener("popstate", () => {
  if (location.pathname !== shown.path) return go(new URL(location.href), { push: false });
  pending = null;
  shown.key = entryKey();
});
