// PyScript loads this module as Pyodide. It starts the real Pyodide with our downloads, bundle and snapshot.
import { checked, download, unpack, watch } from "./downloads.js";
import { files } from "./manifest.js";
import { fetchPacksFor, installPacksIn, skipPacksInSnapshot } from "./packs.js";
import { showProgress } from "../progress.js";
import { loadInterpreter } from "./pyodide-loader.js";
import { skipPrelude } from "./pyscript-mends.js";
import { findSnapshot, readSnapshot } from "./snapshot.js";

export const version = files.version;

/** @type {(reason: unknown) => void} */
let reportFailure;

/** Rejects if the start fails. PyScript and Pyodide only log that, so we watch for it ourselves. */
export const failed = new Promise((_resolve, reject) => {
  reportFailure = reject;
});

/** @type {Promise<Pyodide>} */
let loading;

let bytesReceived = 0;

/** @param {number} count */
function countBytes(count) {
  bytesReceived += count;
  showProgress(bytesReceived / (files.wasm.size + files.bundle.size));
}

/**
 * Returns an interpreter restored from a stored snapshot, or null if that is damaged.
 * @param {Response} stored
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<ArrayBuffer>} bundle
 */
async function restore(stored, compiled, bundle) {
  try {
    const pyodide = await loadInterpreter(compiled, bundle, { snapshot: readSnapshot(stored) });
    document.documentElement.setAttribute("data-restored", "");
    skipPacksInSnapshot();
    return pyodide;
  } catch {
    return null;
  }
}

/**
 * Returns the response for a large file, and shows its progress unless there is a snapshot.
 * With one, the file is on the device too, and counting its bytes would only take time.
 * @param {Promise<Response>} downloading
 * @param {Promise<Response | null>} snapshot
 */
async function withProgress(downloading, snapshot) {
  const response = await downloading;
  if (!(await snapshot)) watch(response, countBytes).catch(reportFailure);
  return response;
}

/** Returns an interpreter: restored from the snapshot if there is a sound one, and otherwise booted. */
async function restoreOrBoot() {
  const snapshot = findSnapshot();
  const wasm = window.peluangFetchWasm().then(checked);
  const compiled = WebAssembly.compileStreaming(withProgress(wasm, snapshot));
  const bundle = withProgress(download(files.bundle), snapshot).then(unpack);
  const stored = await snapshot;
  const restored = stored && (await restore(stored, compiled, bundle));
  if (restored) return restored;

  // A move to another page, before Python arrives or after, waits for that page's packs by itself.
  const packs = fetchPacksFor(document.body.dataset.tool ?? "", document.documentElement.lang);
  const [booted] = await Promise.all([loadInterpreter(compiled, bundle, {}), packs]);
  return booted;
}

/** Starts on the interpreter, without waiting for PyScript to ask for it. */
export function beginLoading() {
  addEventListener("unhandledrejection", (event) => reportFailure(event.reason), { once: true });
  loading = restoreOrBoot();
  loading.catch(reportFailure);
}

/** Returns the interpreter that `beginLoading` started on. */
export async function loadPyodide() {
  const pyodide = await loading;
  skipPrelude(pyodide);
  installPacksIn(pyodide);
  window.peluangFetchPacks = fetchPacksFor;
  return pyodide;
}
