"""A backup that is being made, and the messages that a tool passes on for it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from peluang_site.loop.kinds import KeptKind

Way = Literal["download", "share", "copy"]


class Making(NamedTuple):
    """A backup has been asked for. If any kinds are `missing`, the user is asked what to do."""

    way: Way
    missing: tuple[KeptKind[Any], ...] = ()


class Backups(NamedTuple):
    """`last_date` is when a whole backup was last handed over on this device, or ""."""

    making: Making | None = None
    last_date: str = ""


class MakeBackup(NamedTuple):
    way: Way


class Lacking(NamedTuple):
    """These kinds could not be read, or not yet."""

    kinds: tuple[KeptKind[Any], ...]


class Gathered(NamedTuple):
    """Every store has been read."""


class GoOnWithout(NamedTuple):
    pass


class CancelBackup(NamedTuple):
    pass


class Written(NamedTuple):
    """The file's text. It is None if there is nothing to back up."""

    text: str | None
    is_whole: bool


class DateRead(NamedTuple):
    texts: Mapping[str, str]


BackupMessage = MakeBackup | Lacking | Gathered | GoOnWithout | CancelBackup | Written | DateRead
