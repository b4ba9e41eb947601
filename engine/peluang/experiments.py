"""Experiments, which set real tosses and rolls beside the exact odds."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from peluang import coins
from peluang.dice.distribution import Odds
from peluang.randomness import Source
from peluang.slicing.work import Work

BATCHES = (10, 100, 1000, 10_000)
MAX_DICE_IN_A_BATCH = 200_000
STREAK = 3
TOSSES_FOR_STREAKS = 4000
TOSSES_FOR_RUNS = 100
OPTIONS = 5
ROLLS = 6000
FACES = 6
# An outcome is too rare to show when the likeliest is this many times as likely, unless it has come up.
_TOO_RARE = 10_000


class Tally:
    """How often each outcome has come up. `exact` is None where counting the odds would take too long."""

    def __init__(self, exact: Odds | None, counts: Mapping[int, int]) -> None:
        self.exact = exact
        self.counts = Counter(counts)
        self.throws = self.counts.total()

    def outcomes(self) -> list[int]:
        """The outcomes that have come up or well might, from low to high."""
        shown = set(self.counts)
        if self.exact:
            too_rare = max(self.exact.weights.values()) // _TOO_RARE
            shown |= {outcome for outcome, weight in self.exact.weights.items() if weight > too_rare}
        return sorted(shown)

    def share(self, outcome: int) -> float:
        """The part of the throws that gave this outcome."""
        return self.counts[outcome] / self.throws if self.throws else 0

    def chance(self, outcome: int) -> float:
        """The exact chance of this outcome, as near as a chart needs it."""
        return self.exact.weights[outcome] / self.exact.ways if self.exact else 0

    def mean(self) -> Fraction:
        """The mean of the outcomes. There must be some."""
        return Fraction(sum(outcome * times for outcome, times in self.counts.items()), self.throws)


def throwing(throw: Callable[[Source], int], times: int, source: Source) -> Work[Counter[int]]:
    """How often each outcome comes up in so many throws."""
    counts: Counter[int] = Counter()
    for _ in range(times):
        counts[throw(source)] += 1
        yield
    return counts


class Runs(NamedTuple):
    """Tosses cut into runs of one side. `chance` is that of a run as long as the one at `longest_at`."""

    runs: list[list[bool]]
    longest_at: int
    chance: Fraction


def after_streaks(source: Source, tosses: int = TOSSES_FOR_STREAKS) -> Tally:
    """What came straight after three heads in a row: 1 for heads, and 0 for tails."""
    followers = coins.after_heads(coins.toss(tosses, source), STREAK)
    return Tally(coins.heads_odds(1), Counter(map(int, followers)))


def longest_run(source: Source, tosses: int = TOSSES_FOR_RUNS) -> Runs:
    """The runs in some tosses, with the first of the longest pointed out."""
    runs = coins.runs(coins.toss(tosses, source))
    lengths = [len(run) for run in runs]
    longest = max(lengths)
    return Runs(runs, lengths.index(longest), coins.run_chance(tosses, longest))


def pick_an_option(source: Source) -> int:
    """One of five options, counted from 1."""
    return 1 + source.below(OPTIONS)


def face_counts(source: Source, rolls: int = ROLLS) -> Tally:
    """How often each face of a die came up."""
    counts = Counter(1 + source.below(FACES) for _ in range(rolls))
    return Tally(Odds(dict.fromkeys(range(1, FACES + 1), 1)), counts)
