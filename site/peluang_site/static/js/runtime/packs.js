// The Python beyond the main pack. Each pack is named after the pages and languages that need it.
import { download, unpack } from "./downloads.js";
import { files } from "./manifest.js";

const FOLDER = "/lib/packs";

/**
 * The zip of each pack that has been asked for.
 * @type {Map<string, Promise<void>>}
 */
const fetching = new Map();

/**
 * The zips that wait for an interpreter.
 * @type {Map<string, ArrayBuffer>}
 */
const waiting = new Map();

/** @type {Pyodide | undefined} */
let interpreter;

function installWaiting() {
  if (!interpreter) return;
  for (const [name, zip] of waiting) interpreter.FS.writeFile(`${FOLDER}/${name}.zip`, new Uint8Array(zip));
  waiting.clear();
}

/** @param {string} name */
async function fetchPack(name) {
  try {
    waiting.set(name, await download({ path: `${files.packFolder}${name}.pack` }).then(unpack));
    installWaiting();
  } catch (error) {
    fetching.delete(name); // So that the next call tries again.
    throw error;
  }
}

/**
 * Resolves once these pages and languages can be imported. "extra", the file readers, needs every pack.
 * @param {string[]} needs
 */
export async function fetchPacksFor(...needs) {
  /** @param {string} need */
  const isNeeded = (need) => need === "common" || needs.includes(need) || needs.includes("extra");
  const wanted = files.packs.filter((name) => name.split("-").some(isNeeded));
  for (const name of wanted) {
    if (!fetching.has(name)) fetching.set(name, fetchPack(name));
  }
  await Promise.all(wanted.map((name) => fetching.get(name)));
}

/** Resolves once every page can be imported, in every language. */
export function fetchPacksForEveryPage() {
  const needs = files.packs.flatMap((name) => name.split("-"));
  return fetchPacksFor(...needs.filter((need) => need !== "extra"));
}

/** Counts as fetched every pack that a snapshot has imported already: all but the file readers. */
export function skipPacksInSnapshot() {
  for (const name of files.packs) {
    if (name !== "extra") fetching.set(name, Promise.resolve());
  }
}

/**
 * Puts each pack in this interpreter's file system, now and as they come.
 * @param {Pyodide} pyodide
 */
export function installPacksIn(pyodide) {
  pyodide.FS.mkdir(FOLDER);
  interpreter = pyodide;
  installWaiting();
}
