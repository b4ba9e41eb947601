// Everything that depends on PyScript's internals. Browser tests cover each of these functions.

/**
 * Returns a stand-in for an IndexedDB request, which succeeds at once with `result`.
 * @param {unknown} result
 */
function successfulRequest(result) {
  /** @type {{ result: unknown, onsuccess?: (event: object) => void }} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

/**
 * Answers PyScript's IndexedDB databases, none of which we use, with an empty store.
 * It opens a package cache first, and would wait for ever if storage is blocked.
 * The caller puts the real `open` back once PyScript has started.
 */
export function skipPackageCache() {
  const emptyStore = {
    getAllKeys: () => successfulRequest([]),
    clear: () => successfulRequest(undefined),
  };
  const emptyDatabase = {
    transaction: () => ({ objectStore: () => emptyStore }),
    close() {},
  };
  const realOpen = IDBFactory.prototype.open;
  /**
   * @param {string} name
   * @param {number} [version]
   */
  IDBFactory.prototype.open = function (name, version) {
    if (name.startsWith("IDBMap/")) return /** @type {IDBOpenDBRequest} */ (successfulRequest(emptyDatabase));
    return realOpen.call(this, name, version);
  };
}

/**
 * Imports PyScript, which then runs the page's Python script.
 * @param {string} url
 */
export async function importPyScript(url) {
  /** @type {PyScriptModule} */
  const { hooks } = await import(url);
  // Its default worker hook is compiled with Function(), which our security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
}

/**
 * Stops PyScript from writing its Python package out as source and compiling it. Our bundle has it as bytecode.
 * @param {Pyodide} pyodide
 */
export function skipPrelude(pyodide) {
  const realRunPython = pyodide.runPython;
  pyodide.runPython = (code, ...rest) => {
    if (code.includes("import pyscript as _pyscript")) return undefined;
    return realRunPython(code, ...rest);
  };
}
