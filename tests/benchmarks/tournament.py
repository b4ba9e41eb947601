"""The stall when a result is entered among 128 entrants."""

from benchmarks.harness import new_profile, report, serving, watch_stalls
from benchmarks.presses import ACT
from peluang_site.builder import site

LONGEST_STALL_MS = 100
NAMES = "\n".join(f"Peserta {at * 7919:x}" for at in range(128))
RESULTS = 12


def main() -> None:
    """Print the longest stall of each format."""
    with serving(site.assemble()) as url, new_profile() as context:
        for chosen in ("knockout", "groups", "league"):
            page = context.new_page()
            page.goto(url + "en/tournament/#new=1")
            page.wait_for_selector("html[data-ready]")
            for act in (("#names", NAMES), (f"[name=format][value={chosen}]", None), ("#draw", None)):
                page.evaluate(ACT, act)
            watch_stalls(page)
            for _ in range(RESULTS):
                page.evaluate(ACT, ("#now button.side", None))
            report(
                f"Longest stall, a result among 128: {chosen}, ms", page.evaluate("longest"), LONGEST_STALL_MS
            )
            page.close()
