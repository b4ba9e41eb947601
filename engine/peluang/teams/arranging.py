"""Choosing the way to split: an even draw where there are only rules, and a search where there are aims."""

from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, shuffled
from peluang.slicing.work import Work
from peluang.teams import conflicts, meetings, problem, small_search, swap_search
from peluang.teams.drawing import Drawing
from peluang.teams.meetings import Meetings
from peluang.teams.problem import Problem, Teams, Wishes


class Arrangement(NamedTuple):
    """Teams of names, larger first. `is_even` says that every valid split was equally likely."""

    teams: list[list[str]]
    is_even: bool


def arrange(names: list[str], count: int, wishes: Wishes, source: Source) -> Work[Arrangement]:
    """A split that keeps every rule, or an `InputError`."""
    posed = problem.make(names, count, wishes)
    yield from conflicts.check(posed)
    has_met = any(problem.numbered(names, result) for result in wishes.history)
    if not posed.ratings and not has_met:
        teams = yield from Drawing(posed).redraw(source)
        if teams:
            return Arrangement(_named(names, teams), is_even=True)

    # A search prefers some places in the list to others, so it gets the people in a random order.
    names = shuffled(names, source)
    posed = problem.make(names, count, wishes)
    met = yield from meetings.count(names, wishes.history)
    teams = yield from _search(posed, met, source)
    larger_first = sorted(shuffled(teams, source), key=len, reverse=True)
    return Arrangement(_named(names, larger_first), is_even=False)


def _search(posed: Problem, met: Meetings, source: Source) -> Work[Teams]:
    with_rules = {person for group in posed.apart + posed.units for person in group}
    if len(posed.names) <= small_search.MOST_PEOPLE:
        best = yield from small_search.SmallSearch(posed, met).run()
        if not best:
            raise conflicts.impossible(posed, with_rules)
        return best
    teams = yield from swap_search.search(posed, met, source)
    breakers = problem.rule_breakers(posed, teams)
    if breakers or not all(problem.is_spread(spread, teams) for spread in posed.spreads):
        raise InputError(
            "The search gave up before it found a split that keeps the rules for {names}. Try again, or remove a rule.",  # noqa: E501
            names=posed.named(breakers or with_rules or posed.captains[0].people),
        )
    return teams


def _named(names: list[str], teams: Teams) -> list[list[str]]:
    return [[names[person] for person in sorted(team)] for team in teams]
