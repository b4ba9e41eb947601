// Boots Pyodide from downloads that have already begun. The page and the snapshot worker share it.
import { files } from "./manifest.js";

const indexURL = new URL(files.pyodide, import.meta.url).href;

export async function loadInterpreter(wasm, bundle, options) {
  const [{ loadPyodide }] = await Promise.all([import(`${indexURL}pyodide.mjs`), wasm]);
  const answers = new Map([
    [`${indexURL}pyodide.asm.wasm`, () => wasm],
    [`${indexURL}python_stdlib.zip`, async () => new Response(await bundle)],
  ]);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  // Pyodide has no way to be handed these files, nor to report a wasm that would not compile.
  globalThis.fetch = (url, ...rest) => answers.get(String(url))?.() ?? fetch(url, ...rest);
  const broken = new Promise((_, reject) => {
    bundle.catch(reject);
    WebAssembly.instantiateStreaming = (...all) => instantiateStreaming(...all).catch(reject);
  });
  try {
    const lockFileContents = { info: files.lockInfo, packages: {} };
    return await Promise.race([loadPyodide({ indexURL, lockFileContents, ...options }), broken]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
