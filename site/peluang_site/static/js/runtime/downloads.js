// Large files, fetched with progress.

// The response itself is handed on unread, so the browser can compile and cache wasm as it streams.
export async function download(file, onBytes, onError) {
  const response = await fetch(new URL(file.path, import.meta.url));
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  if (onBytes) {
    const counter = new WritableStream({ write: (chunk) => onBytes(chunk.length) });
    response.clone().body.pipeTo(counter).catch(onError);
  }
  return response;
}

// A bundle is a zip of stored files, gzipped as a whole: smaller than zip's own compression, on any host.
export function unpack(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
