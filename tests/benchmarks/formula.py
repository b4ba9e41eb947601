"""Evaluating a parsed formula beside simpleeval, and the workbench's preview beside stock start-up."""

import math
from functools import partial
from statistics import geometric_mean, median
from timeit import timeit

from simpleeval import EvalWithCompoundTypes

from benchmarks import startup
from benchmarks.harness import new_profile, report, serving
from peluang.formula import examples, parse
from peluang_site.builder import site

TOP_THIRD = (
    "30 * k + (f < p / 3 + 1 and f <= 10 ? sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f] : 1)"
)
EQUIVALENTS = {
    "p - f + 1": "p - f + 1",
    "10 * log((p + 1) / f)": "10 * log((p + 1) / f)",
    TOP_THIRD: "30 * k + (sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f - 1] if f < p / 3 + 1 and f <= 10 else 1)",
}
TYPE = """async (formula) => {
  const field = document.querySelector("#formula");
  field.value = formula;
  const start = performance.now();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  document.querySelector("[data-place='100']").getBoundingClientRect();
  return performance.now() - start;
}"""


def main() -> None:
    variables = examples.tournament(30, {})[2]
    peer = EvalWithCompoundTypes(names=dict(variables), functions={"log": math.log, "sqrt": math.sqrt})
    ratios = []
    for text, equivalent in EQUIVALENTS.items():
        calls = partial(parse(text).evaluate, variables), partial(peer.eval, "", peer.parse(equivalent))
        assert math.isclose(calls[0](), calls[1]())
        turns = [[timeit(call, number=1000) / 1000 for call in calls] for _ in range(50)]
        ours, theirs = map(min, zip(*turns, strict=True))
        detail = f"{theirs * 1e6:.1f} µs / {ours * 1e6:.1f} µs"
        ratios.append(theirs / ours)
        report(f"simpleeval ÷ ours, {text[:22]}", ratios[-1], 1, detail, at_least=True)
    report("Geometric mean", geometric_mean(ratios), 3, at_least=True)
    with serving(site.assemble()) as url, new_profile() as context:
        page = context.new_page()
        page.goto(url + "en/formula/")
        page.wait_for_selector("html[data-ready]")
        page.wait_for_timeout(5000)  # Until the next visit's snapshot has been made.
        page.fill("#players", "100")
        preview = median(page.evaluate(TYPE, f"{TOP_THIRD} + {extra}") for extra in range(15))
    stock = startup.measure(False)[1]["again"]
    report(
        "Preview of 100 places ÷ stock's return visit",
        preview / stock,
        0.01,
        f"{preview:.0f} ms / {stock:.0f} ms",
    )
