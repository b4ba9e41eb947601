// Boots Pyodide from downloads that have already begun. The page and the snapshot worker share it.
// Pyodide has no way to be handed these files, nor to report a wasm that would not start,
// so three global functions are replaced while it boots.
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
 * Makes `instantiateStreaming` use a module that is being compiled already.
 * @param {Promise<WebAssembly.Module>} compiled
 * @returns {Promise<never>} rejects if the module would not start
 */
function instantiateFrom(compiled) {
  return new Promise((_resolve, reject) => {
    /**
     * @param {unknown} _source
     * @param {WebAssembly.Imports} imports
     */
    async function instantiateStreaming(_source, imports) {
      try {
        const module = await compiled;
        return { instance: await WebAssembly.instantiate(module, imports), module };
      } catch (error) {
        return reject(error);
      }
    }
    Object.assign(WebAssembly, { instantiateStreaming });
  });
}

/**
 * Makes the next instance start with a snapshot's memory. Pyodide itself is then given only the header.
 * @param {Snapshot} snapshot
 */
function startFrom(snapshot) {
  const realCreate = globalThis._createPyodideModule;
  globalThis._createPyodideModule = async (settings) => {
    settings.INITIAL_MEMORY = snapshot.memoryBytes;
    const instance = await realCreate(settings);
    snapshot.writeTo(instance.HEAPU8);
    return instance;
  };
}

/**
 * Returns a running interpreter.
 * @param {Promise<WebAssembly.Module>} compiled Pyodide's wasm
 * @param {Promise<ArrayBuffer>} bundle the library's zip
 * @param {{ snapshot?: Promise<Snapshot>, forSnapshot?: boolean }} options one to restore, or whether to make one
 */
export async function loadInterpreter(compiled, bundle, options) {
  /** @type {Promise<PyodideModule>} */
  const importing = import(`${indexURL}pyodide.mjs`);
  const glue = import(`${indexURL}pyodide.asm.js`);
  const [{ loadPyodide }, zip, snapshot] = await Promise.all([importing, bundle, options.snapshot, glue]);

  const { fetch, _createPyodideModule } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  answerFetchesWith(zip);
  const wasmFailed = instantiateFrom(compiled);
  if (snapshot) startFrom(snapshot);
  try {
    const booted = loadPyodide({
      indexURL,
      lockFileContents: { info: files.lockInfo, packages: {} },
      _loadSnapshot: snapshot?.header,
      _makeSnapshot: options.forSnapshot,
    });
    return await Promise.race([booted, wasmFailed]);
  } finally {
    Object.assign(globalThis, { fetch, _createPyodideModule });
    Object.assign(WebAssembly, { instantiateStreaming });
  }
}
