"""People, and the columns that describe them."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

MAX_NAMES = 1000
MAX_ENTRIES = 10_000  # A list can be this long, but only a prize draw takes more than `MAX_NAMES`.
MAX_NAME_LENGTH = 200
# The key of the cell with a note that was taken off a name. It has no column.
NOTE = "#note"


class Role(Enum):
    """What a column is for. An `OTHER` column is kept, to mix or balance by."""

    NAME = "name"
    WEIGHT = "weight"
    TICKET = "ticket"
    OTHER = "other"


class Column(NamedTuple):
    """`key` is the heading in comparable form, or a position such as "#2" where there is none."""

    key: str
    heading: str
    example: str
    role: Role


class Person(NamedTuple):
    """`written` is the name with any `*3` after it. `weight` is unchecked text: not every tool weighs."""

    id: str
    name: str
    written: str
    weight: str = "1"
    ticket: str = ""
    cells: Mapping[str, str] = {}

    @property
    def label(self) -> str:
        """The name as results show it, with the ticket number beside it."""
        return f"{self.name} · {self.ticket}" if self.ticket else self.name


class Entry(NamedTuple):
    """A name in a draw, and how many chances it has."""

    name: str
    weight: int = 1
