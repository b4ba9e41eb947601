"""The tallies of a visit, and the batch that is being thrown."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from peluang import InputError
from peluang.dice.distribution import Odds
from peluang.experiments import BATCHES, Tally
from peluang.randomness import Source

Counts = Mapping[int, int]


class Subject(NamedTuple):
    """What is thrown. Each `key` has a tally of its own. `throw` gives one outcome, of so many `dice`."""

    key: Hashable
    exact: Odds | None
    throw: Callable[[Source], int]
    dice: int


class Batch(NamedTuple):
    """Throws that were asked for and are not yet counted. The chart grows by `each_frame` of them."""

    subject: Subject
    left: int
    each_frame: int


class Experiments(NamedTuple):
    counts: Mapping[Hashable, Counts] = {}
    batch: Batch | None = None
    last_times: int = BATCHES[0]

    def tally(self, subject: Subject) -> Tally:
        """What has come up for this subject."""
        return Tally(subject.exact, self.counts.get(subject.key, {}))

    def plus(self, key: Hashable, more: Counts) -> "Experiments":
        """With these throws counted too."""
        counts = Counter(self.counts.get(key, {})) + Counter(more)
        return self._replace(counts={**self.counts, key: counts})


class Throw(NamedTuple):
    """Throw so many times. With 0, as many as last time."""

    times: int = 0


class NextFrame(NamedTuple):
    pass


class Thrown(NamedTuple):
    counts: Counts


class ThrowingFailed(NamedTuple):
    error: InputError


class Reset(NamedTuple):
    pass


class Restore(NamedTuple):
    """Undo a reset. What has been thrown since stays."""

    key: Hashable
    counts: Counts


# The messages that a tool passes on. It answers `Export` itself, since it knows the words.
ExperimentMessage = Throw | NextFrame | Thrown | ThrowingFailed | Reset | Restore


class Export(NamedTuple):
    pass
