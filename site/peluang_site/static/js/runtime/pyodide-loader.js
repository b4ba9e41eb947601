// Boots Pyodide from downloads that have already begun. The page and the snapshot worker share it.
import { files } from "./manifest.js";

const indexURL = new URL(files.pyodide, import.meta.url).href;

// Pyodide compiles a tiny module for each JavaScript function that it links, and most of them are alike.
function compilingOnce(Module) {
  const known = new Map();
  const construct = (_, [bytes]) => {
    const key = new Uint8Array(bytes).join();
    return known.get(key) ?? known.set(key, new Module(bytes)).get(key);
  };
  return new Proxy(Module, { construct });
}

// `compiled` and `bundle` are promises, of the wasm module and of the library's zip.
export async function loadInterpreter(compiled, bundle, options) {
  const [{ loadPyodide }, module, zip] = await Promise.all([import(`${indexURL}pyodide.mjs`), compiled, bundle]);
  const answers = new Map([
    [`${indexURL}pyodide.asm.wasm`, null],
    [`${indexURL}python_stdlib.zip`, { ok: true, arrayBuffer: async () => zip }],
  ]);
  const { fetch } = globalThis;
  const { instantiateStreaming, Module } = WebAssembly;
  WebAssembly.Module = compilingOnce(Module);
  // Pyodide has no way to be handed these files, nor to report a wasm that would not start.
  globalThis.fetch = async (url, ...rest) => (answers.has(String(url)) ? answers.get(String(url)) : fetch(url, ...rest));
  const broken = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
  });
  try {
    const lockFileContents = { info: files.lockInfo, packages: {} };
    return await Promise.race([loadPyodide({ indexURL, lockFileContents, ...options }), broken]);
  } finally {
    globalThis.fetch = fetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module });
  }
}
