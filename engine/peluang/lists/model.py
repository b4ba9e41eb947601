"""A list: its lines, how they are read, and the marks on its people."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.names import lines as pasted_lines
from peluang.names import reading as reader
from peluang.names.model import MAX_ENTRIES, MAX_NAMES, Choices, Line, Person, Reading
from peluang.slicing.work import Work, finish
from peluang.storage.keeping import new_key

Groups = tuple[tuple[str, ...], ...]


class Plan(NamedTuple):
    """How Teams splits the list. `mode` is "teams", "size" or "order", or "" until it is chosen.

    `mix` and `balance` are column keys, and `titles` are the teams' names or topics.
    """

    mode: str = ""
    amount: int = 2
    mix: str = ""
    balance: str = ""
    new_partners: bool = True
    apart: Groups = ()
    together: Groups = ()
    titles: tuple[str, ...] = ()


class Split(NamedTuple):
    """Teams of people's ids. A random order is one team. `date` is the day that it was made or used."""

    id: str
    date: str
    teams: Groups
    is_order: bool = False
    is_even: bool = True
    is_adjusted: bool = False


class NameList(NamedTuple):
    """People are known by their ids, which come from their lines.

    `absent` has the date of each absence. `removed` has the wheel's winners in drawn order, in the groups
    that left together. `used` is when the list was last opened, in seconds since 1970. `split` is the last
    result of Teams, and `history` has those that were used, oldest first. The last few that were taken out
    of it are `forgotten`, and can be brought back.
    """

    title: str = ""
    lines: tuple[Line, ...] = ()
    choices: Choices = Choices()
    absent: Mapping[str, str] = {}
    captains: frozenset[str] = frozenset()
    removed: Groups = ()
    used: int = 0
    plan: Plan = Plan()
    split: Split | None = None
    history: tuple[Split, ...] = ()
    forgotten: tuple[Split, ...] = ()

    @property
    def text(self) -> str:
        """The lines, as the field shows them."""
        return "\n".join(line.text for line in self.lines)

    @property
    def reading(self) -> Reading:
        """What the lines say."""
        return read(self.lines, self.choices)

    @property
    def people(self) -> list[Person]:
        """Everyone on the list."""
        return self.reading.people

    @property
    def present(self) -> list[Person]:
        """Those who are not marked absent."""
        return [person for person in self.people if person.id not in self.absent]

    @property
    def winners(self) -> list[Person]:
        """Those who were removed from the wheel, in drawn order."""
        by_id = {person.id: person for person in self.people}
        return [by_id[each] for group in self.removed for each in group if each in by_id]

    @property
    def still_in(self) -> list[Person]:
        """Those who are here, and have not been removed from the wheel."""
        gone = {each for group in self.removed for each in group}
        return [person for person in self.present if person.id not in gone]

    def has_led_to(self, later: "NameList") -> bool:
        """Whether `later` is this list, used since, with all its lines and all its earlier teams."""
        has_all = set(self.lines) <= set(later.lines) and set(self.history) <= set(later.history)
        return has_all and later.title == self.title and later.used >= self.used

    def absent_before(self, today: str) -> list[Person]:
        """Those who were marked absent on an earlier day."""
        return [person for person in self.people if self.absent.get(person.id, today) < today]


def lines_of(text: str) -> tuple[Line, ...]:
    """The text's lines, each with a new id."""
    return finish(making_lines(text, MAX_NAMES))


def making_lines(text: str, most_names: int) -> Work[tuple[Line, ...]]:
    """Like `lines_of`, a line at a time."""
    prefix = new_key()[-7:]
    texts = yield from pasted_lines.splitting(text, most_names)
    return tuple(Line(f"{prefix}{at:x}", line) for at, line in enumerate(texts))


_REMEMBERED_READINGS = 5
_readings: list[tuple[tuple[Line, ...], Choices, Reading]] = []


def read(lines: tuple[Line, ...], choices: Choices) -> Reading:
    """The reading of these lines. The last few are remembered, since a mark changes neither argument."""
    return finish(reading(lines, choices))


def reading(lines: tuple[Line, ...], choices: Choices) -> Work[Reading]:
    """Like `read`, a line at a time. Doing this first makes a long list quick to show."""
    for known_lines, known_choices, known in _readings:
        if known_lines == lines and known_choices == choices:
            return known
    found = yield from reader.reading(lines, choices, MAX_ENTRIES)
    _readings.insert(0, (lines, choices, found))
    del _readings[_REMEMBERED_READINGS:]
    return found
