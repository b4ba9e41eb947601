"""An exchange as it is kept: its people, its rules, its pairs, and who has been told."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.gifts import puzzle
from peluang.gifts.puzzle import Puzzle

MAX_TITLE_LENGTH = 60
MAX_BUDGET_LENGTH = 40
MAX_NOTE_LENGTH = 300

# How someone was told.
OPENED = "opened"
SENT = "sent"

Pair = tuple[int, int]


class Details(NamedTuple):
    """What everyone is told. `budget` is as it was typed, and `date` is as 2026-12-24, or empty."""

    title: str = ""
    budget: str = ""
    date: str = ""
    note: str = ""


class Rules(NamedTuple):
    """`avoided` are the pairs of an earlier exchange. They bind as `never` does, but are not shown."""

    apart: tuple[tuple[int, ...], ...] = ()
    never: tuple[Pair, ...] = ()
    avoided: tuple[Pair, ...] = ()
    one_circle: bool = False


class Slip(NamedTuple):
    """A giver's receiver. `code` is random, and a new one means that the giver must be told again."""

    receiver: int
    code: str


class Draw(NamedTuple):
    """`slips` are by giver, for all who take part. `number` counts the draws from 1.

    Those `renewed` have been given a new slip since, because someone left or joined.
    """

    slips: Mapping[int, Slip] = {}
    number: int = 0
    is_even: bool = True
    breaks_a_rule: bool = False
    renewed: tuple[int, ...] = ()


class Telling(NamedTuple):
    """Someone was told the slip of this code."""

    person: int
    code: str
    how: str


class Showing(NamedTuple):
    """All the pairs of the draw of this number were shown."""

    draw: int
    date: str


class Exchange(NamedTuple):
    """People are only ever added, so a person's id is their place in `names`."""

    details: Details
    names: tuple[str, ...]
    rules: Rules = Rules()
    draw: Draw = Draw()
    times_drawn: int = 0
    tellings: tuple[Telling, ...] = ()
    showings: tuple[Showing, ...] = ()

    @property
    def people(self) -> list[int]:
        """Those who take part, in the list's order."""
        return sorted(self.draw.slips)

    @property
    def is_shown(self) -> bool:
        """Whether the pairs of this draw have been shown."""
        return any(showing.draw == self.draw.number for showing in self.showings)

    def puzzle_of(self, people: Sequence[int]) -> Puzzle:
        """The rules for these people, each of whom is then known by their place among them."""
        place = {person: at for at, person in enumerate(people)}
        apart = [[place[person] for person in group if person in place] for group in self.rules.apart]
        barred = self.rules.never + self.rules.avoided
        never = [
            (place[giver], place[receiver])
            for giver, receiver in barred
            if giver in place and receiver in place
        ]
        return puzzle.make([self.names[person] for person in people], apart, never, self.rules.one_circle)


class Told(NamedTuple):
    """What one person has been told of their present slip. With `is_outdated`, they last heard another."""

    times_opened: int = 0
    is_sent: bool = False
    is_outdated: bool = False

    @property
    def knows(self) -> bool:
        """Whether they need no more telling."""
        return (self.is_sent or self.times_opened > 0) and not self.is_outdated


def told(exchange: Exchange) -> dict[int, Told]:
    """What each person has been told."""
    found = dict.fromkeys(exchange.people, Told())
    for person, code, how in exchange.tellings:
        if person not in found:
            continue
        so_far = found[person]
        if code != exchange.draw.slips[person].code:
            found[person] = Told(so_far.times_opened, is_outdated=True)
        else:
            found[person] = Told(so_far.times_opened + (how == OPENED), so_far.is_sent or how == SENT)
    return found
