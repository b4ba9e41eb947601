// Starts PyScript on our interpreter.
import "../render.js";
import { beginLoading, failed } from "./interpreter.js";
import { files } from "./manifest.js";
import { importPyScript, skipPackageCache } from "./pyscript-mends.js";

/** @param {string} path relative to the built scripts */
function absoluteUrl(path) {
  return new URL(path, import.meta.url).href;
}

/** Resolves when PyScript has run the page's `<script type="py">`, whether or not that succeeded. */
async function runApp() {
  const script = /** @type {Element} */ (document.querySelector("script[type=py]"));
  // The page names boot.js by a relative address, which a move to another page would break.
  script.setAttribute("config", JSON.stringify({ interpreter: import.meta.url }));
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  await importPyScript(absoluteUrl(files.pyscript));
  await done;
}

/** Resolves when Python handles the page, and rejects if it could not start. */
export async function startPython() {
  beginLoading();
  for (const path of files.modules) {
    const preload = { rel: "modulepreload", href: absoluteUrl(path) };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
  const realOpen = IDBFactory.prototype.open;
  skipPackageCache();
  try {
    await Promise.race([runApp(), failed]);
  } finally {
    IDBFactory.prototype.open = realOpen;
  }
  if (!document.documentElement.hasAttribute("data-python")) throw new Error("Python did not start");
}
