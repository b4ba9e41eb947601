// Everything that leans on PyScript's internals. Browser tests hold each of these.

// PyScript opens an IndexedDB package cache first, and waits for ever if storage is blocked.
// We use none of its databases, so they are answered with an empty store.
function skipPackageCache() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    return name.startsWith("IDBMap/") ? answer(database) : open.call(this, name, ...rest);
  };
}

export async function importPyScript(url) {
  skipPackageCache();
  const { hooks } = await import(url);
  // Its default worker hook is compiled with Function(), which our security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
}

// PyScript would write its Python package out as source and compile it. Our bundle has it as bytecode.
export function skipPrelude(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (code, ...rest) =>
    code.includes("import pyscript as _pyscript") ? undefined : runPython(code, ...rest);
}
