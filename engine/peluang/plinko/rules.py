"""Paths, scores and multipliers."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source

ROWS = 12
PATHS = 1 << ROWS
MODULUS = 7
EXPECTED_RETURN = Fraction(24, 25)

Path = tuple[int, ...]


class Curve(Enum):
    """How steeply the payout grows with the score."""

    LINEAR = "linear"
    QUADRATIC = "quadratic"
    CUBIC = "cubic"

    def weight(self, score: int) -> int:
        """The score to this curve's power. Payouts are in proportion to it."""
        return int(score ** _POWERS[self])


_POWERS = {Curve.LINEAR: 1, Curve.QUADRATIC: 2, Curve.CUBIC: 3}


class Step(NamedTuple):
    """The ball after one step.

    `position` counts steps to the right of the middle. `value` is the bits so far as a binary number,
    `remainder` is that modulo 7, and `score` is the sum of the remainders so far.
    """

    bit: int
    position: int
    value: int
    remainder: int
    score: int


def path_numbered(number: int) -> Path:
    """The path whose bits spell `number`, first step first."""
    return tuple(map(int, format(number, f"0{ROWS}b")))


def random_path(source: Source) -> Path:
    """One of the 4,096 paths, each equally likely."""
    return path_numbered(source.below(PATHS))


def steps(bits: Iterable[int | str]) -> list[Step]:
    """The state of the ball after each of its twelve steps."""
    path = list(bits)
    if len(path) != ROWS or any(bit not in (0, 1, "0", "1") for bit in path):
        raise InputError("A path is {rows} bits, each 0 or 1.", rows=ROWS)
    taken = []
    position = value = total = 0
    for bit in map(int, path):
        position += 1 if bit else -1
        value = 2 * value + bit
        total += value % MODULUS
        taken.append(Step(bit, position, value, value % MODULUS, total))
    return taken


def score(bits: Iterable[int | str]) -> int:
    """The score of a path: the sum of each prefix's value modulo 7.

    `bits` are twelve steps, each 0 for left or 1 for right, as numbers or as text like "011010011010".
    """
    return steps(bits)[-1].score


@cache
def path_scores() -> tuple[int, ...]:
    """The score of every path, by its number."""
    scores = [0]
    for row in range(1, ROWS + 1):  # The path numbered v continues the one numbered v // 2.
        scores = [scores[value // 2] + value % MODULUS for value in range(1 << row)]
    return tuple(scores)


@cache
def score_counts() -> dict[int, int]:
    """How many paths reach each possible score."""
    return dict(sorted(Counter(path_scores()).items()))


@cache
def total_weight(curve: Curve) -> int:
    """The sum of the weights of all paths."""
    return sum(curve.weight(score) * count for score, count in score_counts().items())


def multiplier(score: int, curve: Curve) -> Fraction:
    """The coins paid for each coin staked: 0.96 × the score's weight ÷ the curve's mean weight.

    `score` is a path's score, a whole number from 0 to 64.
    `curve` is `Curve.LINEAR`, `Curve.QUADRATIC` or `Curve.CUBIC`.
    """
    return EXPECTED_RETURN * curve.weight(score) / Fraction(total_weight(curve), PATHS)


def chance_of_profit(curve: Curve) -> Fraction:
    """The chance that a round returns more than its stake."""
    winning_paths = sum(count for score, count in score_counts().items() if multiplier(score, curve) > 1)
    return Fraction(winning_paths, PATHS)
