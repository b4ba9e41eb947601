// Fetches the large files.

/**
 * Returns a response, or throws if it is an error page.
 * @param {Response} response
 */
export function checked(response) {
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response;
}

/**
 * Returns the response for one of the manifest's files.
 * It is handed on unread, so that the browser can compile and cache wasm as it streams.
 * @param {{ path: string }} file
 */
export function download(file) {
  return fetch(new URL(file.path, import.meta.url)).then(checked);
}

/**
 * Tells `onBytes` of each part of a response as it comes, and leaves the response unread.
 * @param {Response} response
 * @param {(count: number) => void} onBytes
 */
export async function watch(response, onBytes) {
  const counter = new WritableStream({ write: (chunk) => onBytes(chunk.length) });
  await response.clone().body?.pipeTo(counter);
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
