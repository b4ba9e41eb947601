// The loading strip. Its words come from the page, which may change language meanwhile.
import { find } from "./dom.js";

// On a fast line, painting the strip for each part that comes would take time from the start itself.
const RENDER_MS = 200;

let shareLoaded = 0;
let isRenderDue = false;

function renderProgress() {
  isRenderDue = false;
  find("#loading progress", HTMLProgressElement).value = shareLoaded;
  find("#loading [data-share]", HTMLElement).textContent = `${Math.floor(shareLoaded * 100)}%`;
}

/**
 * Shows how much has been downloaded.
 * @param {number} share from 0 to 1
 */
export function showProgress(share) {
  shareLoaded = Math.min(share, 1);
  if (shareLoaded === 1) {
    renderProgress(); // Python's start comes next, and would hold up a timer.
  } else if (!isRenderDue) {
    isRenderDue = true;
    setTimeout(renderProgress, RENDER_MS);
  }
}

/** Shows that Python did not start, with a button to try again. */
export function showFailure() {
  document.documentElement.setAttribute("data-failed", "connection");
}

document.addEventListener("peluang:enter", renderProgress);
