"""The stalls of a gift exchange's draw, where it has most to count."""

from benchmarks.harness import new_profile, report_stall, serving, watch_stalls
from benchmarks.presses import ACT
from peluang_site.builder import site

CASES = {"200 in households of four": (50, 4), "two families of 15": (2, 15)}


def _table(count: int, size: int) -> str:
    rows = [f"Peserta {at * 7919:x}\tKeluarga {at // size}" for at in range(count * size)]
    return "\n".join(["Nama\tKeluarga", *rows])


def main() -> None:
    """Print the longest stall from choosing the households to the end of the draw."""
    with serving(site.assemble()) as url, new_profile() as context:
        for name, (count, size) in CASES.items():
            for circle in ("", ", one circle"):
                page = context.new_page()
                page.goto(url + "en/gifts/#new=1")
                page.wait_for_selector("html[data-ready]")
                for act in (
                    ("#names", _table(count, size)),
                    ("#use-review", None),
                    ("#households summary", None),
                ):
                    page.evaluate(ACT, act)
                watch_stalls(page)
                page.select_option("#group-column", label="Keluarga")
                page.set_checked("#one-circle", bool(circle))
                page.evaluate(ACT, ("#draw", None))
                page.wait_for_selector("#told-count")
                report_stall(f"Longest stall, {name}{circle}, ms", page)
                page.close()
