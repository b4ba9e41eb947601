// Starts PyScript on our interpreter.
import "../render.js";
import { beginLoading, failed } from "./interpreter.js";
import { files } from "./manifest.js";
import { importPyScript } from "./pyscript-mends.js";

/** @param {string} path relative to the built scripts */
function absoluteUrl(path) {
  return new URL(path, import.meta.url).href;
}

/**
 * Adds an element to the head, and returns it.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function addToHead(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.head.append(element);
  return element;
}

/** Resolves when PyScript has run the app's `start`, whether or not that succeeded. */
async function runApp() {
  // This is the address of boot.js, which the build joins us to, and which exports our interpreter.
  const config = { interpreter: import.meta.url };
  const script = addToHead("script", { type: "py", async: "false", config: JSON.stringify(config) });
  script.textContent = "from peluang_site.app import start; start()";
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  await importPyScript(absoluteUrl(files.pyscript));
  await done;
}

/** Resolves when Python handles the page, and rejects if it could not start. */
export async function startPython() {
  beginLoading();
  for (const path of files.modules) addToHead("link", { rel: "modulepreload", href: absoluteUrl(path) });
  await Promise.race([runApp(), failed]);
  if (!document.documentElement.hasAttribute("data-python")) throw new Error("Python did not start");
}
