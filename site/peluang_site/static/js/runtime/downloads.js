// Large files, fetched with progress.

/**
 * Returns the response for one of the manifest's files.
 * It is handed on unread, so that the browser can compile and cache wasm as it streams.
 * @param {{ path: string }} file
 * @param {{ onBytes: (count: number) => void, onError: (error: unknown) => void }} [watcher]
 */
export async function download(file, watcher) {
  const response = await fetch(new URL(file.path, import.meta.url));
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  if (watcher) {
    const counter = new WritableStream({ write: (chunk) => watcher.onBytes(chunk.length) });
    response.clone().body?.pipeTo(counter).catch(watcher.onError);
  }
  return response;
}

/**
 * Returns a bundle's zip.
 * A bundle is a zip of stored files, gzipped as a whole: smaller than zip's own compression, on any host.
 * @param {Response} response
 */
export function unpack(response) {
  const zip = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(zip).arrayBuffer();
}
