"""Rules that cannot all hold, found before any time goes into a split."""

from collections import Counter
from typing import NamedTuple

from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang.teams.problem import Problem, merged

MOST_TRIES = 20_000
# Placing recurses once for each group, and a deep stack would kill Pyodide.
MOST_GROUPS = 60


def check(problem: Problem) -> Work[None]:
    """Raise an error that names the people, if the rules are shown to be impossible."""
    for unit in problem.units:
        _check_unit(problem, unit)
    for group in problem.apart:
        if len(group) > len(problem.sizes):
            raise InputError(
                "{names} are to be kept apart, but there are only {count} teams.",
                names=problem.named(group),
                count=len(problem.sizes),
            )
    # One tangle of rules is tried at a time before all together, so that few people are named.
    tangles = [set(tangle) for tangle in merged(problem.apart + problem.units)]
    for people in [*tangles, set().union(*tangles)]:
        if (yield from _Placing(problem, people).is_impossible()):
            raise impossible(problem, people)


def impossible(problem: Problem, people: set[int]) -> InputError:
    """The error for rules that no split can keep."""
    return InputError(
        "No split into {count} teams keeps all the rules for {names}. Remove one, or change the teams.",
        count=len(problem.sizes),
        names=problem.named(people),
    )


def _check_unit(problem: Problem, unit: list[int]) -> None:
    members = set(unit)
    for group in problem.apart:
        both = members.intersection(group)
        if len(both) > 1:
            raise InputError("{names} are to be kept both together and apart.", names=problem.named(both))
    if len(unit) > problem.sizes[0]:
        raise InputError(
            "{names} are to be kept together, but a team has only {size} people.",
            names=problem.named(unit),
            size=problem.sizes[0],
        )
    for spread in problem.spreads:
        alike = members.intersection(spread.people)
        if len(alike) > spread.most:
            raise InputError(
                "{names} are to be kept together, but mixing or the captains allow only {most} of them in a team.",  # noqa: E501
                names=problem.named(alike),
                most=spread.most,
            )


class _Group(NamedTuple):
    """People who go into a team as one. `uses` counts them under each limit that they count against."""

    size: int
    uses: Counter[int]


class _Placing:
    """Tries every way to place some people without passing a team's size, a spread or an apart rule."""

    def __init__(self, problem: Problem, people: set[int]) -> None:
        limited = [(set(spread.people), spread.most) for spread in problem.spreads]
        limited += [(set(group), 1) for group in problem.apart]
        limited = [(kind, most) for kind, most in limited if len(kind & people) > most]
        units = [unit for unit in problem.units if unit[0] in people]
        units += [[person] for person in people.difference(*units)]
        units.sort(key=len, reverse=True)
        self.limits = [most for _kind, most in limited]
        self.groups = []
        for unit in units[:MOST_GROUPS]:
            uses = {at: len(kind.intersection(unit)) for at, (kind, _most) in enumerate(limited)}
            self.groups.append(_Group(len(unit), +Counter(uses)))
        self.room = list(problem.sizes)
        self.used: list[Counter[int]] = [Counter() for _size in problem.sizes]
        self.tries = 0

    def is_impossible(self) -> Work[bool]:
        """True only if every way was tried."""
        return not (yield from self._might_place(0))

    def _might_place(self, at: int) -> Work[bool]:
        if at == len(self.groups) or self.tries > MOST_TRIES:
            return True
        group = self.groups[at]
        tried = []
        for team, used in enumerate(self.used):
            state = self.room[team], +used
            if state in tried or not self._fits(group, team):
                continue
            tried.append(state)  # Another team in the same state would end the same way.
            self.tries += 1
            yield
            self.room[team] -= group.size
            used.update(group.uses)
            if (yield from self._might_place(at + 1)):
                return True
            self.room[team] += group.size
            used.subtract(group.uses)
        return False

    def _fits(self, group: _Group, team: int) -> bool:
        if group.size > self.room[team]:
            return False
        return all(
            self.used[team][limit] + count <= self.limits[limit] for limit, count in group.uses.items()
        )
