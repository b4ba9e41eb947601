"""A good split of many people, by a tabu search over swaps.

Each step takes someone who is badly placed, and makes their best swap even if it is no gain. Neither of the
two may move again for a few steps, so the search does not just step back.
"""

from peluang.randomness import Source
from peluang.slicing.work import Work
from peluang.teams import costs, scored_split
from peluang.teams.meetings import Meetings
from peluang.teams.problem import Problem, Teams
from peluang.teams.scored_split import ScoredSplit

STEPS = 8000
# Once only the averages are left to improve, the search ends after this many steps without a gain.
PATIENCE = 1000
# With more people than this, a step looks at only this many partners.
MOST_PARTNERS = 48
LONGEST_REST = 3
# One small loss in this many is accepted.
LOSSES_TO_ONE_TAKEN = 12


class _Stream:
    """Quick choices for one search, from a seed that the real source gives: Knuth's 64-bit generator."""

    def __init__(self, source: Source) -> None:
        self._state = source.below(2**64)

    def below(self, n: int, /) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 32) % n


def search(problem: Problem, met: Meetings, source: Source) -> Work[Teams]:
    """The best split seen within the steps. It may still break a rule."""
    ties = yield from scored_split.ties_of(problem, met)
    split = ScoredSplit(problem, ties, _dealt(problem))
    yield from split.add_up()
    stream = _Stream(source)
    best, best_cost = list(split.team_of), split.cost
    last_step = STEPS
    rests_until = [0] * len(problem.names)
    for step in range(STEPS):
        person = _someone_troubled(split, stream)
        if person is None or step > last_step:
            break
        partner, change = _best_partner(split, person, stream, rests_until, step)
        if partner is not None and _is_worth_trying(split, change, stream):
            split.swap(person, partner)
            rests_until[person] = rests_until[partner] = step + 2 + stream.below(LONGEST_REST)
            if split.cost < best_cost:
                best, best_cost = list(split.team_of), split.cost
                last_step = step + PATIENCE if split.pair_and_kind_cost == 0 else STEPS
        yield
    teams: Teams = [[] for _size in problem.sizes]
    for person, team in enumerate(best):
        teams[team].append(person)
    return teams


def _dealt(problem: Problem) -> Teams:
    """A first split: dealt like cards, one kind after another, which spreads each of those kinds."""
    by_kind = [person for kind in problem.mixed or problem.captains for person in kind.people]
    order = list(dict.fromkeys([*by_kind, *range(len(problem.names))]))
    count = len(problem.sizes)
    return [order[team::count] for team in range(count)]


def _someone_troubled(split: ScoredSplit, stream: _Stream) -> int | None:
    people = len(split.team_of)
    start = stream.below(people)
    for offset in range(people):
        person = (start + offset) % people
        if split.is_troubled(person):
            return person
    return None


def _best_partner(
    split: ScoredSplit, person: int, stream: _Stream, rests_until: list[int], step: int
) -> tuple[int | None, float]:
    """Whom this person would best swap with, and what that adds to the cost."""
    people = len(split.team_of)
    start = stream.below(people)
    best, best_change = None, float("inf")
    for offset in range(min(people, MOST_PARTNERS)):
        other = (start + offset) % people
        if rests_until[other] > step or split.team_of[other] == split.team_of[person]:
            continue
        change = split.change_if_swapped(person, other)
        if change < best_change:
            best, best_change = other, change
    return best, best_change


def _is_worth_trying(split: ScoredSplit, change: float, stream: _Stream) -> bool:
    """A gain always is.

    A loss is now and then, to leave a dead end, but never one that gives up the rules.
    """
    if change <= 0:
        return True
    if not split.keeps_the_rules:
        return change < costs.BROKEN_RULE / 2 or stream.below(4) == 0
    return change <= 2 * costs.REPEAT and stream.below(LOSSES_TO_ONE_TAKEN) == 0
