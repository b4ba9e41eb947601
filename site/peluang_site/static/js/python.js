// Starts PyScript, and resolves when Python handles the page.
import { beginDownloads, failed } from "./interpreter.js";
import { files } from "./manifest.js";
import { importPyScript } from "./pyscript-mends.js";

const address = (path) => new URL(path, import.meta.url).href;

function add(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return document.head.appendChild(element);
}

export async function startPython() {
  const ready = new Promise((resolve) => document.addEventListener("peluang:ready", resolve, { once: true }));
  for (const path of files.modules) add("link", { rel: "modulepreload", href: address(path) });
  beginDownloads();
  const config = { interpreter: address("interpreter.js"), plugins: files.unusedPlugins.map((name) => `!${name}`) };
  const script = add("script", { type: "py", async: "false", config: JSON.stringify(config) });
  script.textContent = "from peluang_site.ui.app import start; start()";
  const endedUnready = new Promise((_, reject) => script.addEventListener("py:done", reject));
  await Promise.race([importPyScript(address(files.pyscript)).then(() => ready), failed, endedUnready]);
}
