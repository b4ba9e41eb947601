"""Importing and scoring 10,000 results, beside 1,000."""

import gc
import time
import tracemalloc
from statistics import median
from timeit import timeit

from benchmarks.harness import new_profile, report, serving
from peluang.league import editing, standings
from peluang.league.model import League
from peluang.league.sheets import dates, grids, reading
from peluang.work import finish
from peluang_site.builder import site

WATCH = """() => {
  window.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration))))
    .observe({ type: "longtask" });
}"""
LONGEST_STALL_MS = 200


def _sheet(results: int) -> bytes:
    """Nights of 20 players, from a club of 60."""
    rows = (
        f"{dates.from_serial(40_000 + night)},Player {(night * 11 + place * 7) % 60},{place + 1},{place % 3},20"
        for night, place in (divmod(at, 20) for at in range(results))
    )
    return "\n".join(["Date,Player,Place,KOs,Buy-in", *rows]).encode()


def _score(sheet: bytes) -> None:
    read = finish(reading.read(finish(grids.from_file(sheet)), reading.Choices()))
    assert not read.problems
    finish(standings.season(editing.add_nights(League(""), read.nights)))


def _milliseconds(sheet: bytes, repeats: int) -> float:
    return timeit(lambda: _score(sheet), gc.enable, number=repeats) / repeats * 1e3


def _megabytes(sheet: bytes) -> float:
    tracemalloc.start()
    _score(sheet)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    large, small = _sheet(10_000), _sheet(1000)
    # They take turns, each for as long, so that a slow spell of the machine falls on both.
    turns = [(_milliseconds(large, 1), _milliseconds(small, 10)) for _ in range(9)]
    for name, unit, (many, few) in (
        ("Time", "ms", [median(times) for times in zip(*turns, strict=True)]),
        ("Memory", "MB", [_megabytes(large), _megabytes(small)]),
    ):
        report(f"{name}, 10,000 results ÷ 1,000", many / few, 12, f"{many:.1f} {unit} / {few:.1f} {unit}")
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/league/")
        page.click("html[data-ready] #create")
        page.click("[data-go=import]")
        page.wait_for_timeout(5000)  # Until the next visit's snapshot has been made.
        page.evaluate(WATCH)
        start = time.perf_counter()
        page.set_input_files("#sheet-file", {"name": "season.csv", "mimeType": "text/csv", "buffer": large})
        page.click("#import")
        page.wait_for_selector("html:not([data-saving]) #race svg")
        whole = time.perf_counter() - start
        page.wait_for_timeout(200)
        report(
            "Longest stall in the page, ms", page.evaluate("longest"), LONGEST_STALL_MS, f"of {whole:.1f} s"
        )
