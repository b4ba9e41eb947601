/** Some text or an element, as Python describes it. */
type Tree = string | [tag: string, attributes: Record<string, string>, children: Tree[]];

// What our scripts add to `window`, for Python to call.
interface Window {
  /** Returns the nodes that a JSON list of trees describes. */
  peluangElements(json: string, namespace: string): DocumentFragment;
  /** Resolves once the modules of this page, language or "extra" can be imported. */
  peluangFetchPacks(need: string): Promise<void>;
  /** Returns the one request for Pyodide's wasm, which may have begun already. */
  peluangFetchWasm(): Promise<Response>;
}
