// What PyScript takes for Pyodide: the real one, with our downloads and bundle.
import { download, unpack } from "./downloads.js";
import { files } from "./manifest.js";
import { showProgress } from "./progress.js";
import { loadInterpreter } from "./pyodide-loader.js";
import { skipPrelude } from "./pyscript-mends.js";

export const { version } = files;

// PyScript and Pyodide only log a failed start, so we watch for one ourselves.
let fail;
export const failed = new Promise((_, reject) => (fail = reject));
let loading;

export function beginDownloads() {
  addEventListener("unhandledrejection", (event) => fail(event.reason), { once: true });
  let received = 0;
  const count = (bytes) => showProgress((received += bytes) / (files.wasm.size + files.bundle.size));
  const wasm = download(files.wasm, count, fail);
  const bundle = download(files.bundle, count, fail).then(unpack);
  loading = loadInterpreter(wasm, bundle, {});
  loading.catch(fail);
}

export async function loadPyodide() {
  const pyodide = await loading;
  skipPrelude(pyodide);
  return pyodide;
}
