"""One copy of each stored thing, changed by small steps.

A step is a function from one version to the next, such as "mark Ani absent". It shows at once, and waits
to be written. If another tab has written meanwhile, the waiting steps are applied again to that tab's
version, so nobody writes back what they read earlier.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from peluang.errors import InputError, Message
from peluang.randomness import SYSTEM
from peluang.slicing import slices
from peluang.slicing.work import Work
from peluang.storage.signals import Signal
from peluang.storage.stores import RecordStore, Stored, UnavailableError

Value = TypeVar("Value")


def new_key() -> str:
    """A key that no other tab will make. Keys sort by age."""
    milliseconds = time.time_ns() // 10**6
    return f"{milliseconds:x}{SYSTEM.below(16**6):06x}"


class _Held(Generic[Value]):
    """`value` is the `stored` record with the `waiting` steps applied."""

    def __init__(self, value: Value, stored: Stored | None) -> None:
        self.value = value
        self.stored = stored
        self.waiting: list[Callable[[Value], Value]] = []

    @property
    def is_saved(self) -> bool:
        return self.stored is not None and not self.waiting


class Collection(Generic[Value]):
    """Every record of one kind. Whoever owns it calls `save` after `edited`, and `load` for another tab."""

    def __init__(
        self, store: RecordStore, loads: Callable[[str], Work[Value]], dumps: Callable[[Value], str]
    ) -> None:
        self.unread: list[str] = []
        self.failing = False
        # Why steps could not be applied to another tab's version. The owner takes these out to tell the user.
        self.refusals: list[Message] = []
        self.edited = Signal()
        self.save_ended = Signal()
        self.changed_elsewhere = Signal()
        self._store = store
        self._loads = loads
        self._dumps = dumps
        self._held: dict[str, _Held[Value]] = {}
        self._turn = asyncio.Lock()

    def get(self, key: str) -> Value | None:
        """The value under this key, with every step so far."""
        held = self._held.get(key)
        return held.value if held else None

    def all(self) -> dict[str, Value]:
        """Every value, by its key."""
        return {key: held.value for key, held in self._held.items()}

    @property
    def is_saved(self) -> bool:
        """Whether the store holds every value as it now stands."""
        return all(held.is_saved for held in self._held.values())

    def is_stored(self, key: str) -> bool:
        """Whether the store holds this value as it now stands."""
        return key in self._held and self._held[key].is_saved

    def add(self, value: Value, key: str = "") -> str:
        """Add a value, and return its key. If the store already has that key, its record stands."""
        key = key or new_key()
        self._held.setdefault(key, _Held(value, None))
        self.edited.send()
        return key

    def change(self, key: str, step: Callable[[Value], Value]) -> None:
        """Apply a step. If it raises an `InputError`, nothing changes."""
        held = self._held[key]
        held.value = step(held.value)
        held.waiting.append(step)
        self.edited.send()

    async def delete(self, key: str) -> Value | None:
        """Remove a record, and return its latest value. It stays if the store fails."""
        await self.load()
        async with self._turn:
            held = self._held.get(key)
            if not held:
                return None
            if held.stored:
                await self._store.delete(key)
            del self._held[key]
        self.edited.send()
        return held.value

    async def load(self) -> None:
        """Take in what is stored."""
        async with self._turn:
            try:
                changed = await self._read_all()
            except UnavailableError:
                self.failing = True
                return
        if changed:
            self.changed_elsewhere.send()

    async def save(self) -> None:
        """Write every value that has changed. After a failure, the next save tries again."""
        overtaken = False
        async with self._turn:
            try:
                while key := self._next_unsaved():
                    if not await self._write(key):
                        await self._read_all()
                        overtaken = True
                self.failing = False
            except UnavailableError:
                self.failing = True
        if overtaken:
            self.changed_elsewhere.send()
        self.save_ended.send()

    def _next_unsaved(self) -> str | None:
        return next((key for key, held in self._held.items() if not held.is_saved), None)

    async def _write(self, key: str) -> bool:
        """Write one value. False if another tab has written it since we read it."""
        held = self._held[key]
        steps_written = len(held.waiting)  # More may come while we wait.
        revision = held.stored.revision if held.stored else 0
        text = self._dumps(held.value)
        if not await self._store.write(key, revision, text):
            return False
        held.stored = Stored(revision + 1, text)
        del held.waiting[:steps_written]
        return True

    async def _read_all(self) -> bool:
        """Bring every value up to date, and say whether any changed."""
        records = await self._store.read_all()
        changed = False
        for key, held in list(self._held.items()):
            if key not in records and held.stored:
                held.stored = None  # Deleted in another tab. Steps that are waiting bring it back.
                if not held.waiting:
                    del self._held[key]
                    changed = True
        unread = []
        for key, record in records.items():
            if key in self._held and self._held[key].stored == record:
                continue
            try:
                self._take_in(key, record, await slices.finish(self._loads(record.text)))
                changed = True
            except InputError:
                unread.append(record.text)
                self._step_aside(key)
        self.unread = unread
        return changed

    def _take_in(self, key: str, record: Stored, value: Value) -> None:
        """Start from the stored value, and apply again the steps that are waiting."""
        waiting = self._held[key].waiting if key in self._held else []
        held = _Held(value, record)
        for step in waiting:
            try:
                held.value = step(held.value)
                held.waiting.append(step)
            except InputError as error:
                self.refusals.append(error.message)
        self._held[key] = held

    def _step_aside(self, key: str) -> None:
        """Leave this key to a record that we cannot read. Unsaved work goes on under a new one."""
        held = self._held.pop(key, None)
        if held and held.waiting:
            self._held[new_key()] = _Held(held.value, None)
