"""One copy of each stored thing, changed by small steps.

A step is a function from one version to the next, such as "mark Ani absent". It shows at once, and waits
to be written. If another tab has written meanwhile, the waiting steps are applied again to that tab's
version, so nobody writes back what they read earlier.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from peluang.errors import InputError, Message
from peluang.randomness import SYSTEM
from peluang.slicing import slices
from peluang.storage import lineage
from peluang.storage.kinds import Kept, Kind, Label, Unread, Value, label_of
from peluang.storage.signals import Signal
from peluang.storage.stores import RecordStore, Stored, UnavailableError


def milliseconds() -> int:
    """The time, in milliseconds since 1970."""
    return time.time_ns() // 10**6


def new_key() -> str:
    """A key that no other tab will make. Keys sort by age."""
    return f"{milliseconds():x}{SYSTEM.below(16**6):06x}"


class _Held(Generic[Value]):
    """`value` and `label` are the `stored` record with the `waiting` steps applied."""

    def __init__(self, value: Value, label: Label, stored: Stored | None) -> None:
        self.value = value
        self.label = label
        self.stored = stored
        self.waiting: list[Callable[[Value], Value]] = []
        self.spell = ""

    @property
    def is_saved(self) -> bool:
        return self.stored is not None and not self.waiting


class Collection(Generic[Value]):
    """Every record of one kind. Whoever owns it calls `save` after `edited`, and `load` for another tab."""

    def __init__(self, store: RecordStore, kind: Kind[Value], now: Callable[[], int] = milliseconds) -> None:
        # Records of an older version, in another store, that could not be moved here.
        self.unread_elsewhere: list[Unread] = []
        self._unread: list[Unread] = []
        self.failing = False
        self.is_unreachable = False
        # Why steps could not be applied to another tab's version. The owner takes these out to tell the user.
        self.refusals: list[Message] = []
        self.edited = Signal()
        self.save_ended = Signal()
        self.changed_elsewhere = Signal()
        self._store = store
        self._kind = kind
        self._now = now
        self._held: dict[str, _Held[Value]] = {}
        self._turn = asyncio.Lock()
        self._loads_begun = 0
        self._loads_ended = 0

    def get(self, key: str) -> Value | None:
        """The value under this key, with every step so far. None, if it is in the bin."""
        held = self._held.get(key)
        return held.value if held and not held.label.deleted else None

    def all(self) -> dict[str, Value]:
        """Every value that is not in the bin, by its key."""
        return {key: held.value for key, held in self._held.items() if not held.label.deleted}

    def kept(self) -> list[Kept[Value]]:
        """Every value with its label, those in the bin too."""
        return [Kept(key, held.value, held.label) for key, held in self._held.items()]

    def text_of(self, key: str) -> str:
        """The value as it is stored, or would be."""
        held = self._held[key]
        return held.stored.text if held.stored and held.is_saved else self._kind.dumps(held.value)

    @property
    def unread(self) -> list[Unread]:
        """The records that could not be read."""
        return self._unread + self.unread_elsewhere

    @property
    def is_reading(self) -> bool:
        """Whether the store has yet to be read, or is being read again."""
        return not self._loads_ended or self._loads_ended < self._loads_begun

    @property
    def is_saved(self) -> bool:
        """Whether the store holds every value as it now stands."""
        return all(held.is_saved for held in self._held.values())

    def is_stored(self, key: str) -> bool:
        """Whether the store holds this value as it now stands."""
        return key in self._held and self._held[key].is_saved

    def add(self, value: Value, key: str = "") -> str:
        """Add a value, and return its key. A record that has that key stands, and leaves the bin."""
        key = key or new_key()
        if key not in self._held:
            self._held[key] = self._new(value)
        elif self._held[key].label.deleted:
            self._apply(self._held[key], lambda deleted: deleted)
        self.edited.send()
        return key

    def change(self, key: str, step: Callable[[Value], Value]) -> None:
        """Apply a step. If it raises an `InputError`, nothing changes."""
        self._apply(self._held[key], step)
        self.edited.send()

    def _new(self, value: Value) -> _Held[Value]:
        held = _Held(value, Label({}), None)
        self._advance(held)
        return held

    def _apply(self, held: _Held[Value], step: Callable[[Value], Value]) -> None:
        """A step takes a thing out of the bin: another tab may have put it there meanwhile."""
        before = held.value
        held.value = step(before)
        held.waiting.append(step)
        held.label = held.label._replace(deleted=0)
        if self._kind.essence(held.value) != self._kind.essence(before):
            self._advance(held)

    def _advance(self, held: _Held[Value]) -> None:
        held.spell = held.spell or lineage.new_spell()
        held.label = Label(lineage.advanced(held.label.lineage, held.spell), self._now())

    async def put(self, kept: Kept[Value], over: Kept[Value] | None) -> bool:
        """Store a value in place of `over`, and only then show it. False if the key holds something else."""
        async with self._turn:
            held = self._held.get(kept.key)
            if over != (Kept(kept.key, held.value, held.label) if held else None):
                return False
            revision = held.stored.revision if held and held.stored else 0
            steps_before = len(held.waiting) if held else 0
            record = Stored(revision + 1, self._kind.dumps(kept.thing), kept.label.dumps())
            if not await self._store.write(kept.key, record):
                return False
            if held:
                del held.waiting[:steps_before]  # Those that came while we waited go on top.
            self._take_in(kept.key, record, kept.thing)
        self.edited.send()
        self.changed_elsewhere.send()
        return True

    async def delete(self, key: str) -> Value | None:
        """Move a record to the bin, and return its latest value. It stays if the store fails."""
        while True:
            await self.load()
            held = self._held.get(key)
            if not held or held.label.deleted:
                return None
            if not held.stored and self.failing:  # The store never had it, and has no room for it now.
                del self._held[key]
                self.edited.send()
                return held.value
            latest = Kept(key, held.value, held.label)
            if await self.put(latest._replace(label=held.label._replace(deleted=self._now())), latest):
                return latest.thing

    async def remove_for_good(self, key: str) -> None:
        """Remove a record from the bin, unless another tab has just taken it out."""
        async with self._turn:
            await self._remove(key)
        await self.load()
        self.edited.send()

    async def _remove(self, key: str) -> None:
        held = self._held.get(key)
        if held and held.stored and held.label.deleted:
            await self._store.delete(key, held.stored.revision)

    async def load(self) -> None:
        """Take in what is stored, and empty the bin of what has had its time."""
        changed = False
        self._loads_begun += 1
        try:
            async with self._turn:
                changed = await self._read_all()
                self.is_unreachable = False
                changed = await self._remove_expired() or changed
        except UnavailableError:
            self.failing = True
            self.is_unreachable = True
        finally:
            self._loads_ended += 1
        if changed:
            self.changed_elsewhere.send()

    async def _remove_expired(self) -> bool:
        expired = [key for key, held in self._held.items() if held.label.has_expired(self._now())]
        with suppress(UnavailableError):
            for key in expired:
                await self._remove(key)
        return bool(expired) and await self._read_all()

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
        record = Stored(revision + 1, self._kind.dumps(held.value), held.label.dumps())
        if not await self._store.write(key, record):
            return False
        held.stored = record
        del held.waiting[:steps_written]
        return True

    async def _read_all(self) -> bool:
        """Bring every value up to date, and say whether any changed."""
        records = await self._store.read_all()
        changed = False
        for key, held in list(self._held.items()):
            if key not in records and held.stored:
                held.stored = None  # Removed for good. Steps that are waiting bring it back.
                if not held.waiting:
                    del self._held[key]
                    changed = True
        unread = []
        for key, record in records.items():
            if key in self._held and self._held[key].stored == record:
                continue
            try:
                self._take_in(key, record, await slices.finish(self._kind.loads(record.text)))
                changed = True
            except InputError:
                unread.append(Unread(key, record.text))
                self._step_aside(key)
        changed = changed or unread != self._unread
        self._unread = unread
        return changed

    def _take_in(self, key: str, record: Stored, value: Value) -> None:
        """Start from the stored value, and apply again the steps that are waiting."""
        waiting = self._held[key].waiting if key in self._held else []
        held = _Held(value, label_of(record.text, record.label), record)
        for step in waiting:
            try:
                self._apply(held, step)
            except InputError as error:
                self.refusals.append(error.message)
        self._held[key] = held

    def _step_aside(self, key: str) -> None:
        """Leave this key to a record that we cannot read. Unsaved work goes on under a new one."""
        held = self._held.pop(key, None)
        if held and held.waiting:
            self._held[new_key()] = _Held(held.value, held.label, None)
