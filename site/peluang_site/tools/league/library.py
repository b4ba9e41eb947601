"""This browser's leagues. They outlive the page, so a save goes on when the visitor moves away."""

import asyncio
import time
from collections import deque

from peluang import InputError, slices
from peluang.league import formats
from peluang.league.model import League
from peluang.randomness import SYSTEM
from peluang.signals import Signal
from peluang.stores import RecordStore, Stored, UnavailableError
from peluang_site.views.language import _

UNDO_STEPS = 200


def _new_key() -> str:
    """A key for a new league. Keys sort by age."""
    milliseconds = time.time_ns() // 10**6
    return f"{milliseconds:x}{SYSTEM.below(16**4):04x}"


class OpenLeague:
    """One league, with the revision that it was read at and its earlier states for Undo."""

    def __init__(self, key: str, league: League, revision: int = 0) -> None:
        self.key = key
        self.league = league
        self.revision = revision
        self.stored = league if revision else None
        self.earlier: deque[League] = deque(maxlen=UNDO_STEPS)
        self.last_typed_in = ""

    @property
    def is_saved(self) -> bool:
        """Whether the store holds the league as it now stands."""
        return self.stored is self.league


class Library:
    """Every league in a store. Changes show at once, and reach the store at `save`."""

    def __init__(self, store: RecordStore) -> None:
        self.leagues: dict[str, OpenLeague] = {}
        self.unread: list[str] = []
        self.failing = False
        self.collided = False
        self.edited = Signal()
        self.save_ended = Signal()
        self.changed_elsewhere = Signal()
        self._store = store
        self._turn = asyncio.Lock()

    @property
    def is_saved(self) -> bool:
        """Whether the store holds every league as it now stands."""
        return all(held.is_saved for held in self.leagues.values())

    async def load(self) -> bool:
        """Take in what is stored, and say whether that changed anything. Unsaved changes are left alone."""
        async with self._turn:
            try:
                records = await self._store.read_all()
            except UnavailableError:
                self.failing = True
                return False
            changed = False
            for key, held in list(self.leagues.items()):
                if key not in records and held.is_saved:
                    del self.leagues[key]
                    changed = True
            self.unread = []
            for key, record in records.items():
                if await self._take_in(key, record):
                    changed = True
            return changed

    async def _take_in(self, key: str, record: Stored) -> bool:
        held = self.leagues.get(key)
        if held and held.revision == record.revision:
            return False
        try:
            league = await slices.finish(formats.loads(record.text))
        except InputError:
            self.unread.append(record.text)
            return False
        if held and not held.is_saved:
            return False
        self.leagues[key] = OpenLeague(key, league, record.revision)
        return True

    async def follow_other_tab(self) -> None:
        """Load again, and tell the listeners if anything is different."""
        if await self.load():
            self.changed_elsewhere.send()

    def add(self, league: League) -> OpenLeague:
        """Add a league under a new key."""
        held = OpenLeague(_new_key(), league)
        self.leagues[held.key] = held
        self.edited.send()
        return held

    def change(self, held: OpenLeague, league: League, typed_in: str = "") -> None:
        """Make this the league. Changes typed into one field, one after another, are undone together."""
        if league == held.league:
            return
        if not typed_in or typed_in != held.last_typed_in:
            held.earlier.append(held.league)
        held.league = league
        held.last_typed_in = typed_in
        self.edited.send()

    def undo(self, held: OpenLeague) -> None:
        """Go back one change."""
        held.league = held.earlier.pop()
        held.last_typed_in = ""
        self.edited.send()

    async def delete(self, held: OpenLeague) -> None:
        """Remove the league for good. It stays if the store fails."""
        async with self._turn:
            try:
                if held.revision:
                    await self._store.delete(held.key)
            except UnavailableError:
                self.failing = True
                return
            self.leagues.pop(held.key, None)

    async def save(self) -> None:
        """Write every league that has changed."""
        made_a_copy = False
        async with self._turn:
            try:
                for held in list(self.leagues.values()):
                    while not held.is_saved and not await self._write(held):
                        self._go_on_as_a_copy(held)
                        made_a_copy = True
                self.failing = False
            except UnavailableError:
                self.failing = True
        self.save_ended.send()
        if made_a_copy:
            await self.follow_other_tab()

    async def _write(self, held: OpenLeague) -> bool:
        """Write the league. False if another tab has written it since we read it."""
        league = held.league  # It may change again while we wait.
        if not await self._store.write(held.key, held.revision, formats.dumps(league)):
            return False
        held.revision += 1
        held.stored = league
        return True

    def _go_on_as_a_copy(self, held: OpenLeague) -> None:
        """Leave the key to the other tab's version, and take a new one."""
        del self.leagues[held.key]
        held.key = _new_key()
        held.revision = 0
        held.league = held.league._replace(name=_("{name} (copy)", name=held.league.name))
        self.leagues[held.key] = held
        self.collided = True
