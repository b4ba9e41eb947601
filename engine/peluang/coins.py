"""Fair coins. True is heads."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from peluang.randomness import Source

MAX_COINS = 10


def toss(count: int, source: Source) -> list[bool]:
    return [source.below(2) == 0 for _ in range(count)]


def heads_odds(count: int) -> dict[int, Fraction]:
    return {heads: Fraction(math.comb(count, heads), 2**count) for heads in range(count + 1)}


def heads_between(count: int, least: int, most: int) -> Fraction:
    return Fraction(sum(math.comb(count, heads) for heads in range(least, most + 1)), 2**count)


def heads_in_a_row(count: int) -> Fraction:
    return Fraction(1, 2**count)


def run_chance(count: int, length: int) -> Fraction:
    """That `count` tosses hold a run of either side at least `length` long."""
    ways = [1]  # Ways to cut n tosses into shorter runs. The first run may be of either side.
    for tosses in range(1, count + 1):
        ways.append(sum(ways[max(0, tosses - length + 1) :]))
    return 1 - Fraction(2 * ways[count], 2**count)


def runs(tosses: Sequence[bool]) -> list[list[bool]]:
    return [list(run) for _, run in groupby(tosses)]


def after_heads(tosses: Sequence[bool], streak: int) -> list[bool]:
    """The tosses that came straight after `streak` heads in a row."""
    return [tosses[at] for at in range(streak, len(tosses)) if all(tosses[at - streak : at])]
