// The interpreter's memory after its imports, kept on this device to make the next start quick.
//
// Pyodide's snapshot is a short header and then whole pages of memory. Most pages are all zeros, so we store:
//   1. the number of pages and the header's length, as two 32-bit numbers;
//   2. such a number for each page, which is 1 if the page is in use;
//   3. the header;
//   4. the pages in use.
import { files } from "./manifest.js";
import { siteUrl, storagePrefix } from "../site.js";

const PAGE_BYTES = 65536;
const ODD_MULTIPLIER = 0x01000193;
const LABEL_HEADER = "X-Snapshot";
const cacheName = `${storagePrefix}snapshot`;
const address = new URL("snapshot", siteUrl);

/**
 * Returns the label of a stored snapshot: the key of the code that it was made from, then a checksum.
 * That only has to notice damage, and `crypto.subtle` would hold up the page for several times as long.
 * @param {ArrayBuffer} bytes
 */
function labelFor(bytes) {
  const words = new Int32Array(bytes);
  let checksum = words.length;
  for (let index = 0; index < words.length; index++) {
    // Neither step loses anything, so a change to any one word changes the result.
    checksum = Math.imul(checksum ^ words[index], ODD_MULTIPLIER);
    checksum ^= checksum >>> 16;
  }
  return `${files.snapshotKey} ${checksum}`;
}

/**
 * Returns the stored form of a snapshot.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
function compact(memory) {
  const pageCount = Math.floor(memory.length / PAGE_BYTES);
  const headerLength = memory.length % PAGE_BYTES;
  const inUse = new Uint32Array(pageCount);
  const pagesInUse = [];
  for (let index = 0; index < pageCount; index++) {
    const start = headerLength + index * PAGE_BYTES;
    const page = memory.subarray(start, start + PAGE_BYTES);
    if (page.some((byte) => byte !== 0)) {
      inUse[index] = 1;
      pagesInUse.push(page);
    }
  }
  const lengths = Uint32Array.of(pageCount, headerLength);
  const header = memory.subarray(0, headerLength);
  return new Blob([lengths, inUse, header, ...pagesInUse]).arrayBuffer();
}

/**
 * Reads the output of `compact`. The pages stay in `buffer` until `writeTo` is called, which saves a copy.
 * @param {ArrayBuffer} buffer
 * @returns {Snapshot}
 */
function parse(buffer) {
  const lengths = new Uint32Array(buffer, 0, 2);
  const [pageCount, headerLength] = lengths;
  const inUse = new Uint32Array(buffer, lengths.byteLength, pageCount);
  const headerStart = lengths.byteLength + inUse.byteLength;
  const pagesStart = headerStart + headerLength;

  /** @param {Uint8Array} memory */
  function writeTo(memory) {
    let offset = pagesStart;
    for (let index = 0; index < pageCount; index++) {
      const start = index * PAGE_BYTES;
      if (inUse[index]) {
        memory.set(new Uint8Array(buffer, offset, PAGE_BYTES), start);
        offset += PAGE_BYTES;
      } else {
        memory.fill(0, start, start + PAGE_BYTES);
      }
    }
  }

  const header = new Uint8Array(buffer.slice(headerStart, pagesStart));
  return { header, memoryBytes: pageCount * PAGE_BYTES, writeTo };
}

/**
 * Stores a snapshot in place of the last one.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function saveSnapshot(memory) {
  const bytes = await compact(memory);
  const cache = await caches.open(cacheName);
  const headers = { [LABEL_HEADER]: labelFor(bytes) };
  await cache.put(address, new Response(bytes, { headers }));
}

/** Returns the stored snapshot, unread, or null if it is missing, stale or out of reach. */
export async function findSnapshot() {
  try {
    const response = await caches.match(address, { cacheName });
    if (!response) return null;
    const label = response.headers.get(LABEL_HEADER);
    return label?.startsWith(files.snapshotKey) ? response : null;
  } catch {
    return null;
  }
}

/**
 * Returns the snapshot in what `findSnapshot` found. Throws if it is damaged.
 * @param {Response} response
 */
export async function readSnapshot(response) {
  const buffer = await response.arrayBuffer();
  if (response.headers.get(LABEL_HEADER) !== labelFor(buffer)) throw new Error("The snapshot is damaged");
  return parse(buffer);
}

/** Starts a worker that makes a snapshot and stores it. */
export async function makeSnapshot() {
  // This throws where a snapshot could not be kept, which saves the work of making one.
  await caches.open(cacheName);
  const name = String(/** @type {{ maxTouchPoints?: number }} */ (navigator).maxTouchPoints);
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module", name });
  worker.onmessage = () => worker.terminate();
  worker.onerror = () => worker.terminate();
}
