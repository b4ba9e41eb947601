"""This browser's leagues, with the way back from each change."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import formats, undoing
from peluang.league.model import League
from peluang.storage.keeping import Collection
from peluang.storage.stores import RecordStore

UNDO_STEPS = 200

Step = Callable[[League], League]


class Change(NamedTuple):
    """A change in the user's words, with the league before and after it."""

    what: Message
    before: League
    after: League
    typed_in: str


class Library:
    """Every league in a store. A change shows at once, and is applied again if another tab wrote first."""

    def __init__(self, store: RecordStore) -> None:
        self.leagues = Collection(store, formats.loads, formats.dumps)
        self._changes: dict[str, deque[Change]] = {}

    def change(self, key: str, what: Message, step: Step, typed_in: str = "") -> None:
        """Apply a step. Changes typed into one field, one after another, are undone together."""
        before = self.leagues.get(key)
        assert before
        self.leagues.change(key, step)
        after = self.leagues.get(key)
        assert after
        if after == before:
            return
        changes = self._changes.setdefault(key, deque(maxlen=UNDO_STEPS))
        if typed_in and changes and (changes[-1].typed_in, changes[-1].after) == (typed_in, before):
            before = changes.pop().before
        changes.append(Change(what, before, after, typed_in))

    def last_change(self, key: str) -> Message | None:
        """What Undo would take back."""
        changes = self._changes.get(key)
        return changes[-1].what if changes else None

    def undo(self, key: str) -> Message:
        """Take back this tab's last change, and return what it was."""
        change = self._changes[key].pop()
        self.leagues.change(key, lambda league: undoing.take_back(league, change.before, change.after))
        return change.what
