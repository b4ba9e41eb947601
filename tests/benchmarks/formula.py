"""Evaluating a parsed formula beside simpleeval, and the workbench's preview."""

import math
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean, median
from timeit import timeit

from simpleeval import EvalWithCompoundTypes

from benchmarks.harness import SNAPSHOT_WAIT_MS, new_profile, report, serving
from peluang.formula import examples, parse
from peluang_site.builder import site

TOP_THIRD = (
    "30 * k + (f < p / 3 + 1 and f <= 10 ? sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f] : 1)"
)
# Our formula, and the same in Python's syntax for simpleeval.
EQUIVALENTS = {
    "p - f + 1": "p - f + 1",
    "10 * log((p + 1) / f)": "10 * log((p + 1) / f)",
    TOP_THIRD: (
        "30 * k + (sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f - 1]"
        " if f < p / 3 + 1 and f <= 10 else 1)"
    ),
}
TURNS = 50
CALLS_A_TURN = 1000
# Returns the milliseconds from typing a formula until its last place has been laid out.
TIME_PREVIEW = """async (formula) => {
  const field = document.querySelector("#formula");
  field.value = formula;
  const start = performance.now();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("[data-place='100']").getBoundingClientRect();
  return performance.now() - start;
}"""


def _seconds_a_call(ours: Callable[[], object], theirs: Callable[[], object]) -> tuple[float, float]:
    """Return each one's best time. They take turns, so that a slow spell of the machine falls on both."""
    our_times = []
    their_times = []
    for _ in range(TURNS):
        our_times.append(timeit(ours, number=CALLS_A_TURN))
        their_times.append(timeit(theirs, number=CALLS_A_TURN))
    return min(our_times) / CALLS_A_TURN, min(their_times) / CALLS_A_TURN


def _report_evaluation() -> None:
    third_of_thirty = examples.tournament(30, {})[2]
    peer = EvalWithCompoundTypes(names=dict(third_of_thirty), functions={"log": math.log, "sqrt": math.sqrt})
    ratios = []
    for text, equivalent in EQUIVALENTS.items():
        our_call = partial(parse(text).evaluate, third_of_thirty)
        their_call = partial(peer.eval, "", peer.parse(equivalent))
        assert math.isclose(our_call(), their_call())
        ours, theirs = _seconds_a_call(our_call, their_call)
        ratios.append(theirs / ours)
        detail = f"{theirs * 1e6:.1f} µs / {ours * 1e6:.1f} µs"
        report(f"simpleeval ÷ ours, {text[:22]}", theirs / ours, 1, detail, at_least=True)
    report("Geometric mean", geometric_mean(ratios), 3, at_least=True)


def _report_preview() -> None:
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/formula/")
        page.wait_for_selector("html[data-ready]")
        page.wait_for_timeout(SNAPSHOT_WAIT_MS)
        page.fill("#players", "100")
        preview = median(page.evaluate(TIME_PREVIEW, f"{TOP_THIRD} + {extra}") for extra in range(15))
    report("Preview of 100 places, ms", preview, 100)


def main() -> None:
    _report_evaluation()
    _report_preview()
