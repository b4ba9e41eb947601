"""Sites, browser profiles and result lines for the benchmarks."""

import gc
import os
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from timeit import timeit

from playwright.sync_api import BrowserContext, Page, sync_playwright

from peluang_site.builder import chromium, site
from peluang_site.builder.common import Files, read_files
from peluang_site.builder.server import Preview

WATCH_LONGEST_TASK = """() => {
  window.longest = 0;
  const observer = new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
  });
  observer.observe({ type: "longtask" });
}"""
LONGEST_STALL_MS = 200
# Ten times the input may cost this many times as much. Linear work measures 8 to 16, and quadratic 100.
MOST_GROWTH = 20
# Long enough for a page to have made the next visit's snapshot, which would compete for the CPU.
SNAPSHOT_WAIT_MS = 5000


def builds() -> list[Files]:
    """Return our build, and then the one in the folder that BESIDE names, if it is set."""
    beside = os.environ.get("BESIDE")
    return [site.assemble(), *([read_files(Path(beside), "**/*.*")] if beside else [])]


@contextmanager
def serving(files: Files) -> Iterator[str]:
    """Serve a site on loopback, and yield its address."""
    with tempfile.TemporaryDirectory() as folder:
        site.publish(files, Path(folder, "site"))
        with Preview(Path(folder, "site"), base="peluang") as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield server.url
            server.shutdown()


@contextmanager
def new_profile() -> Iterator[BrowserContext]:
    """Yield a new browser profile. It is on disk, like a visitor's: a private one has only a small cache."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=chromium.find(playwright.chromium.executable_path),
            args=chromium.QUIET_FLAGS,
            viewport={"width": 360, "height": 740},
            reduced_motion="reduce",
        )
        context.set_default_timeout(60_000)
        yield context
        context.close()


def move_to(page: Page, tool: str) -> float:
    """Return the milliseconds from a click on a link until Python handles the page that it leads to."""
    link = ".brand" if tool == "home" else f"#menu a[data-tool={tool}]"
    script = """(link) => new Promise((resolve) => {
        const start = performance.now();
        document.addEventListener("peluang:ready", () => resolve(performance.now() - start), { once: true });
        document.querySelector(link).click();
    })"""
    return float(page.evaluate(script, link))


def report(name: str, value: float, target: float, detail: str = "", *, at_least: bool = False) -> None:
    """Print a result beside its target, which is an upper limit unless `at_least` is set."""
    if at_least:
        met = value >= target
        bound = f"≥ {target:g}"
    else:
        met = value <= target
        bound = f"≤ {target:g}"
    verdict = "met" if met else "MISSED"
    print(f"{name:<46}{value:>9.3f}  {bound:<8}{verdict:<8}{detail}", flush=True)


def report_growth(
    name: str, large: Callable[[], object], small: Callable[[], object], turns: int = 9
) -> None:
    """Print what ten times the input costs in time.

    The two take turns, each for as long, so that a slow spell of the machine falls on both.
    The best turn of each counts, since a busy machine only ever adds time.
    """
    large_times, small_times = [], []
    for _ in range(turns):
        # timeit turns garbage collection off, but its cost belongs in the result.
        large_times.append(timeit(large, setup=gc.enable, number=1))
        small_times.append(timeit(small, setup=gc.enable, number=10) / 10)
    many, few = min(large_times), min(small_times)
    report(name, many / few, MOST_GROWTH, f"{many * 1e3:.1f} ms / {few * 1e3:.1f} ms")


def watch_stalls(page: Page) -> None:
    """Start noting the page's longest task, once the next visit's snapshot has been made."""
    page.wait_for_timeout(SNAPSHOT_WAIT_MS)
    page.evaluate(WATCH_LONGEST_TASK)


def report_stall(name: str, page: Page) -> None:
    """Print the longest task since `watch_stalls` or the last report."""
    page.wait_for_timeout(300)  # Until the observer has been told.
    report(name, page.evaluate("longest"), LONGEST_STALL_MS)
    page.evaluate("longest = 0")
