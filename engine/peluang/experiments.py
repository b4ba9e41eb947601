"""The guide's experiments, which set real tosses and rolls beside the exact odds."""

from fractions import Fraction
from typing import NamedTuple

from peluang import coins
from peluang.randomness import Source

STREAK = 3
TOSSES_FOR_STREAKS = 4000
TOSSES_FOR_RUNS = 100
OPTIONS = 5
ROLLS = 6000
FACES = 6


class AfterStreaks(NamedTuple):
    """How many streaks of heads came up, and the share of them that a further head followed."""

    streaks: int
    share_of_heads: Fraction


class Runs(NamedTuple):
    """Tosses cut into runs of one side. `chance` is that of a run as long as the one at `longest_at`."""

    runs: list[list[bool]]
    longest_at: int
    chance: Fraction


def after_streaks(source: Source, tosses: int = TOSSES_FOR_STREAKS) -> AfterStreaks:
    """What came straight after three heads in a row."""
    following = coins.after_heads(coins.toss(tosses, source), STREAK)
    if not following:
        return AfterStreaks(0, Fraction(0))
    return AfterStreaks(len(following), Fraction(following.count(True), len(following)))


def longest_run(source: Source, tosses: int = TOSSES_FOR_RUNS) -> Runs:
    """The runs in some tosses, with the first of the longest pointed out."""
    runs = coins.runs(coins.toss(tosses, source))
    lengths = [len(run) for run in runs]
    longest = max(lengths)
    return Runs(runs, lengths.index(longest), coins.run_chance(tosses, longest))


def pick_an_option(source: Source) -> int:
    """One of five options, counted from 1."""
    return 1 + source.below(OPTIONS)


def face_counts(source: Source, rolls: int = ROLLS) -> dict[int, int]:
    """How often each face of a die came up."""
    counts = dict.fromkeys(range(1, FACES + 1), 0)
    for _ in range(rolls):
        counts[1 + source.below(FACES)] += 1
    return counts
