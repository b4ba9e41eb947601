// Once Python is running, prepares the next visit: the offline copy, then the snapshot.
import { siteUrl, storagePrefix } from "./site.js";
import { makeSnapshot } from "./snapshot.js";

const root = document.documentElement;

// While this lock is held, a newer service worker keeps the files that this page runs on.
navigator.locks?.request(`${storagePrefix}build.${root.dataset.build}`, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

export async function prepareNextVisit() {
  try {
    // An embedded tool should not install the whole site on its host's visitors.
    if (!document.body.matches(".embedded")) {
      await navigator.serviceWorker.register(new URL("sw.js", siteUrl), { updateViaCache: "none" });
      (await navigator.serviceWorker.ready).active.postMessage("tidy");
    }
  } catch {} // No service worker here: plain HTTP, a sandbox, or storage is blocked.
  if (!root.hasAttribute("data-restored")) await makeSnapshot().catch(() => {});
}
