"""Many rounds at once, to set a sample beside the exact return."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from peluang.plinko.rules import PATHS, Curve, multiplier, path_scores
from peluang.randomness import Source

ROUNDS = 1_000_000
SLICE = 25_000


class Sample(NamedTuple):
    rounds: int
    mean_return: Fraction


def simulate(curve: Curve, source: Source, rounds: int = ROUNDS) -> Iterator[Sample]:
    """The sample so far, after each slice of rounds."""
    # One big draw is cut into 16-bit numbers, and each path owns sixteen of those.
    weight_of = {score: curve.weight(score) for score in set(path_scores())}
    weights = [weight_of[score] for score in path_scores()] * (2**16 // PATHS)
    total = played = 0
    while played < rounds:
        count = min(SLICE, rounds - played)
        draws = source.below(1 << 16 * count).to_bytes(2 * count, "little")
        total += sum(map(weights.__getitem__, memoryview(draws).cast("H")))
        played += count
        yield Sample(played, multiplier(1, curve) * total / played)
