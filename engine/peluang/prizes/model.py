"""A series: its entries, its prizes and its log."""

from enum import Enum
from typing import NamedTuple

MAX_PRIZES = 200
MAX_QUANTITY = 1000
MAX_EVENTS = 30_000
MAX_TITLE_LENGTH = 60
MAX_SHARES = 100

# What an event's `text` may say.
REDRAW = "redraw"
CLASH = "clash"
NEW_CYCLE = "new cycle"
CATCHES_UP = "catches up"
BY_HAND = "by hand"


class Kind(Enum):
    """What an event in the log says."""

    WON = "won"  # It is `about` the sealed order that it follows, if any. Its `text` may be `REDRAW`.
    NOT_HERE = "not here"  # A winner of the event that it is `about` loses that prize.
    UNDONE = "undone"  # The event that it is `about` no longer counts. Its `text` may be `CLASH`.
    JOINED = "joined"  # With `CATCHES_UP`, they also pay for the cycle's earlier meetings.
    REMOVED = "removed"  # They were entered by mistake.
    BACK = "back"
    SEALED = "sealed"  # `entries` are in the sealed order, and `text` is the seal.
    REVEALED = "revealed"  # `entries` are in the drawn order, and `text` is the receipt.
    ABANDONED = "abandoned"

    # Door prizes
    REPEATS_ALLOWED = "repeats allowed"
    REPEATS_FORBIDDEN = "repeats forbidden"
    LIMITED = "limited"  # Only `entries` can win the prize. They are its `groups`, unless chosen `BY_HAND`.
    UNLIMITED = "unlimited"
    COLLECTED = "collected"  # `number` is the win's place in the draw that it is `about`.
    NOT_COLLECTED = "not collected"

    # Arisan
    STARTED = "started"  # With `NEW_CYCLE`, this meeting is the first of a cycle.
    REOPENED = "reopened"
    CLOSED = "closed"
    DATED = "dated"  # `text` is the meeting's date.
    DUES = "dues"  # `number` is what a share pays, in hundredths.
    PAID = "paid"
    UNPAID = "unpaid"
    PAID_ONLY = "paid only"
    PAID_OR_NOT = "paid or not"
    SITS_OUT = "sits out"  # For one meeting.
    LEFT = "left"
    HAD_TURN = "had turn"  # Before the arisan was kept here.
    RENAMED = "renamed"  # `text` is the new name.
    SHARES = "shares"  # `number` is how many they have now, or all cycle with `CATCHES_UP`.


class Event(NamedTuple):
    """`time` is local, as 2026-08-03T20:15. `prize` is a prize's id, and `entries` are entries' ids."""

    id: str
    time: str
    kind: Kind
    prize: str = ""
    entries: tuple[int, ...] = ()
    about: str = ""
    text: str = ""
    number: int = 0
    groups: tuple[int, ...] = ()

    @property
    def day(self) -> str:
        """Its date, as 2026-08-03."""
        return self.time[:10]


class Group(NamedTuple):
    """The entries that have one value in a column of the list, such as "Staff" under "Status"."""

    column: str
    value: str
    entries: tuple[int, ...]


class Prize(NamedTuple):
    """A meeting of an arisan is a prize with no name. A `batch` is drawn many at a press."""

    id: str
    name: str
    quantity: int = 1
    batch: bool = False


class Series(NamedTuple):
    """Entries are only ever added, so an entry's id is its place in `names` and `weights`.

    In an arisan, a weight is a number of shares, each of which wins once a cycle. Names and weights are as
    they were entered: `Standing` has them with the log's corrections.
    """

    title: str
    is_arisan: bool
    prizes: tuple[Prize, ...]
    names: tuple[str, ...] = ()
    weights: tuple[int, ...] = ()
    log: tuple[Event, ...] = ()
    groups: tuple[Group, ...] = ()

    def prize(self, prize_id: str) -> Prize | None:
        """The prize of this id."""
        return next((prize for prize in self.prizes if prize.id == prize_id), None)

    def event(self, event_id: str) -> Event | None:
        """The event of this id."""
        return next((event for event in reversed(self.log) if event.id == event_id), None)

    def has_led_to(self, later: "Series") -> bool:
        """Whether `later` is this series, gone on. Its title and prizes may differ if its log is longer."""
        if later.log[: len(self.log)] != self.log or later.is_arisan != self.is_arisan:
            return False
        count = len(self.names)
        if (later.names[:count], later.weights[:count]) != (self.names, self.weights):
            return False
        if self.log and len(later.log) > len(self.log):
            return True
        return later.title == self.title and set(self.prizes) <= set(later.prizes)
