"""The wheel: who wins, and where it stops. Places on it are fractions of a turn."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from peluang.errors import InputError
from peluang.randomness import Source, weighted

MAX_TOTAL_WEIGHT = 100_000


def check(weights: Sequence[int]) -> None:
    """Refuse weights that add up to too much."""
    if sum(weights) > MAX_TOTAL_WEIGHT:
        raise InputError(
            "The weights add up to {total}. The limit is {limit}.", total=sum(weights), limit=MAX_TOTAL_WEIGHT
        )


def slices(weights: Sequence[int]) -> list[tuple[Fraction, Fraction]]:
    """Where each slice starts and ends."""
    total = sum(weights)
    return list(pairwise(Fraction(edge, total) for edge in accumulate(weights, initial=0)))


def winners(weights: Sequence[int], count: int, source: Source) -> list[int]:
    """The winners' indexes in drawn order. Each leaves the wheel before the next is drawn."""
    check(weights)
    if count > len(weights):
        raise InputError(
            "You asked for {count} winners, but the list has only {size}.", count=count, size=len(weights)
        )
    weights_left = list(weights)
    drawn = []
    for _ in range(count):
        winner = weighted(weights_left, source)
        drawn.append(winner)
        weights_left[winner] = 0
    return drawn


def resting_place(weights: Sequence[int], winner: int, source: Source) -> Fraction:
    """A place in the middle half of the winner's slice, so that nobody can argue about the edge."""
    percent_across = 25 + source.below(51)  # 25 to 75
    start = sum(weights[:winner])
    return (start + Fraction(percent_across, 100) * weights[winner]) / sum(weights)
