"""Importing and scoring 10,000 results, beside 1,000."""

import gc
import time
import tracemalloc
from statistics import median
from timeit import timeit

from benchmarks.harness import (
    LONGEST_STALL_MS,
    MOST_GROWTH,
    SNAPSHOT_WAIT_MS,
    WATCH_LONGEST_TASK,
    new_profile,
    report,
    serving,
)
from peluang.league import editing, standings
from peluang.league.model import League
from peluang.league.sheets import reading
from peluang.slicing.work import finish
from peluang.tables import files, serial_dates
from peluang_site.builder import site

PLAYERS_A_NIGHT = 20
CLUB_SIZE = 60


def _sheet(results: int) -> bytes:
    """Return a CSV file with this many results."""
    lines = ["Date,Player,Place,KOs,Buy-in"]
    for night in range(results // PLAYERS_A_NIGHT):
        date = serial_dates.from_serial(40_000 + night)
        for seat in range(PLAYERS_A_NIGHT):
            # Steps that share no factor with the club's size vary the players and never repeat one.
            player = (night * 11 + seat * 7) % CLUB_SIZE
            lines.append(f"{date},Player {player},{seat + 1},{seat % 3},20")
    return "\n".join(lines).encode()


def _score(sheet: bytes) -> None:
    tabs = finish(files.from_file(sheet))
    read = finish(reading.read(tabs, reading.Choices()))
    assert not read.problems
    finish(standings.season(editing.add_nights(League(""), read.nights)))


def _milliseconds(sheet: bytes, repeats: int) -> float:
    # timeit turns garbage collection off, but its cost belongs in the result.
    seconds = timeit(lambda: _score(sheet), setup=gc.enable, number=repeats)
    return seconds / repeats * 1e3


def _megabytes(sheet: bytes) -> float:
    tracemalloc.start()
    _score(sheet)
    _current, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _report_growth(name: str, unit: str, large: float, small: float) -> None:
    detail = f"{large:.1f} {unit} / {small:.1f} {unit}"
    report(f"{name}, 10,000 results ÷ 1,000", large / small, MOST_GROWTH, detail)


def _report_longest_stall(sheet: bytes) -> None:
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/league/")
        page.click("html[data-ready] #create")
        page.click("[data-go=import]")
        page.wait_for_timeout(SNAPSHOT_WAIT_MS)
        page.evaluate(WATCH_LONGEST_TASK)
        start = time.perf_counter()
        page.set_input_files("#sheet-file", {"name": "season.csv", "mimeType": "text/csv", "buffer": sheet})
        page.click("#import")
        page.wait_for_selector("html:not([data-saving]) #race svg")
        seconds = time.perf_counter() - start
        page.wait_for_timeout(200)  # Until the observer has heard of the last task.
        longest = page.evaluate("longest")
    report("Longest stall in the page, ms", longest, LONGEST_STALL_MS, f"of {seconds:.1f} s")


def main() -> None:
    large = _sheet(10_000)
    small = _sheet(1000)
    large_times = []
    small_times = []
    # They take turns, each for as long, so that a slow spell of the machine falls on both.
    for _ in range(9):
        large_times.append(_milliseconds(large, repeats=1))
        small_times.append(_milliseconds(small, repeats=10))
    _report_growth("Time", "ms", median(large_times), median(small_times))
    _report_growth("Memory", "MB", _megabytes(large), _megabytes(small))
    _report_longest_stall(large)
