// The entry point of every page.
import "./double-tap.js";
import "./held-press.js";
import "./menu.js";
import "./navigation.js";
import "./steppers.js";
import { prepareNextVisit } from "./offline.js";
import { showFailure } from "./progress.js";
import { startPython } from "./runtime/python.js";

// PyScript imports these from here.
export { loadPyodide, version } from "./runtime/interpreter.js";

// A hidden tab gets no frames, so the wait for one has a limit.
const PAINT_TIMEOUT_MS = 200;
// Long enough for the first press to have been dealt with.
const NEXT_VISIT_DELAY_MS = 500;

/** Whether the service worker answered for this page, which means that every file is on the device. */
function isServedFromDevice() {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceResourceTiming && entry.workerStart > 0;
}

/**
 * Resolves once the page has painted, so that no download competes with that.
 * @returns {Promise<void>}
 */
function readyToDownload() {
  return new Promise((resolve) => {
    if (isServedFromDevice()) resolve();
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PAINT_TIMEOUT_MS);
  });
}

async function start() {
  await readyToDownload();
  try {
    await startPython();
    setTimeout(prepareNextVisit, NEXT_VISIT_DELAY_MS);
  } catch (error) {
    console.warn(error);
    showFailure();
  }
}

// early.js has found by now whether this browser is too old. Then there is no point in downloading.
if (!document.documentElement.hasAttribute("data-failed")) start();
