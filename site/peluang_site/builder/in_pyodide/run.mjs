// node run.mjs PYODIDE FOLDER LIBRARY SCRIPT
// Runs the Python file SCRIPT on Pyodide, with the zip LIBRARY as its standard library. Both are in FOLDER.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// The builder reports the last line of this, so Node's own stack must not follow Python's traceback.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideFolder, folder, library, script] = process.argv.slice(2);
const pyodideUrl = pathToFileURL(join(pyodideFolder, "pyodide.mjs"));
/** @type {PyodideModule} */
const { loadPyodide } = await import(pyodideUrl.href);
const pyodide = await loadPyodide({
  stdLibURL: join(folder, library),
  // A fixed hash seed keeps the bytecode reproducible; column numbers in it would only add bytes.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/job", folder);
pyodide.FS.chdir("/job");
// Just enough of a page for our modules to import.
Object.assign(globalThis, { window: globalThis, document: {}, Element: class {} });

const code = readFileSync(join(folder, script), "utf8");
pyodide.runPython(code, { filename: script });
process.exit(0);
