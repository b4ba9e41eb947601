"""The wheel: who wins, where it stops, and who has won. Places on it are fractions of a turn."""

import json
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from peluang.errors import InputError
from peluang.names.model import Person
from peluang.randomness import Source, weighted
from peluang.storage import records
from peluang.storage.records import field

MAX_TOTAL_WEIGHT = 100_000
VERSION = 2


def check(weights: Sequence[int]) -> None:
    """Refuse weights that add up to too much."""
    if sum(weights) > MAX_TOTAL_WEIGHT:
        raise InputError(
            "The weights add up to {total}. The limit is {limit}.", total=sum(weights), limit=MAX_TOTAL_WEIGHT
        )


def slices(weights: Sequence[int]) -> list[tuple[Fraction, Fraction]]:
    """Where each slice starts and ends."""
    total = sum(weights)
    return list(pairwise(Fraction(edge, total) for edge in accumulate(weights, initial=0)))


def winners(weights: Sequence[int], count: int, source: Source) -> list[int]:
    """The winners' indexes in drawn order. Each leaves the wheel before the next is drawn."""
    check(weights)
    if count > len(weights):
        raise InputError(
            "You asked for {count} winners, but the list has only {size}.", count=count, size=len(weights)
        )
    weights_left = list(weights)
    drawn = []
    for _ in range(count):
        winner = weighted(weights_left, source)
        drawn.append(winner)
        weights_left[winner] = 0
    return drawn


def resting_place(weights: Sequence[int], winner: int, percent_across: int) -> Fraction:
    """The place that is so far across the winner's slice."""
    start = sum(weights[:winner])
    return (start + Fraction(percent_across, 100) * weights[winner]) / sum(weights)


class Win(NamedTuple):
    """`number` rises with each win. `name` is kept for when the person is no longer on the list."""

    number: int
    person: str
    name: str
    is_put_back: bool = False


class History(NamedTuple):
    """One list's winners, in the order drawn.

    The last spin drew the numbers from `last_spin_from` up to `drawn`, among the `people` of these ids.
    """

    wins: tuple[Win, ...] = ()
    drawn: int = 0
    last_spin_from: int = 0
    percent_across: int = 50
    people: frozenset[str] = frozenset()

    @property
    def counting(self) -> tuple[Win, ...]:
        """The wins of those who were not put back."""
        return tuple(win for win in self.wins if not win.is_put_back)

    @property
    def last_spin(self) -> tuple[Win, ...]:
        """The wins of the last spin that still count."""
        return tuple(win for win in self.counting if win.number >= self.last_spin_from)

    def is_of(self, people: Sequence[Person]) -> bool:
        """Whether these are the list that was spun, however much it has been edited since."""
        return any(person.id in self.people for person in people)

    def put_back(self, people: Collection[str]) -> "History":
        """With the latest win of each of these people no longer counting."""
        latest = {win.person: win for win in self.counting if win.person in people}
        return self.with_wins([win._replace(is_put_back=True) for win in latest.values()])

    def cleared(self, but_for: Collection[str]) -> "History":
        """With no wins but the latest of each of these people."""
        latest = {win.person: win for win in self.counting if win.person in but_for}
        return self._replace(wins=tuple(sorted(latest.values())))

    def with_wins(self, wins: Sequence[Win]) -> "History":
        """With these wins in their places, and every other one as it is."""
        by_number = {win.number: win for win in (*self.wins, *wins)}
        return self._replace(wins=tuple(sorted(by_number.values())))


def spin(
    history: History, people: Sequence[Person], weights: Sequence[int], count: int, source: Source
) -> History:
    """The history with `count` more winners.

    The wheel stops in the middle half of the first one's slice, so that nobody can argue about the edge.
    """
    wins = list(history.wins)
    for number, at in enumerate(winners(weights, count, source), history.drawn):
        wins.append(Win(number, people[at].id, people[at].label))
    percent_across = 25 + source.below(51)
    ids = history.people | {person.id for person in people}
    return History(tuple(wins), history.drawn + count, history.drawn, percent_across, ids)


def dumps(history: History) -> str:
    """The history as JSON."""
    record = {"version": VERSION, **history._asdict(), "people": sorted(history.people)}
    return json.dumps(record, ensure_ascii=False)


def loads(text: str) -> History:
    """The history that `dumps` wrote. Version 1 has only the winners' ids."""
    record = records.load(text, VERSION)
    if record["version"] == 1:
        ids = records.items(record, "ids", str)
        wins = [Win(number, person, "") for number, person in enumerate(ids)]
        return History(tuple(wins), len(ids), len(ids), people=frozenset(ids))
    return History(
        wins=tuple(map(_win, field(record, "wins", list))),
        drawn=field(record, "drawn", int),
        last_spin_from=field(record, "last_spin_from", int),
        percent_across=field(record, "percent_across", int, within=(25, 75)),
        people=frozenset(records.items(record, "people", str)),
    )


def _win(values: object) -> Win:
    record = records.named(values, Win._fields)
    number = field(record, "number", int)
    return Win(
        number, field(record, "person", str), field(record, "name", str), field(record, "is_put_back", bool)
    )
