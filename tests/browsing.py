"""Helpers for the browser tests."""

import contextlib
import os
import threading
import time

from playwright.sync_api import Error

from peluang_site.builder import npm
from peluang_site.builder.server import Preview

PATIENCE_MS = int(os.environ.get("PELUANG_PATIENCE_MS", 60_000))
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

COLOUR_RULES = ["color-contrast", "link-in-text-block"]
EXTRA_RULES = {"target-size": {"enabled": True}}
RUN_AXE = "async (options) => (await axe.run(options)).violations"

MARKUP = "<img src=x onerror=alert(1)>"
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
IDBFactory.prototype.open = () => { throw new DOMException("blocked", "SecurityError"); };
"""

# Timers of a second or more wait for `finishTimers()`, so a test decides when a round ends.
HOLD_TIMERS = """
const realTimeout = window.setTimeout, heldTimers = [];
window.setTimeout = (action, ms, ...rest) =>
  ms >= 1000 ? -heldTimers.push(action) : realTimeout(action, ms, ...rest);
scheduler.postTask = (action, { delay }) => setTimeout(action, delay);
window.timersHeld = () => heldTimers.length;
window.finishTimers = () => heldTimers.splice(0).forEach((action) => action());
"""


@contextlib.contextmanager
def serving(folder, base="/club/tools/"):
    with Preview(folder, base=base) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def hosting(folder, markup):
    """Another site, on an origin of its own."""
    (folder / "index.html").write_text(f"<!doctype html><title>Host</title>{markup}")
    return serving(folder, "/")


def offline_copy(page):
    until(page, "navigator.serviceWorker.controller")
    return page


def ready(page, tool=None):
    selector = f"html[data-ready] body{f'[data-tool={tool}]' if tool else ''}"
    # Playwright soon looks only twice a second, so this is quicker. A page load cuts it short.
    with contextlib.suppress(Error):
        until(page, f"document.querySelector('{selector}')")
    page.wait_for_selector(selector, state="attached")
    return page


def go_to(page, tool):
    page.click("#menu summary")
    page.click(f"#menu a[data-tool={tool}]")
    return ready(page, tool)


def switch_language(page, code):
    page.click("#languages summary")
    page.click(f"a[hreflang={code}]")
    page.wait_for_selector(f"html[lang={code}][data-ready]")


def until(page, expression):
    """Like `wait_for_function`, whose polling the page's security policy forbids."""
    page.evaluate(f"""async () => {{
        for (let tries = 0; tries < {PATIENCE_MS // 25}; tries++) {{
            if (await ({expression})) return;
            await new Promise((resolve) => setTimeout(resolve, 25));
        }}
        throw new Error("the condition never held");
    }}""")


def fill_at_once(page, selector, text):
    """Like a paste. `fill` makes Chromium insert a line at a time, which takes seconds for a thousand."""
    page.eval_on_selector(
        selector,
        """(field, text) => {
            field.focus();
            field.value = text;
            field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
        }""",
        text,
    )


def double_tap(page, selector, seconds_apart=0.12):
    """Two taps of a finger. They carry their own times, so that a busy machine cannot draw them apart."""
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    page.wait_for_timeout(400)  # Any sooner, and the first would pair up with the test's last click.
    start = time.time()
    for tapped in (start, start + seconds_apart):
        for kind, points, timestamp in (("touchStart", [finger], tapped), ("touchEnd", [], tapped + 0.06)):
            touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
            session.send("Input.dispatchTouchEvent", touch)


def double_click(page, selector):
    """Two clicks of a mouse at one reading of the clock, which browsers round."""
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    mouse = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "timestamp": time.time()}
    session = page.context.new_cdp_session(page)
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "button": "left", "clickCount": count}
            session.send("Input.dispatchMouseEvent", mouse | click)


def force_bytes(page, *draws):
    """Answer the next calls for random bytes with these."""
    page.evaluate(
        """(draws) => { crypto.getRandomValues = (array) => {
            array.set(draws.shift());
            if (!draws.length) delete crypto.getRandomValues;
            return array;
        } }""",
        [list(draw) for draw in draws],
    )


def violations(page):
    """What axe-core finds, in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((npm.packages() / "axe-core/axe.min.js").read_text() + ";0")
    found = []
    # Undo floats, so what it covers depends on where the page happens to be scrolled to.
    page.evaluate("document.querySelector('#undo-bar')?.style.setProperty('position', 'static')")
    # The themes differ only in colour.
    for scheme, options in (("dark", {"runOnly": COLOUR_RULES}), ("light", {"rules": EXTRA_RULES})):
        page.emulate_media(color_scheme=scheme)
        options |= {"preload": False, "resultTypes": ["violations"]}
        results = page.evaluate(RUN_AXE, options)
        found += [(scheme, rule["id"], rule["nodes"][0]["html"][:160]) for rule in results]
    return found


def in_view(page, *selectors):
    boxes = [page.locator(selector).first.bounding_box() for selector in selectors]
    top = page.evaluate("scrollY")
    return all(top + box["y"] + box["height"] <= page.viewport_size["height"] for box in boxes)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def unfold(page):
    """Open the questions under the tool."""
    page.evaluate("document.querySelectorAll('main details.question').forEach((fold) => fold.open = true)")
    return page


def posted(page):
    """The text that Share offers beside its picture."""
    page.click("#share")
    return copied(page, "#copy-text")


def copied(page, button):
    """What a press of this button puts on the clipboard."""
    page.evaluate(
        "window.copied = null; navigator.clipboard.writeText = async (text) => void (copied = text); 0"
    )
    page.click(button)
    until(page, "window.copied !== null")
    return page.evaluate("copied")


def saved(page):
    """Wait until the store has every change."""
    page.wait_for_selector("html:not([data-saving])", state="attached")
    return page


def another_tab(page, address=None):
    tab = page.context.new_page()
    tab.goto(address or page.url)
    return ready(tab)


def reloaded(page):
    saved(page).reload()
    return ready(page)


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def use_formula(page, formula):
    """Score the open league with this formula."""
    page.click("[data-go=rules]")
    page.fill("#formula", formula)
    page.click("#save-rules")
