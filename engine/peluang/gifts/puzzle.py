"""Who may give to whom, with people as 0, 1, 2 … A set of people is an int, with a bit for each."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from peluang.errors import InputError

LEAST_PEOPLE = 3
MAX_PEOPLE = 200
MOST_NAMED = 12

# Each giver's receiver.
Receivers = list[int]


class Puzzle(NamedTuple):
    """`allowed` has the set that each may give to. Everyone is in one of the `households`, if only alone."""

    names: Sequence[str]
    allowed: list[int]
    households: list[list[int]]
    one_circle: bool

    def allows(self, giver: int, receiver: int) -> bool:
        """Whether the rules let this pair be."""
        return bool(self.allowed[giver] >> receiver & 1)

    def is_solved_by(self, receivers: Receivers) -> bool:
        """Whether these pairs keep every rule."""
        if not all(self.allows(giver, receiver) for giver, receiver in enumerate(receivers)):
            return False
        return not self.one_circle or len(circle_from(0, receivers)) == len(receivers)

    def named(self, people: Iterable[int]) -> str:
        """These people's names, for a message."""
        names = [self.names[person] for person in sorted(people)]
        return ", ".join(names[:MOST_NAMED]) + (
            f", … (+{len(names) - MOST_NAMED})" if names[MOST_NAMED:] else ""
        )


def set_of(people: Iterable[int]) -> int:
    """The set of these people."""
    return sum(1 << person for person in set(people))


def members(people: int) -> Iterator[int]:
    """Those in a set, in order."""
    while people:
        lowest = people & -people
        yield lowest.bit_length() - 1
        people -= lowest


def circle_from(first: int, receivers: Receivers) -> list[int]:
    """The people through whom gifts pass from this one, until they come back."""
    circle = [first]
    while receivers[circle[-1]] != first:
        circle.append(receivers[circle[-1]])
    return circle


def check_names(names: Sequence[str]) -> None:
    """Refuse too few or too many people, and two of one name."""
    if not LEAST_PEOPLE <= len(names) <= MAX_PEOPLE:
        raise InputError(
            "A gift exchange takes 3 to {limit} people, not {count}.", limit=MAX_PEOPLE, count=len(names)
        )
    for at, name in enumerate(names):
        if name in names[:at]:
            raise InputError("{name} is listed twice. Add something that tells them apart.", name=name)


def make(
    names: Sequence[str], apart: Sequence[Sequence[int]], never: Iterable[tuple[int, int]], one_circle: bool
) -> Puzzle:
    """The puzzle of these rules. Someone who is in two groups has the larger as their household."""
    check_names(names)
    everyone = range(len(names))
    allowed = [(1 << len(names)) - 1 - (1 << person) for person in everyone]
    for group in apart:
        barred = set_of(group)
        for person in group:
            allowed[person] &= ~barred
    for giver, receiver in never:
        allowed[giver] &= ~(1 << receiver)
    households = []
    housed: set[int] = set()
    for group in [*sorted(apart, key=len, reverse=True), *([person] for person in everyone)]:
        if household := sorted(set(group) - housed):
            households.append(household)
            housed.update(household)
    return Puzzle(names, allowed, households, one_circle)
