"""An evening of prizes with 10,000 entries: its growth, and the page's stalls."""

from collections.abc import Callable

from benchmarks.harness import new_profile, report_growth, report_stall, serving, watch_stalls
from peluang.names import entries, proposal
from peluang.names.model import MAX_ENTRIES
from peluang.prizes import drawing, entering, formats, steps
from peluang.prizes.model import Prize, Series
from peluang.randomness import SYSTEM
from peluang.slicing.work import finish
from peluang_site.builder import site

# The page is handed the text, so that the browser's own time to lay out a paste is not counted as ours.
PASTE = (
    """(text) => { const field = document.querySelector("#names"); field.value = text; field.scrollHeight }"""
)


def _table(count: int) -> str:
    rows = [f"{at + 1}\tPeserta {at * 7919:x}\t{1 + at % 3}" for at in range(count)]
    return "\n".join(["No\tNama\tBobot", *rows])


def _evening(count: int) -> Callable[[], object]:
    """Return a function that reads a list, and draws and stores 100 prizes in 5 presses."""
    text = _table(count)

    def run() -> None:
        people = finish(proposal.people(text, MAX_ENTRIES))
        prizes = tuple(Prize(str(at), "", 20, batch=True) for at in range(5))
        series = entering.with_entries(Series("", False, prizes), entries.weighted(people))
        for prize in prizes:
            series = drawing.draw(series, steps.Stamp(prize.id, "2026-12-25T20:00"), SYSTEM)(series)
            series = finish(formats.loads(formats.dumps(series)))

    return run


def _report_stalls(url: str, name: str, text: str) -> None:
    with new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/prizes/")
        page.wait_for_selector("html[data-ready]")
        page.locator(".quantity").first.fill("50")
        page.locator("#prize-rows [type=checkbox]").first.check()
        page.evaluate(PASTE, text)
        watch_stalls(page)
        page.dispatch_event("#names", "input")
        page.click("#use-review")
        page.wait_for_selector("#stage-note:has-text('10,000 in')")
        report_stall(f"Longest stall reading {name}, ms", page)
        page.click("#draw")
        page.locator("#stage li button").first.click()
        page.wait_for_selector("#stage .newest")
        report_stall(f"Longest stall drawing from {name}, ms", page)


def main() -> None:
    """Print the growth and the stalls."""
    report_growth("An evening of 10,000 entries ÷ 1,000", _evening(10_000), _evening(1000))
    with serving(site.assemble()) as url:
        _report_stalls(url, "10,000 names", _table(10_000))
        _report_stalls(url, "10,000 coupons", "00001-10000")
