"""What a split must and should do, with people as the numbers 0, 1, 2 …"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from peluang.errors import InputError

Groups = Sequence[Sequence[str]]
Teams = list[list[int]]


class Wishes(NamedTuple):
    """The rules and aims of a split, by name.

    `shown_as` has the name to use in messages, if it is another.
    """

    captains: Collection[str] = ()
    mix: Mapping[str, object] = {}
    ratings: Mapping[str, float] = {}
    apart: Groups = ()
    together: Groups = ()
    history: Sequence[Groups] = ()
    shown_as: Mapping[str, str] = {}


class Spread(NamedTuple):
    """People of one kind, such as the girls or the captains, of whom each team has `least` to `most`."""

    people: list[int]
    least: int
    most: int


class Problem(NamedTuple):
    """`sizes` has the larger teams first. `units` are the people who must share a team.

    `mixed` holds the kinds of one column, so nobody is in two of them. `ratings` run from 0 to 1.
    """

    names: list[str]
    sizes: list[int]
    mixed: list[Spread]
    captains: list[Spread]
    apart: list[list[int]]
    units: list[list[int]]
    ratings: list[float]

    @property
    def spreads(self) -> list[Spread]:
        """Every kind that is to be spread."""
        return self.mixed + self.captains

    def named(self, people: Collection[int]) -> str:
        """These people's names, for a message."""
        return ", ".join(sorted({self.names[person] for person in people}))


def count_for_size(people: int, size: int) -> int:
    """The fewest teams that keep each to `size` at most."""
    return math.ceil(people / size)


def sizes(people: int, teams: int) -> list[int]:
    """The sizes of the teams, which differ by one at most. The larger come first."""
    size, larger = divmod(people, teams)
    return [size + 1] * larger + [size] * (teams - larger)


def numbered(names: Sequence[str], groups: Groups) -> list[list[int]]:
    """The groups as numbers, without those who are not here. A name stands for all who have it."""
    places: dict[str, list[int]] = {}
    for person, name in enumerate(names):
        places.setdefault(name, []).append(person)
    found = []
    for group in groups:
        people = [person for name in dict.fromkeys(group) for person in places.get(name, [])]
        if len(people) > 1:
            found.append(people)
    return found


def make(names: Sequence[str], count: int, wishes: Wishes) -> Problem:
    """The problem of splitting these names into `count` teams."""
    if not 1 <= count <= len(names):
        raise InputError("{people} people are too few for {teams} teams.", people=len(names), teams=count)
    return Problem(
        names=[wishes.shown_as.get(name, name) for name in names],
        sizes=sizes(len(names), count),
        mixed=_spreads(names, wishes.mix, count),
        captains=_spreads(names, dict.fromkeys(wishes.captains, True), count),
        apart=numbered(names, wishes.apart),
        units=merged(numbered(names, wishes.together)),
        ratings=_scaled(names, wishes.ratings),
    )


def _spreads(names: Sequence[str], kinds: Mapping[str, object], teams: int) -> list[Spread]:
    """A spread for each kind. One person is spread evenly wherever they go, and so is everyone."""
    by_kind: dict[object, list[int]] = {}
    for person, name in enumerate(names):
        if name in kinds:
            by_kind.setdefault(kinds[name], []).append(person)
    return [
        Spread(people, least=len(people) // teams, most=math.ceil(len(people) / teams))
        for people in by_kind.values()
        if 1 < len(people) < len(names)
    ]


def merged(groups: list[list[int]]) -> list[list[int]]:
    """The groups, with any that share a person joined into one."""
    units: list[set[int]] = []
    for group in groups:
        joined = set(group).union(*(unit for unit in units if not unit.isdisjoint(group)))
        units = [unit for unit in units if unit.isdisjoint(joined)] + [joined]
    return [sorted(unit) for unit in units]


def _scaled(names: Sequence[str], ratings: Mapping[str, float]) -> list[float]:
    """Each person's rating as a share of their range. Someone who has none counts as average."""
    known = [ratings[name] for name in names if name in ratings]
    if not all(math.isfinite(rating) for rating in known):
        raise InputError("This number is too large.")
    if len(set(known)) < 2:
        return []
    lowest, highest = min(known), max(known)
    mean = sum(known) / len(known)
    return [(ratings.get(name, mean) - lowest) / (highest - lowest) for name in names]


def rule_breakers(problem: Problem, teams: Teams) -> set[int]:
    """The people of each apart or together rule that these teams break."""
    team_of = {person: at for at, team in enumerate(teams) for person in team}
    breakers: set[int] = set()
    for group in problem.apart:
        counts = Counter(team_of[person] for person in group)
        breakers.update(person for person in group if counts[team_of[person]] > 1)
    for unit in problem.units:
        if len({team_of[person] for person in unit}) > 1:
            breakers.update(unit)
    return breakers


def is_spread(spread: Spread, teams: Teams) -> bool:
    """Whether every team has its share of this kind."""
    kind = set(spread.people)
    return all(spread.least <= len(kind.intersection(team)) <= spread.most for team in teams)
