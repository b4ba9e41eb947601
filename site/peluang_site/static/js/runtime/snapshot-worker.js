// Boots a second interpreter off the main thread, imports the app, and saves its memory.
import { download, unpack } from "./downloads.js";
import { files } from "./manifest.js";
import { fetchPacksForEveryPage, installPacksIn } from "./packs.js";
import { loadInterpreter } from "./pyodide-loader.js";
import { saveSnapshot } from "./snapshot.js";

// Pyodide uses `maxTouchPoints` to tell an iPad from a Mac, but workers lack it.
// The page passes the value as this worker's name.
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });

try {
  const bundle = download(files.bundle).then(unpack);
  const compiled = WebAssembly.compileStreaming(download(files.wasm));
  const pyodide = await loadInterpreter(compiled, bundle, { forSnapshot: true });
  installPacksIn(pyodide);
  await fetchPacksForEveryPage();
  // Stand-ins will do: a snapshot refers to these by name, so Python gets the real ones when it is restored.
  Object.assign(globalThis, { window: globalThis, document: {}, Element: class {} });
  pyodide.runPython("from peluang_site.preload import preload; preload()");
  await saveSnapshot(pyodide.makeMemorySnapshot());
} finally {
  postMessage("done");
}
