"""What outlasts a move to another tool, or a change of language. A reload starts a new visit."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from peluang.randomness import Source
from peluang.storage.keeping import Collection
from peluang.storage.stores import Lock, RecordStore, TextStore

Made = TypeVar("Made")
Job = Coroutine[object, None, None]

SECONDS_AFTER_A_WAIT = 1


class World(NamedTuple):
    """All that an update may know besides its model: the source of chance, and when its message came.

    `time` is local, as 2026-08-03T20:15, and `milliseconds` are counted from 1970.
    """

    source: Source
    time: str
    milliseconds: int
    reduces_motion: bool
    has_waited: bool = False

    @property
    def today(self) -> str:
        """The local date, as 2026-08-03."""
        return self.time[:10]

    def new_key(self) -> str:
        """A key that no other tab will make. Keys sort by age."""
        return f"{self.milliseconds:x}{self.source.below(16**6):06x}"

    def motion(self, seconds: float) -> float:
        """How long an animation of this length takes: no time, for a visitor who asks for reduced motion."""
        return 0 if self.reduces_motion else seconds

    def head_start(self, seconds: float) -> float:
        """How much of such an animation to skip, since the stage has been moving while Python loaded."""
        return max(0, seconds - SECONDS_AFTER_A_WAIT) if self.has_waited else 0


class Browser(Protocol):
    """What effects need from the browser, whichever page is open. Tests hand in their own."""

    device: TextStore  # localStorage
    tab: TextStore  # sessionStorage. Each embed on a page has a part of its own.
    is_embedded: bool

    def world(self) -> World:
        """The world as it is now."""

    def milliseconds(self) -> int:
        """The time, in milliseconds since 1970."""

    def database(self, name: str) -> RecordStore:
        """The IndexedDB store of this name."""

    def lock(self, name: str) -> Lock:
        """A lock that one tab holds at a time."""

    def guard(self, collection: Collection[Any]) -> None:
        """Ask before the tab closes on unsaved changes, and read the store again when the tab wakes."""

    async def load_readers(self) -> None:
        """Fetch the pack that reads files, if this visit has not yet."""

    def ask_to_persist(self) -> None:
        """Ask the browser not to erase what is stored."""

    def mark(self, name: str, on: bool) -> None:
        """Set or clear `data-NAME` on the root, where scripts and styles can see it."""

    def spawn(self, job: Job) -> asyncio.Task[None]:
        """Start a job, and report its error if it has one."""

    def toast(self, text: str) -> None:
        """Show a short message for a few seconds."""

    def report(self, error: Exception) -> None:
        """Tell the visitor what went wrong."""


class Visit:
    """Holds one of each long-lived thing, such as a tool's loop or the saved lists."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        # Data sent to a tool that has not opened yet, keyed by the receiving tool's slug.
        self.parcels: dict[str, object] = {}
        self._made: dict[object, object] = {}

    def one(self, make: Callable[["Visit"], Made]) -> Made:
        """Call `make` the first time in a visit, and return that same result from then on."""
        if make not in self._made:
            self._made[make] = make(self)
        return cast(Made, self._made[make])
