"""A list: its people, their columns, and the marks on them."""

from collections.abc import Mapping
from typing import NamedTuple

from peluang.names.model import Column, Person
from peluang.seats.model import Seats

Groups = tuple[tuple[str, ...], ...]


class Plan(NamedTuple):
    """How Teams splits the list. `mode` is "teams", "size" or "order", or "" until it is chosen.

    `mix` and `balance` are column keys, and `titles` are the teams' names or topics. A rota has a team
    for each of its `days`, which count from 0 for Monday.
    """

    mode: str = ""
    amount: int = 2
    mix: str = ""
    balance: str = ""
    new_partners: bool = True
    apart: Groups = ()
    together: Groups = ()
    titles: tuple[str, ...] = ()
    days: tuple[int, ...] = ()


class Split(NamedTuple):
    """Teams of people's ids. A random order is one team. `date` is the day that it was made or saved.

    `title` is the name that it is saved under. Its teams have the plan's `titles` until it is saved.
    """

    id: str
    date: str
    teams: Groups
    is_order: bool = False
    is_even: bool = True
    is_adjusted: bool = False
    title: str = ""
    titles: tuple[str, ...] | None = None
    days: tuple[int, ...] = ()


# As a rota's `mix`, it stands for the column of boys and girls, if the list has one.
BY_SEX = "*"


class Rota(NamedTuple):
    """The same four things that a list keeps for Teams, so that new teams never replace the rota."""

    plan: Plan = Plan(mix=BY_SEX, days=(0, 1, 2, 3, 4))
    split: Split | None = None
    history: tuple[Split, ...] = ()
    forgotten: tuple[Split, ...] = ()


class Call(NamedTuple):
    """Someone was called on. Nobody is called twice in one `round`."""

    person: str
    date: str
    round: int


class NameList(NamedTuple):
    """People are known by their ids. `typed` is the text of a list that is plain lines, until it is saved.

    `absent` has the date of each absence. `removed` has the wheel's winners in drawn order, in the groups
    that left together. `used` is when the list was last opened, in seconds since 1970. `split` is the last
    result of Teams, and `history` has those that were saved, oldest first. The last few that were taken out
    of it are `forgotten`, and can be brought back.
    """

    title: str = ""
    people: tuple[Person, ...] = ()
    columns: tuple[Column, ...] = ()
    typed: str | None = None
    absent: Mapping[str, str] = {}
    captains: frozenset[str] = frozenset()
    removed: Groups = ()
    used: int = 0
    plan: Plan = Plan()
    split: Split | None = None
    history: tuple[Split, ...] = ()
    forgotten: tuple[Split, ...] = ()
    rota: Rota = Rota()
    calls: tuple[Call, ...] = ()
    seats: Seats = Seats()

    @property
    def present(self) -> list[Person]:
        """Those who are not marked absent."""
        if not self.absent:
            return list(self.people)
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
        """Whether `later` is this list, used since, with all its people and all its earlier teams."""
        ids = {person.id for person in later.people}
        has_all = all(person.id in ids for person in self.people) and set(self.history) <= set(later.history)
        return has_all and later.title == self.title and later.used >= self.used

    def absent_before(self, today: str) -> list[Person]:
        """Those who were marked absent on an earlier day."""
        return [person for person in self.people if self.absent.get(person.id, today) < today]
