"""Start-up, in the seconds that a visitor waits.

With BESIDE set to the `dist/` of another build, the two take turns and their ratio is given.
"""

import os
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.harness import builds, move_to, new_profile, report, serving
from peluang_site.tools import TOOLS

RUNS = int(os.environ.get("RUNS", 5))
SLOW_NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6 / 8}
# Beside the last release. A run varies by about a tenth, so try a miss again with more RUNS.
MOST_BESIDE = {"first visit": 1.05, "return visit": 1.10}
MOST_MEGABYTES = 3.1
# Long enough for the browser's start, or a closing tab, to leave the CPU alone.
SETTLE_MS = 2000

# Presses Drop as soon as the page is there. Python has handled the press when it saves the stake.
WATCH = """
window.shift = 0;
const observer = new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) shift += entry.value;
});
observer.observe({ type: "layout-shift", buffered: true });
addEventListener("DOMContentLoaded", () => document.querySelector("#drop")?.click());
document.addEventListener("peluang:ready", () => (window.readyAt ??= performance.now()), true);
window.handled = new Promise((resolve) => {
  Storage.prototype.setItem = () => resolve(performance.now());
});
"""
MEASURE = """async () => {
  const ms = await handled;
  const paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
  const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  function bytesSentBy(time) {
    const begun = all.filter((entry) => entry.responseStart <= time);
    return begun.reduce((sum, entry) => sum + entry.transferSize, 0);
  }
  return { ms, shift, bytesBeforeReady: bytesSentBy(readyAt), bytesBeforePaint: bytesSentBy(paint) };
}"""
SNAPSHOT_SAVED = """async () => {
  while (!(await caches.match("../../snapshot"))) await new Promise((resolve) => setTimeout(resolve, 100));
}"""

# Measurements by name. Times are in milliseconds.
Figures = dict[str, float]


def _visit(context: BrowserContext, url: str, slow: bool) -> tuple[Page, Figures]:
    """Open Plinko in a new tab, and return the tab with what MEASURE found."""
    context.pages[0].wait_for_timeout(SETTLE_MS)
    page = context.new_page()
    page.add_init_script(WATCH)
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url + "id/plinko/")
    return page, page.evaluate(MEASURE)


def _run(url: str, slow: bool, *, ours: bool) -> Figures:
    """Return the figures of a first and a return visit. On our build, time a move to each page too."""
    with new_profile() as context:
        page, first = _visit(context, url, slow)
        page.evaluate(SNAPSHOT_SAVED)
        page.wait_for_timeout(1000)
        page.close()
        page, again = _visit(context, url, slow)
        figures = {
            "first visit": first["ms"],
            "return visit": again["ms"],
            "bytes before ready": first["bytesBeforeReady"],
            "bytes before paint": first["bytesBeforePaint"],
            "layout shift": first["shift"],
        }
        if ours:
            slugs = ["home", *(tool.slug for tool in TOOLS)]
            moves = [move_to(page, slug) for slug in slugs]
            figures["median move"] = median(moves)
            figures["slowest move"] = max(moves)
        return figures


def _medians(runs: list[Figures]) -> Figures:
    return {name: median(run[name] for run in runs) for name in runs[0]}


def _measure(urls: list[str], slow: bool) -> list[Figures]:
    """Return the medians for each build, from runs that take turns. The first build is ours."""
    runs: list[list[Figures]] = [[] for _ in urls]
    for _ in range(RUNS):
        for url, its_runs in zip(urls, runs, strict=True):
            its_runs.append(_run(url, slow, ours=url == urls[0]))
    return [_medians(its_runs) for its_runs in runs]


def main() -> None:
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(files)) for files in builds()]
        for slow in (False, True):
            print("4× CPU, 9 Mbit/s, 60 ms" if slow else "Unthrottled")
            ours, *others = _measure(urls, slow)
            for name in ("first visit", "return visit", "median move", "slowest move"):
                print(f"{name.capitalize() + ', s':<46}{ours[name] / 1000:>9.3f}")
            for other in others:
                for name, most in MOST_BESIDE.items():
                    detail = f"{ours[name]:.0f} ms / {other[name]:.0f} ms"
                    report(f"{name.capitalize()} ÷ the other build's", ours[name] / other[name], most, detail)
            report("MB sent before ready", ours["bytes before ready"] / 1e6, MOST_MEGABYTES)
            if slow:  # On loopback, the wasm has begun to arrive in the frame of the first paint.
                report("kB sent before first paint", ours["bytes before paint"] / 1e3, 50)
            report("Layout shift", ours["layout shift"], 0.02)
