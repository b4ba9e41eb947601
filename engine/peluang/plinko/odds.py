"""What can still happen to a ball, and how rare a score is."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from peluang.errors import InputError
from peluang.plinko.rules import PATHS, ROWS, Curve, multiplier, path_scores, score_counts


class Outlook(NamedTuple):
    """The chance of a multiplier above 1, and the mean multiplier."""

    profit: Fraction
    multiplier: Fraction


def outlook(bits: Iterable[int | str], curve: Curve) -> Outlook:
    """A falling ball's chance of a profit, and its mean multiplier.

    `bits` are its first 0 to 12 steps, each 0 for left or 1 for right, as numbers or as text like "011".
    `curve` is `Curve.LINEAR`, `Curve.QUADRATIC` or `Curve.CUBIC`.
    """
    taken = list(bits)
    if len(taken) > ROWS or any(bit not in (0, 1, "0", "1") for bit in taken):
        raise InputError("A path is {rows} bits, each 0 or 1.", rows=ROWS)
    value = 0
    for bit in taken:
        value = 2 * value + int(bit)
    # The paths that start alike have consecutive numbers.
    paths = 1 << (ROWS - len(taken))
    counts = Counter(path_scores()[value * paths : (value + 1) * paths])
    winning = sum(count for score, count in counts.items() if score >= break_even(curve))
    weight = sum(curve.weight(score) * count for score, count in counts.items())
    return_per_weight = multiplier(1, curve)  # A score of 1 weighs 1 on every curve.
    return Outlook(Fraction(winning, paths), return_per_weight * weight / paths)


@cache
def break_even(curve: Curve) -> int:
    """The lowest score that returns more than the stake."""
    return next(score for score in score_counts() if multiplier(score, curve) > 1)


def chance_between(lowest: int, highest: int) -> Fraction:
    """The chance of a score in this range, ends included."""
    return Fraction(
        sum(count for score, count in score_counts().items() if lowest <= score <= highest), PATHS
    )


@cache
def variance(curve: Curve) -> Fraction:
    """The variance of the multiplier."""
    squares = sum(multiplier(score, curve) ** 2 * count for score, count in score_counts().items())
    return Fraction(squares, PATHS) - outlook((), curve).multiplier ** 2
