// The entry point of every page.
import "./held-press.js";
import "./navigation.js";
import { showFailure } from "./progress.js";

// The page paints first: nothing heavy competes with it. A hidden tab gets no frames.
await new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, 200);
});

try {
  const { startPython } = await import("./python.js");
  await startPython();
} catch (error) {
  console.warn(error);
  showFailure();
}
