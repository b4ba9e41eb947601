// The parts of Pyodide and PyScript that we use, private ones included.
interface Pyodide {
  FS: {
    chdir(path: string): void;
    mkdir(path: string): void;
    writeFile(path: string, content: Uint8Array): void;
  };
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  mountNodeFS(path: string, hostFolder: string): void;
  registerJsModule(name: string, module: object): void;
  runPython(code: string, options?: { filename?: string }): unknown;
}

/** A stored snapshot, as `runtime/snapshot.js` reads it. */
interface Snapshot {
  header: Uint8Array;
  memoryBytes: number;
  writeTo(memory: Uint8Array): void;
}

/** What importing `pyodide.asm.js` defines. */
declare var _createPyodideModule: (settings: { INITIAL_MEMORY?: number }) => Promise<{ HEAPU8: Uint8Array }>;

interface PyodideOptions {
  _loadSnapshot?: Uint8Array;
  _makeSnapshot?: boolean;
  env?: Record<string, string>;
  indexURL?: string;
  lockFileContents?: object;
  stdLibURL?: string;
}

interface PyodideModule {
  loadPyodide(options: PyodideOptions): Promise<Pyodide>;
}

interface PyScriptModule {
  hooks: { worker: { onBeforeRunAsync: Set<unknown> } };
}
