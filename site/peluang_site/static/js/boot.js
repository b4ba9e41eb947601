// The entry point of every page.
import "./held-press.js";
import "./navigation.js";
import "./steppers.js";
import { prepareNextVisit } from "./offline.js";
import { showFailure } from "./progress.js";

// The page paints before any download competes with it. A hidden tab gets no frames.
await new Promise((resolve) => {
  if (performance.getEntriesByType("navigation")[0]?.workerStart) resolve(); // All is on the device.
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, 200);
});

try {
  const { startPython } = await import("./runtime/python.js");
  await startPython();
  setTimeout(prepareNextVisit, 500); // After the first press has been dealt with.
} catch (error) {
  console.warn(error);
  showFailure();
}
