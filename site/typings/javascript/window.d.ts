/** Some text or an element, as Python describes it. */
type Tree = string | [tag: string, attributes: Record<string, string>, children: Tree[]];

// What our scripts add to `window`, for Python to call.
interface Window {
  /** Returns the nodes that a JSON list of trees describes. */
  peluangElements(json: string, namespace: string): DocumentFragment;
  /** Keeps names in a right-to-left script from turning the text around them. */
  peluangIsolateNames(text: string): string;
  /** Brings the elements that have these trees' ids in line with them. */
  peluangRender(json: string): void;
  /** Returns what a field or a fold holds, as its message has it. */
  peluangValueOf(field: Element): string;
  /** Returns a JSON list of [message, value] for each field that was changed before Python came. */
  peluangFrame: string;
  peluangTouchedFields(): string;
  /** Resolves once the modules of this page, language or "extra" can be imported. */
  peluangFetchPacks(need: string): Promise<void>;
  /** Returns the one request for Pyodide's wasm, which may have begun already. */
  peluangFetchWasm(): Promise<Response>;
}
