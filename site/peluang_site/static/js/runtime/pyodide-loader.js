// Boots Pyodide from downloads that have already begun. The page and the snapshot worker share it.
// Pyodide has no way to be handed these files, nor to report a wasm that would not start,
// so two of the browser's functions are replaced while it boots.
import { files } from "./manifest.js";

const indexURL = new URL(files.pyodide, import.meta.url).href;

/**
 * Makes `fetch` answer for Pyodide's two large files without the network.
 * @param {ArrayBuffer} zip the library
 */
function answerFetchesWith(zip) {
  const realFetch = globalThis.fetch;
  /** @param {Parameters<typeof fetch>} request */
  async function answer(...request) {
    const url = String(request[0]);
    // This answer goes only to `instantiateStreaming`, and ours does not look at it.
    if (url === `${indexURL}pyodide.asm.wasm`) return null;
    if (url === `${indexURL}python_stdlib.zip`) return { ok: true, arrayBuffer: async () => zip };
    return realFetch(...request);
  }
  Object.assign(globalThis, { fetch: answer });
}

/**
 * Makes `instantiateStreaming` use a module that is compiled already.
 * @param {WebAssembly.Module} module
 * @returns {Promise<never>} rejects if the module would not start
 */
function instantiateFrom(module) {
  return new Promise((_resolve, reject) => {
    /**
     * @param {unknown} _source
     * @param {WebAssembly.Imports} imports
     */
    function instantiateStreaming(_source, imports) {
      const starting = WebAssembly.instantiate(module, imports);
      return starting.then((instance) => ({ instance, module }), reject);
    }
    Object.assign(WebAssembly, { instantiateStreaming });
  });
}

/**
 * Returns a running interpreter.
 * @param {Promise<WebAssembly.Module>} compiled Pyodide's wasm
 * @param {Promise<ArrayBuffer>} bundle the library's zip
 * @param {SnapshotOptions} options
 */
export async function loadInterpreter(compiled, bundle, options) {
  /** @type {Promise<PyodideModule>} */
  const importing = import(`${indexURL}pyodide.mjs`);
  const [{ loadPyodide }, module, zip] = await Promise.all([importing, compiled, bundle]);

  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  answerFetchesWith(zip);
  const wasmFailed = instantiateFrom(module);
  try {
    const lockFileContents = { info: files.lockInfo, packages: {} };
    const booted = loadPyodide({ indexURL, lockFileContents, ...options });
    return await Promise.race([booted, wasmFailed]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
