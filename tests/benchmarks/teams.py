"""New partners over a term, planned one round at a time; and the page's stalls with 1,000 names."""

import time
from itertools import combinations
from statistics import mean

from benchmarks.harness import new_profile, report, report_stall, serving, watch_stalls
from peluang import teams
from peluang_site.builder import site

RUNS = 7
# People, teams and rounds.
TERMS = ((32, 8, 8), (36, 6, 5), (36, 9, 8), (24, 6, 6), (30, 10, 12), (30, 6, 6))
MOST_REPEATS = 42


def _repeated_meetings(people: int, count: int, rounds: int) -> int:
    """Meetings less distinct pairs, after a term."""
    names = [str(person) for person in range(people)]
    history: list[list[list[str]]] = []
    for _ in range(rounds):
        history.append(teams.arrange(names, count, history=history))
    meetings = [frozenset(pair) for result in history for team in result for pair in combinations(team, 2)]
    return len(meetings) - len(set(meetings))


def report_repeats() -> None:
    """Print each term's repeats, and their total."""
    total = 0.0
    for people, count, rounds in TERMS:
        start = time.perf_counter()
        repeats = mean(_repeated_meetings(people, count, rounds) for _ in range(RUNS))
        milliseconds = (time.perf_counter() - start) * 1e3 / RUNS / rounds
        print(
            f"{people} people, {count} teams, {rounds} rounds: {repeats:.1f} ({milliseconds:.0f} ms a round)"
        )
        total += repeats
    report("Repeated meetings, in all", total, MOST_REPEATS)


def _report_stalls() -> None:
    rows = [f"Siswa {at}\t{'LP'[at % 3 % 2]}\t{40 + at * 7 % 61}" for at in range(1000)]
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/teams/")
        page.fill("html[data-ready] #names", "\n".join(["Nama\tL/P\tNilai", *rows]))
        page.click("#use-review")
        page.fill("#amount", "100")
        page.click("#wishes > summary")
        page.select_option("#mix", label="L/P")
        page.select_option("#balance", label="Nilai")
        watch_stalls(page)
        for _ in range(3):
            page.click("#split")
            page.click("#use:not([aria-disabled=true])")
        report_stall("Longest stall with 1,000 names, ms", page)


def main() -> None:
    """Print the repeats and the stalls."""
    report_repeats()
    _report_stalls()
