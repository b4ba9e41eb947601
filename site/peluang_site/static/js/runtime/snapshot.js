// The interpreter's memory after its imports, kept on this device to make the next start quick.
// Most of it is zeros, so it is stored as two lengths, a byte a page (is it in use?), the header and the pages in use.
import { files } from "./manifest.js";
import { siteUrl, storagePrefix } from "../site.js";

const PAGE = 65536;
const cacheName = `${storagePrefix}snapshot`;
const address = new URL("snapshot", siteUrl);

async function label(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `${files.snapshotKey} ${btoa(String.fromCharCode(...digest))}`;
}

export async function saveSnapshot(memory) {
  const count = Math.floor(memory.length / PAGE);
  const start = memory.length % PAGE;
  const pages = Array.from({ length: count }, (_, i) => memory.subarray(start + i * PAGE, start + (i + 1) * PAGE));
  const used = Uint8Array.from(pages, (page) => page.some(Boolean));
  const parts = [Uint32Array.of(count, start), used, memory.subarray(0, start), ...pages.filter((_, i) => used[i])];
  const bytes = await new Blob(parts).arrayBuffer();
  const cache = await caches.open(cacheName);
  await cache.put(address, new Response(bytes, { headers: { "X-Snapshot": await label(bytes) } }));
}

function expand(buffer) {
  const [count, start] = new Uint32Array(buffer, 0, 2);
  let at = 8;
  const take = (length) => new Uint8Array(buffer, (at += length) - length, length);
  const used = take(count);
  const memory = new Uint8Array(start + count * PAGE);
  memory.set(take(start));
  used.forEach((inUse, i) => inUse && memory.set(take(PAGE), start + i * PAGE));
  return memory;
}

// Nothing, if it is missing, stale or out of reach.
export async function findSnapshot() {
  try {
    const response = await caches.match(address, { cacheName });
    return response.headers.get("X-Snapshot").startsWith(files.snapshotKey) ? response : undefined;
  } catch {
    return undefined;
  }
}

// Nothing, if it is damaged.
export async function readSnapshot(response) {
  try {
    const buffer = await response.arrayBuffer();
    return response.headers.get("X-Snapshot") === (await label(buffer)) ? expand(buffer) : undefined;
  } catch {
    return undefined;
  }
}

export async function makeSnapshot() {
  await caches.open(cacheName); // No point in the work where it could not be kept.
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = worker.onerror = () => worker.terminate();
}
