"""Exact dice odds: beside icepool's, and the costliest that a page counts without slices."""

import random
import subprocess
import sys
from statistics import geometric_mean
from timeit import timeit

from benchmarks.harness import report
from peluang import InputError, dice
from peluang.dice import counting, readings

# Our notation, and the same roll as icepool writes it.
CASES = {
    "100d6": "100 @ d(6)",
    "50d20": "50 @ d(20)",
    "30d100": "30 @ d(100)",
    "20d20kh10": "d(20).highest(20, 10)",
    "100d6kh3": "d(6).highest(100, 3)",
    "10d100kh5": "d(100).highest(10, 5)",
}
EXPLODING = {
    "20d6!": "20 @ d(6).explode(depth=12)",
    "10d10!": "10 @ d(10).explode(depth=10)",
    "10d10!!kh3": "d(10).explode(depth=10).highest(10, 3)",
}
ATTACK = "attack(7, 16, '8d6+2d8+5', edge=1, critical=19)"
ATTACK_IN_ICEPOOL = """
hit, critical = 8 @ d(6) + 2 @ d(8) + 5, 16 @ d(6) + 4 @ d(8) + 5
d(20).highest(2, 1).map(lambda face: critical if face >= 19 else hit if face > 1 and face + 7 >= 16 else 0)
"""
# The parts of generated expressions. In each, N is made as large as the budget admits.
SHAPES = 300
SIZES = ["Nd6", "Nd20", "Nd100", "Nd1000", "1000dN", "100dN", "20dN", "4dN", "NdN", "(dN)d6", "Nd{1,7,900}"]
OPTIONS = [
    ["", "", "r1", "ro<3"],
    ["", "", "", "!!", "!", "e>3"],
    ["", "", "", "mi3"],
    ["", "", "kh1", "kh2", "kh3", "khN", "kl2", "dl1", "dh1dl1", "dhN"],
    ["", "", ">=5", ">=5f1"],
]
SETTINGS = ["G"] * 8 + ["G+G", "G*dN", "G/dN", "floor(G/dN)", "(G)>(G)", "max(G,G,G)", "{G,G,G,G}dl1"]
ONCE_TOO_SLOW = ["1000dNro1!!kh1>=7", "1000dNkh2>=1"]
TURNS = 15
TIMED = """
import time
{setup}
start = time.perf_counter()
{work}
print(time.perf_counter() - start)
"""


def _seconds(setup: str, work: str) -> float:
    """Time `work` in a fresh process, so that no cache helps."""
    command = [sys.executable, "-c", TIMED.format(setup=setup, work=work)]
    return float(subprocess.check_output(command))


def _times(our_setup: str, our_work: str, their_work: str) -> tuple[float, float]:
    """Return our best time and icepool's. They take turns, so that a slow spell falls on both."""
    ours, theirs = [], []
    for _ in range(TURNS):
        ours.append(_seconds(our_setup, our_work))
        theirs.append(_seconds("from icepool import d", their_work))
    return min(ours), min(theirs)


def _is_admitted(text: str) -> bool:
    try:
        counting.count(readings.parse(text), counting.QUICK_STEPS)
    except InputError:
        return False
    return True


def _largest_admitted(shape: str) -> str | None:
    """Return the shape with the largest N that a page counts at once, to within 3%."""
    low, high = 4, 1_000_000
    if not _is_admitted(shape.replace("N", str(low))):
        return None
    while high > low * 1.03 + 1:
        middle = max(low + 1, int((low * high) ** 0.5))
        if _is_admitted(shape.replace("N", str(middle))):
            low = middle
        else:
            high = middle
    return shape.replace("N", str(low))


def _cost(text: str) -> float:
    """Return its best time ÷ that of 100d100. They take turns, so that a slow spell falls on both."""
    ours, yardstick = [], []
    for _ in range(10):
        ours.append(timeit(lambda: dice.odds(text), number=1))
        yardstick.append(timeit(lambda: dice.odds("100d100"), number=1))
    return min(ours) / min(yardstick)


def costliest() -> list[tuple[float, str]]:
    """Return generated expressions at the edge of the budget, each with its time ÷ that of 100d100."""
    source = random.Random(1)
    shapes = list(ONCE_TOO_SLOW)
    for _ in range(SHAPES):
        group = source.choice(SIZES) + "".join(map(source.choice, OPTIONS))
        shapes.append(source.choice(SETTINGS).replace("G", group))
    admitted = filter(None, map(_largest_admitted, shapes))
    return sorted(((_cost(text), text) for text in admitted), reverse=True)


def _against_icepool(cases: dict[str, str]) -> float:
    """Report each case, and return the geometric mean of icepool's time ÷ ours."""
    ratios = []
    for text, equivalent in cases.items():
        # Reading another expression first compiles the parser's patterns, which importing does not.
        ours, theirs = _times(
            "from peluang.dice import odds; odds('d2!+d2kh1')", f"odds({text!r})", equivalent
        )
        ratios.append(theirs / ours)
        detail = f"{theirs * 1e3:.0f} ms / {ours * 1e3:.1f} ms"
        report(f"icepool ÷ ours, {text}", theirs / ours, 1, detail, at_least=True)
    return geometric_mean(ratios)


def main() -> None:
    report("Geometric mean of the six pools", _against_icepool(CASES), 100, at_least=True)
    report("Geometric mean of the exploding pools", _against_icepool(EXPLODING), 10, at_least=True)

    setup = "from peluang.dice import attack; attack(0, 9, 'd2+d2+1', edge=1)"
    ours, theirs = _times(setup, ATTACK, ATTACK_IN_ICEPOOL)
    report(
        "icepool ÷ ours, an attack",
        theirs / ours,
        1,
        f"{theirs * 1e3:.0f} ms / {ours * 1e3:.1f} ms",
        at_least=True,
    )

    found = costliest()
    worst, text = found[0]
    report(f"Costliest of {len(found)} counted at once ÷ 100d100", worst, 8, text)
