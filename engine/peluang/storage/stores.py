"""What the site's storage looks like to the code that keeps things in it. Tests hand in their own."""

from typing import NamedTuple, Protocol

from peluang.storage.signals import Signal


class UnavailableError(Exception):
    """The store would not read or write: it is blocked or full."""


class TextStore(Protocol):
    """Small texts by key, read and written at once."""

    def read(self, key: str) -> str | None:
        """The text under this key, if there is one."""

    def write(self, key: str, text: str) -> None:
        """Store the text under this key."""

    def remove(self, key: str) -> None:
        """Remove the key and its text."""

    def read_all(self, kind: str) -> dict[str, str]:
        """The texts whose keys start with `kind`, by the rest of their key."""

    def set_aside(self, key: str, text: str) -> str:
        """Keep an unreadable text under a key of its own, and return that key in full."""


class Stored(NamedTuple):
    """A record's text, how many times it has been written, and its label if it has one."""

    revision: int
    text: str
    label: str = ""


class RecordStore(Protocol):
    """Records that several tabs share. A write can tell that another tab got there first."""

    changed_elsewhere: Signal

    async def read_all(self) -> dict[str, Stored]:
        """Every record, by its key."""

    async def write(self, key: str, record: Stored) -> bool:
        """Store the record over the revision before it. False, and nothing written, if another is stored."""

    async def delete(self, key: str, revision: int) -> None:
        """Remove the record, if it is still of this revision."""


class Lock(Protocol):
    """Lets one tab at a time change something."""

    async def acquire(self) -> bool:
        """Take the lock without waiting for it. False if another tab holds it."""

    def release(self) -> None:
        """Let other tabs have it."""
