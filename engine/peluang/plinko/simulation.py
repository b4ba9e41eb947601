"""Many rounds at once, to set a sample beside the exact return."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from peluang.plinko.rules import PATHS, Curve, multiplier, path_scores
from peluang.randomness import Source

ROUNDS = 1_000_000
SLICE = 25_000


class Sample(NamedTuple):
    """The rounds played so far, and their mean gross return per coin staked."""

    rounds: int
    mean_return: Fraction


def simulate(curve: Curve, source: Source, rounds: int = ROUNDS) -> Iterator[Sample]:
    """The sample so far, after each slice of rounds."""
    # One big draw is cut into 16-bit numbers, and each path owns sixteen of those.
    weight_of = {score: curve.weight(score) for score in set(path_scores())}
    weights = [weight_of[score] for score in path_scores()] * (2**16 // PATHS)
    return_per_weight = multiplier(1, curve)  # A score of 1 weighs 1 on every curve.
    total_weight = 0
    played = 0
    while played < rounds:
        count = min(SLICE, rounds - played)
        random_bytes = source.below(1 << (16 * count)).to_bytes(2 * count, "little")
        numbers = memoryview(random_bytes).cast("H")
        total_weight += sum(map(weights.__getitem__, numbers))  # Unlike a loop, this runs wholly in C.
        played += count
        yield Sample(played, return_per_weight * total_weight / played)
