// runtime/manifest.js, which builder/assets.py writes. Its paths are relative to the built scripts.
export const files: {
  /** Pyodide's version. */
  version: string;
  /** The `info` of Pyodide's lock file. */
  lockInfo: object;
  /** Pyodide's folder. */
  pyodide: string;
  /** Changes whenever a stored snapshot would no longer fit the code. */
  snapshotKey: string;
  /** PyScript's entry module. */
  pyscript: string;
  /** The scripts of Pyodide and PyScript, to preload. */
  modules: string[];
  wasm: { path: string; size: number };
  bundle: { path: string; size: number };
  /** Where the other packs are, and their names. */
  packFolder: string;
  packs: string[];
};
