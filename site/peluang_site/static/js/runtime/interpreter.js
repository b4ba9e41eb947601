// What PyScript takes for Pyodide: the real one, with our downloads, bundle and snapshot.
import { download, unpack } from "./downloads.js";
import { files } from "./manifest.js";
import { showProgress } from "../progress.js";
import { loadInterpreter } from "./pyodide-loader.js";
import { skipPrelude } from "./pyscript-mends.js";
import { findSnapshot, readSnapshot } from "./snapshot.js";

export const { version } = files;

// PyScript and Pyodide only log a failed start, so we watch for one ourselves.
let fail;
export const failed = new Promise((_, reject) => (fail = reject));
let loading;

async function load() {
  const stored = await findSnapshot();
  let received = 0;
  const count = (bytes) => showProgress((received += bytes) / (files.wasm.size + files.bundle.size));
  // With a snapshot, the files are on the device too, and counting their bytes would only take time.
  const fetched = (file) => download(file, stored ? null : count, fail);
  const compiled = WebAssembly.compileStreaming(fetched(files.wasm));
  const bundle = fetched(files.bundle).then(unpack);
  const [snapshot] = await Promise.all([stored && readSnapshot(stored), compiled, bundle]);
  if (snapshot) {
    try {
      const pyodide = await loadInterpreter(compiled, bundle, { _loadSnapshot: snapshot });
      document.documentElement.setAttribute("data-restored", "");
      return pyodide;
    } catch {} // A normal boot follows.
  }
  return loadInterpreter(compiled, bundle, {});
}

export function beginLoading() {
  addEventListener("unhandledrejection", (event) => fail(event.reason), { once: true });
  loading = load();
  loading.catch(fail);
}

export async function loadPyodide() {
  const pyodide = await loading;
  skipPrelude(pyodide);
  window.peluangFetchExtra = async (path) =>
    pyodide.FS.writeFile(path, new Uint8Array(await download(files.extra).then(unpack)));
  return pyodide;
}
