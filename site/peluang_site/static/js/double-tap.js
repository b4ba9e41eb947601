// A double tap acts once, and never on whatever slid under the finger after its first half.
import { closest } from "./dom.js";

// Phones do not all count taps in `detail`, so one that is this soon and this near is a second half too.
const SOON_MS = 350;
const NEAR_PIXELS = 24;
// A button marked `data-reverses` turns into its opposite, which nobody has read this soon.
const UNREAD_MS = 1000;

/** @type {{ control: Element | null, time: number, x: number, y: number } | null} */
let last = null;
let byTouch = false;

/** @param {MouseEvent} click */
function isSecondHalf(click) {
  if (click.detail > 1) return true;
  if (!last || !byTouch) return false;
  const isNear = Math.hypot(click.clientX - last.x, click.clientY - last.y) < NEAR_PIXELS;
  const soon = last.control?.hasAttribute("data-reverses") ? UNREAD_MS : SOON_MS;
  return isNear && click.timeStamp - last.time < soon;
}

/** @param {MouseEvent} click */
function guard(click) {
  if (click.detail === 0) return; // From the keyboard or a script.
  const control = closest(click, "label, button, a, summary, [data-presses]", Element);
  // Tapping the same button quickly is meant, as with a stepper, unless the button says otherwise.
  // This also lets a label pass its click on to its field.
  const mayRepeat = control === last?.control && !control?.hasAttribute("data-once");
  if (control && isSecondHalf(click) && !mayRepeat) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  last = { control, time: click.timeStamp, x: click.clientX, y: click.clientY };
}

addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
addEventListener("click", guard, true);
