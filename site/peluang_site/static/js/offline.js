// Once Python is running, prepares the next visit: the offline copy and the snapshot.
import { siteUrl, storagePrefix } from "./site.js";
import { makeSnapshot } from "./runtime/snapshot.js";

const root = document.documentElement;

// While this lock is held, a newer service worker keeps the files that this page runs on.
navigator.locks?.request(`${storagePrefix}build.${root.dataset.build}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

async function keepOfflineCopy() {
  await navigator.serviceWorker.register(new URL("sw.js", siteUrl), { updateViaCache: "none" });
  (await navigator.serviceWorker.ready).active.postMessage("tidy");
}

// Both fail over plain HTTP, in a sandbox or with storage blocked, and the site does without them.
export function prepareNextVisit() {
  // An embedded tool should not install the whole site on its host's visitors.
  if (!document.body.matches(".embedded")) keepOfflineCopy().catch(() => {});
  if (!root.hasAttribute("data-restored")) makeSnapshot().catch(() => {});
}
