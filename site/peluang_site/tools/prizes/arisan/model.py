"""The messages that only an arisan has. Its model is that of door prizes."""

from collections.abc import Sequence
from typing import NamedTuple

from peluang.names.model import NOTE, Person
from peluang.prizes import members
from peluang.prizes.book import Meeting
from peluang.prizes.standing import Standing
from peluang_site.views.fields import Fields


def viewed_meeting(standing: Standing, fields: Fields) -> Meeting:
    """The meeting whose dues are shown: the current one, unless another is chosen."""
    return standing.book.by_id.get(fields.text("meeting"), standing.book.current)


def with_note(person: Person) -> str:
    """The name as it was pasted, even if the list has taken a note off it."""
    return f"{person.name} {person.cells.get(NOTE, '')}".strip()


def in_doubt(people: Sequence[Person]) -> list[tuple[Person, int]]:
    """Those whose name has a number that may be their shares, with that number."""
    hinted = [
        (person, members.shares_hinted_by(with_note(person))) for person in people if person.weight == "1"
    ]
    return [(person, shares) for person, shares in hinted if shares]


class OneShareEach(NamedTuple):
    """Answer every open question about shares with 1."""


# Meetings and dues


class ViewMeeting(NamedTuple):
    value: str = ""


class MarkPaid(NamedTuple):
    meeting: str
    entry: int
    has_paid: bool


class MarkAllPaid(NamedTuple):
    meeting: str


class SaveMeeting(NamedTuple):
    """Take the amount and the date from their fields."""

    meeting: str


class Reopen(NamedTuple):
    meeting: str


class RequirePayment(NamedTuple):
    value: str = ""


class CopyNews(NamedTuple):
    meeting: str


class DownloadBook(NamedTuple):
    pass


# Members


class TickInDraw(NamedTuple):
    entry: int
    value: str = ""


class SaveMember(NamedTuple):
    """Take the name and the shares from their fields."""

    entry: int


class HadTurn(NamedTuple):
    entry: int


class Leave(NamedTuple):
    entry: int
