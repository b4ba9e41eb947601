"""Exact dice odds, beside icepool's. Each is timed in a fresh process, so no cache helps."""

import subprocess
import sys
from statistics import geometric_mean

from benchmarks.harness import report

# Our notation, and the same roll as icepool writes it.
CASES = {
    "100d6": "100 @ d(6)",
    "50d20": "50 @ d(20)",
    "30d100": "30 @ d(100)",
    "20d20kh10": "d(20).highest(20, 10)",
    "100d6kh3": "d(6).highest(100, 3)",
    "10d100kh5": "d(100).highest(10, 5)",
}
TIMED = """
import time
{setup}
start = time.perf_counter()
{work}
print(time.perf_counter() - start)
"""


def _seconds(setup: str, work: str) -> float:
    """Return the best of three timings of the code in `work`."""
    command = [sys.executable, "-c", TIMED.format(setup=setup, work=work)]
    return min(float(subprocess.check_output(command)) for _ in range(3))


def main() -> None:
    ratios = []
    for text, equivalent in CASES.items():
        # Reading another expression first compiles the parser's patterns, which importing does not.
        ours = _seconds("from peluang.dice import odds; odds('d2+d2kh1')", f"odds({text!r})")
        theirs = _seconds("from icepool import d", equivalent)
        ratios.append(theirs / ours)
        detail = f"{theirs * 1e3:.0f} ms / {ours * 1e3:.1f} ms"
        report(f"icepool ÷ ours, {text}", theirs / ours, 1, detail, at_least=True)
    report("Geometric mean", geometric_mean(ratios), 20, at_least=True)
