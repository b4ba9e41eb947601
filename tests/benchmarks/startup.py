"""Start-up, beside the same app on stock PyScript and Pyodide."""

import os
from functools import cache
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page

from benchmarks.harness import move_to, new_profile, report, serving, stock_site
from peluang_site.builder import site
from peluang_site.tools import TOOLS

RUNS = int(os.environ.get("RUNS", 5))
SLOW_NETWORK = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6 / 8}

# Presses Drop as soon as the page is there. Python has handled the press when it saves the stake.
WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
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
  const sentBy = (time) => all.reduce((sum, entry) => sum + (entry.responseStart <= time) * entry.transferSize, 0);
  return { ms, shift, sent: sentBy(readyAt), early: sentBy(paint) };
}"""
SNAPSHOT_SAVED = """async () => {
  while (!(await caches.match("../../snapshot"))) await new Promise((resolve) => setTimeout(resolve, 100));
}"""


def _visit(context: BrowserContext, url: str, slow: bool) -> tuple[Page, dict[str, Any]]:
    context.pages[0].wait_for_timeout(
        2000
    )  # Until the browser's start, or a closing tab, leaves the CPU alone.
    page = context.new_page()
    page.add_init_script(WATCH)
    if slow:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(url + "en/plinko/")
    return page, page.evaluate(MEASURE)


def _run(url: str, slow: bool, ours: bool) -> dict[str, float]:
    with new_profile() as context:
        page, first = _visit(context, url, slow)
        if ours:
            page.evaluate(SNAPSHOT_SAVED)
        page.wait_for_timeout(1000)
        page.close()
        page, again = _visit(context, url, slow)
        moves = [move_to(page, slug) for slug in ["home", *(tool.slug for tool in TOOLS)]] if ours else [0]
        return first | {"again": again["ms"], "move": median(moves), "slowest move": max(moves)}


@cache
def measure(slow: bool) -> tuple[dict[str, float], dict[str, float]]:
    """Medians for our build and for stock, from runs that take turns."""
    with serving(site.assemble()) as our_url, serving(stock_site()) as stock_url:
        pairs = [(_run(our_url, slow, True), _run(stock_url, slow, False)) for _ in range(RUNS)]
    ours, stock = (
        {key: median(run[key] for run in runs) for key in runs[0]} for runs in zip(*pairs, strict=True)
    )
    return ours, stock


def main() -> None:
    for slow in (False, True):
        print("4× CPU, 9 Mbit/s, 60 ms" if slow else "Unthrottled")
        ours, stock = measure(slow)
        for name, mine, theirs, target in (
            ("First visit ÷ stock", "ms", "ms", 0.5),
            ("Return visit ÷ stock", "again", "again", 0.35),
            ("Median move ÷ stock's return visit", "move", "again", 0.05),
            ("Slowest move ÷ stock's return visit", "slowest move", "again", 0.05),
        ):
            report(name, ours[mine] / stock[theirs], target, f"{ours[mine]:.0f} ms / {stock[theirs]:.0f} ms")
        report("MB sent before ready", ours["sent"] / 1e6, 5.6, f"stock {stock['sent'] / 1e6:.2f}")
        report("kB sent before first paint", ours["early"] / 1e3, 50)
        report("Layout shift", ours["shift"], 0.02)
