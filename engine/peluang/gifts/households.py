"""Drawing so that nobody gives within their household, with every such outcome equally likely.

The households come in one at a time. Each time, some of the newcomers give to earlier people who still lack a
giver, some get from earlier people who still lack a receiver, and the rest wait. As many wait to give as wait
to get, so that one number is all that the counting needs.
"""

from math import comb, perm
from typing import NamedTuple

from peluang.gifts.puzzle import Receivers
from peluang.randomness import Source, weighted
from peluang.slicing.work import Work


class Choice(NamedTuple):
    """How many of a household give to earlier people, how many get from them, and how many then wait."""

    giving: int
    getting: int
    waiting: int


class Households:
    """`ways[at][waiting]` is the number of ways to finish, before the household at that place comes in."""

    def __init__(self, households: list[list[int]]) -> None:
        self.households = households
        self.size = sum(map(len, households))
        self.ways: list[dict[int, int]] = [{} for _household in households] + [{0: 1}]
        self._weighed: dict[tuple[int, int], tuple[list[Choice], list[int]]] = {}

    def count(self) -> Work[None]:
        """Fill in `ways`, from the last household back to the first."""
        earlier = self.size
        for at in reversed(range(len(self.households))):
            earlier -= len(self.households[at])
            for waiting in range(min(earlier, self.size - earlier) + 1):
                if total := sum(self._choices(at, waiting)[1]):
                    self.ways[at][waiting] = total
                yield

    def _choices(self, at: int, waiting: int) -> tuple[list[Choice], list[int]]:
        """Each choice that can be finished, and in how many ways."""
        size = len(self.households[at])
        most = min(size, waiting)
        pairings = [comb(size, count) * perm(waiting, count) for count in range(most + 1)]
        choices, weights = [], []
        for later_waiting, later_ways in self.ways[at + 1].items():
            paired = waiting + size - later_waiting
            for giving in range(max(0, paired - most), min(most, paired) + 1):
                choices.append(Choice(giving, paired - giving, later_waiting))
                weights.append(pairings[giving] * pairings[paired - giving] * later_ways)
        return choices, weights

    def draw(self, source: Source) -> Work[Receivers]:
        """One outcome. The counting must have been done."""
        receivers = [0] * self.size
        to_give: list[int] = []
        to_get: list[int] = []
        for at, household in enumerate(self.households):
            state = (at, len(to_give))
            if state not in self._weighed:
                self._weighed[state] = self._choices(*state)
            choices, weights = self._weighed[state]
            choice = choices[weighted(weights, source)] if len(choices) > 1 else choices[0]
            new_givers, new_receivers = list(household), list(household)
            for givers, getters, count in (
                (new_givers, to_get, choice.giving),
                (to_give, new_receivers, choice.getting),
            ):
                for _pair in range(count):
                    receivers[givers.pop(source.below(len(givers)))] = getters.pop(source.below(len(getters)))
            to_give += new_givers
            to_get += new_receivers
            yield
        return receivers
