// node run.mjs PYODIDE FOLDER LIBRARY SCRIPT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideFolder, folder, library, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: join(folder, library),
  // A fixed hash seed keeps the bytecode reproducible; column numbers in it would only add bytes.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/job", folder);
pyodide.FS.chdir("/job");

// Just enough of a page for PyScript and our page modules to import.
Object.assign(globalThis, { document: {}, Element: class {} });
pyodide.registerJsModule("polyscript", { config: {}, js_modules: {}, lazy_py_modules() {}, storage() {}, workers: {} });
pyodide.registerJsModule("_pyscript", { PyWorker() {}, js_import() {} });

pyodide.runPython(readFileSync(join(folder, script), "utf8"), { filename: script });
process.exit(0);
