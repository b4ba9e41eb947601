"""What a kind of kept thing declares about itself, and what is known about each thing of it."""

import json
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang.storage import lineage, records
from peluang.storage.lineage import Lineage

Value = TypeVar("Value")

DAYS_IN_THE_BIN = 30
MILLISECONDS_A_DAY = 86_400_000
LABEL_VERSION = 1
_TIMES = (0, 2**43)  # Until the year 2248.


class Kind(Generic[Value]):
    """Each kind, such as the league, is a subclass. `name` is what a backup calls it."""

    name: str
    # False if a key cannot be chosen freely, so that two versions of one thing cannot both be kept.
    can_keep_both = True

    def loads(self, text: str) -> Work[Value]:
        """The thing in a stored text of any released version."""
        raise NotImplementedError

    def dumps(self, thing: Value) -> str:
        """The thing in today's version."""
        raise NotImplementedError

    def title(self, thing: Value) -> str:
        """What the user calls it."""
        raise NotImplementedError

    def retitled(self, thing: Value, title: str) -> Value:
        """The thing under another title, if `can_keep_both`."""
        raise NotImplementedError

    def key(self, thing: Value) -> str | None:
        """The key that follows from the thing itself, such as a roll's name. None, if any will do."""
        return None

    def date(self, thing: Value) -> str:
        """The last date that the thing itself tells of, as 2026-08-03, or ""."""
        return ""

    def essence(self, thing: Value) -> object:
        """All that matters when two copies are compared."""
        return thing

    def has_led_to(self, earlier: Value, later: Value) -> bool:
        """Whether one is an earlier version of the other, going by content. For copies with no lineage."""
        return False


class Label(NamedTuple):
    """What is stored beside a thing. Times are in milliseconds since 1970, and 0 for none."""

    lineage: Lineage
    changed: int = 0
    deleted: int = 0

    def dumps(self, **more: object) -> str:
        """The label as it is stored."""
        return json.dumps({"version": LABEL_VERSION, **self._asdict(), **more}, separators=(",", ":"))

    def has_expired(self, now: int) -> bool:
        """Whether the thing has been in the bin for its whole time."""
        return 0 < self.deleted < now - DAYS_IN_THE_BIN * MILLISECONDS_A_DAY


def read_label(record: object) -> Label:
    """The label in a parsed record."""
    changed = records.field(record, "changed", int, _TIMES)
    return Label(lineage.read(record), changed, records.field(record, "deleted", int, _TIMES))


def label_of(text: str, stored_label: str) -> Label:
    """The label of a stored text. One that has none, or none that can be read, is known by its text."""
    try:
        return read_label(records.load(stored_label, LABEL_VERSION))
    except InputError:
        return Label(lineage.of_text(text))


class Kept(NamedTuple, Generic[Value]):
    """A thing, with its key and its label."""

    key: str
    thing: Value
    label: Label


class Unread(NamedTuple):
    """A record that is damaged, or comes from a newer version. It is left as it is."""

    key: str
    text: str


class Keeper(Protocol):
    """The one owner of a kind's records, as backing up, restoring and the bin see it."""

    @property
    def is_reading(self) -> bool:
        """Whether the store is still being read."""

    @property
    def is_unreachable(self) -> bool:
        """Whether the store would not be read, so that things may be missing."""

    @property
    def unread(self) -> Sequence[Unread]:
        """The records that could not be read."""

    def kept(self) -> list[Kept[Any]]:
        """Every thing, those in the bin too, with changes that the store has yet to take."""

    def text_of(self, key: str) -> str:
        """The thing as it is stored, or would be."""

    def is_stored(self, key: str) -> bool:
        """Whether the store holds this thing as it now stands."""

    async def load(self) -> None:
        """Take in what is stored."""

    async def put(self, kept: Kept[Any], over: Kept[Any] | None) -> bool:
        """Store a thing in place of `over`. False if that is no longer what the key holds.

        If the store fails, this raises `UnavailableError`, and nothing has changed.
        """

    async def delete(self, key: str) -> object:
        """Move a thing to the bin."""

    async def remove_for_good(self, key: str) -> None:
        """Remove a thing that is in the bin."""
