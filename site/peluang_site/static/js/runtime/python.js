// Starts PyScript, and resolves when Python handles the page.
import "../elements.js";
import { beginLoading, failed } from "./interpreter.js";
import { files } from "./manifest.js";
import { importPyScript } from "./pyscript-mends.js";

const address = (path) => new URL(path, import.meta.url).href;

function add(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return document.head.appendChild(element);
}

export async function startPython() {
  for (const path of files.modules) add("link", { rel: "modulepreload", href: address(path) });
  beginLoading();
  const config = { interpreter: address("interpreter.js"), plugins: files.unusedPlugins.map((name) => `!${name}`) };
  const script = add("script", { type: "py", async: "false", config: JSON.stringify(config) });
  script.textContent = "from peluang_site.app import start; start()";
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  await Promise.race([importPyScript(address(files.pyscript)).then(() => done), failed]);
  if (!document.documentElement.hasAttribute("data-python")) throw new Error("Python did not start");
}
