"""Small things in localStorage, which are read and written at once.

A thing's text is under the kind's prefix and its key, as in "roll.fireball". Its label has a key of its own.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Generic, NamedTuple

from peluang.errors import InputError
from peluang.slicing.work import finish
from peluang.storage import lineage, records
from peluang.storage.keeping import milliseconds
from peluang.storage.kinds import LABEL_VERSION, Kept, Kind, Label, Unread, Value, read_label
from peluang.storage.stores import TextStore, UnavailableError

LABELS = "label."
BIN = "deleted."
REMEMBERED_TEXTS = 50


class _Unsaved(NamedTuple, Generic[Value]):
    """What the store would not take. It stands for as long as the store holds the text that it was `over`."""

    kept: Kept[Value]
    over: str | None


class Drawer(Generic[Value]):
    """Every record of one kind. Where the store fails, what is saved lasts for the visit."""

    is_reading = False

    def __init__(
        self, store: TextStore, kind: Kind[Value], prefix: str, now: Callable[[], int] = milliseconds
    ) -> None:
        # The full key under which a record that could not be read was last set aside.
        self.set_aside_as = ""
        self._store = store
        self._kind = kind
        self._prefix = prefix
        self._now = now
        # Reading a text again gives the same thing, and a sealed draw is slow to check.
        self._loads = lru_cache(REMEMBERED_TEXTS)(self._load)
        self._unsaved: dict[str, _Unsaved[Value]] = {}
        # The spell that this tab is in on each thing, and the lineage that it has reached.
        self._spells: dict[str, tuple[str, lineage.Lineage]] = {}

    def _read(self, full_key: str) -> str | None:
        try:
            return self._store.read(full_key)
        except UnavailableError:
            return None

    @property
    def is_unreachable(self) -> bool:
        """Whether storage is blocked."""
        try:
            self._store.read(self._prefix)
        except UnavailableError:
            return True
        return False

    def _load(self, text: str) -> Value | None:
        try:
            return finish(self._kind.loads(text))
        except InputError:
            return None

    def _label(self, key: str, text: str) -> Label:
        """A label counts only for the text that it was written with."""
        with suppress(InputError):
            record = records.load(self._read(LABELS + self._prefix + key) or "", LABEL_VERSION)
            if record.get("of") == lineage.checksum(text):
                return read_label(record)
        return Label(lineage.of_text(text))

    def _find(self, key: str) -> Kept[Value] | None:
        text = self._read(self._prefix + key)
        if key in self._unsaved and self._unsaved[key].over == text:
            return self._unsaved[key].kept
        self._unsaved.pop(key, None)
        thing = None if text is None else self._loads(text)
        if text is None or thing is None:
            return None
        return Kept(key, thing, self._label(key, text))

    def get(self, key: str = "") -> Value | None:
        """The latest version under this key, if there is one that can be read."""
        kept = self._find(key)
        return kept.thing if kept else None

    def _live(self) -> list[Kept[Value]]:
        found = map(self._find, {**self._store.read_all(self._prefix), **self._unsaved})
        return [kept for kept in found if kept and self._kind.key(kept.thing) == kept.key]

    def all(self) -> list[Value]:
        """Every thing that can be read and is not in the bin."""
        return [kept.thing for kept in self._live()]

    def _binned(self) -> list[Kept[Value]]:
        """Their keys are their full keys in the store."""
        binned = []
        for rest, stored in self._store.read_all(BIN + self._prefix).items():
            with suppress(InputError):
                record = records.load(stored, LABEL_VERSION)
                thing = finish(self._kind.loads(records.field(record, "text", str)))
                binned.append(Kept(BIN + self._prefix + rest, thing, read_label(record)))
        return binned

    def kept(self) -> list[Kept[Value]]:
        """Every thing with its label, those in the bin too."""
        return self._live() + self._binned()

    @property
    def unread(self) -> list[Unread]:
        """The records that cannot be read, and those that were once set aside for that."""
        unread = []
        for key, text in self._store.read_all(self._prefix).items():
            thing = self._loads(text)
            if thing is None or self._kind.key(thing) != key:
                unread.append(Unread(key, text))
        return unread

    def text_of(self, key: str) -> str:
        """The thing as it is stored, or would be."""
        kept = self._find(key)
        assert kept
        return self._kind.dumps(kept.thing)

    def is_stored(self, key: str = "") -> bool:
        """Whether the thing, as it now stands, would outlast a reload."""
        return key not in self._unsaved

    def _next_version(self, thing: Value) -> Kept[Value]:
        key = self._kind.key(thing) or ""
        before = self._find(key)
        earlier = before.label.lineage if before else {}
        spell, reached = self._spells.get(key, ("", {}))
        if not spell or reached != earlier:
            spell = lineage.new_spell()
        kept = Kept(key, thing, Label(lineage.advanced(earlier, spell), self._now()))
        self._spells[key] = (spell, kept.label.lineage)
        return kept

    def store(self, thing: Value) -> None:
        """Make this the next version under its key, or raise `UnavailableError`."""
        self._write(self._next_version(thing))

    def save(self, thing: Value) -> None:
        """Like `store`, but what the store will not take lasts for the visit."""
        kept = self._next_version(thing)
        try:
            self._write(kept)
        except UnavailableError:
            self._unsaved[kept.key] = _Unsaved(kept, self._read(self._prefix + kept.key))

    def set_aside(self, key: str = "") -> None:
        """If the record under this key cannot be read, move it to a key of its own."""
        text = self._store.read(self._prefix + key)
        if text is not None and self._loads(text) is None:
            self.set_aside_as = self._store.set_aside(self._prefix + key, text)
            self._store.remove(self._prefix + key)
            if key in self._unsaved:
                self._unsaved[key] = self._unsaved[key]._replace(over=None)

    def _write(self, kept: Kept[Value]) -> None:
        self.set_aside(kept.key)
        full_key = self._prefix + kept.key
        text = self._kind.dumps(kept.thing)
        self._store.write(full_key, text)
        self._unsaved.pop(kept.key, None)
        with suppress(UnavailableError):  # Without its label, a thing is known by its text.
            self._store.write(LABELS + full_key, kept.label.dumps(of=lineage.checksum(text)))

    def move_to_bin(self, key: str = "") -> None:
        """Delete a thing. If the bin has no room for it, this raises `UnavailableError` and it stays."""
        kept = self._find(key)
        if not kept:
            return
        full_key = self._prefix + key
        if self._read(full_key) is not None:
            label = kept.label._replace(deleted=self._now())
            self._store.write(
                f"{BIN}{full_key}.{lineage.new_spell()}", label.dumps(text=self._kind.dumps(kept.thing))
            )
            if self._loads(self._read(full_key) or "") is not None:
                self._store.remove(full_key)
                self._store.remove(LABELS + full_key)
        self._unsaved.pop(key, None)

    def take_from_bin(self, thing: Value) -> bool:
        """Undo the deletion of this very thing. False if it is not in the bin, or its key is taken."""
        key = self._kind.key(thing) or ""
        for binned in self._binned():
            if binned.thing == thing and not self._find(key):
                with suppress(UnavailableError):
                    self._write(Kept(key, thing, binned.label._replace(deleted=0)))
                    self._store.remove(binned.key)
                    return True
        return False

    async def load(self) -> None:
        """Empty the bin of what has had its time. All else is read when it is asked for."""
        for binned in self._binned():
            if binned.label.has_expired(self._now()):
                await self.remove_for_good(binned.key)

    async def put(self, kept: Kept[Value], over: Kept[Value] | None) -> bool:
        """Store a thing in place of `over`. False if the key holds something else."""
        if self._find(kept.key) != over:
            return False
        self._write(kept)
        return True

    async def delete(self, key: str) -> None:
        """Move a thing to the bin."""
        self.move_to_bin(key)

    async def remove_for_good(self, key: str) -> None:
        """Remove a thing from the bin."""
        if key.startswith(BIN):
            self._store.remove(key)
