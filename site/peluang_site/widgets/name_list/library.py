"""The saved lists, and the one that a tab is working on. Every tool in the tab shares it."""

import json
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.lists import formats, model, steps
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names import entries
from peluang.names.model import Person
from peluang.slicing import slices
from peluang.storage import records
from peluang.storage.keeping import Collection
from peluang.storage.signals import Signal
from peluang.storage.stores import TextStore, UnavailableError
from peluang.text import clean, comparable, shortened

TAB_KEY = "working-list"
TAB_VERSION = 1
MOST_NAMED = 3


class Alternative(NamedTuple):
    """What else the user may have meant, and how to do that."""

    label: Message
    act: Callable[[], object]


class Undoable(NamedTuple):
    """Something that was destroyed, in the user's words, and how to bring it back."""

    what: Message
    undo: Callable[[], object]
    instead: Alternative | None = None


def checked(names: NameList) -> NameList:
    """The list, if it is within the limits."""
    entries.check_lengths(names.people)
    return names


def some_names(people: Sequence[Person]) -> str:
    """The first few names, which tell the user which people are meant."""
    names = [shortened(person.name, 30) for person in people[:MOST_NAMED]]
    if len(people) > MOST_NAMED:
        names.append("…")
    return ", ".join(names)


class Library:
    """`key` names the saved list that is open. It is "" while the open list lives only in this tab."""

    def __init__(self, saved: Collection[NameList], tab: TextStore, example: NameList) -> None:
        self.saved = saved
        self.key = ""
        self.current = example
        self.is_kept_in_tab = True
        self.undoable: Undoable | None = None
        self.changed = Signal()
        # It rises whenever another list is opened, so a tool can drop what it holds about the last one.
        self.times_opened = 0
        self._tab = tab
        self._example = example
        self.saved.changed_elsewhere.add_listener(self._follow_other_tab)

    @property
    def is_blank(self) -> bool:
        """Whether the open list is empty or the untouched example, so that replacing it loses nothing."""
        untouched = self._example._replace(plan=self.current.plan)
        return not self.key and (not self.current.lines or self.current == untouched)

    async def load(self, reading_store: Awaitable[None]) -> None:
        """Open the list that this tab had, or else the one that was used last."""
        had_a_list = self._read_tab()
        await reading_store
        saved = self.saved.all()
        if self.key:
            self._follow_other_tab()
        elif saved and not had_a_list:
            self._show(max(saved, key=lambda key: saved[key].used))
        await self.read_ahead(self.current)

    async def read_ahead(self, names: NameList) -> None:
        """Read a list in slices, so that showing a long one does not stall the page."""
        await slices.finish(model.reading(names.lines, names.choices))

    def change(self, step: Step) -> None:
        """Apply a step to the open list. One that would take it past a limit is refused."""

        def checked_step(names: NameList) -> NameList:
            return checked(step(names))

        if self.key:
            self.saved.change(self.key, checked_step)
            self._show(self.key)
        else:
            self._show("", checked_step(self.current))

    def change_undoably(self, what: Message, step: Step, undo: Step) -> None:
        """Apply a step that destroys something, and offer the step that brings it back."""
        self.change(step)
        self.offer_undo(Undoable(what, lambda: self.change(undo)))

    def offer_undo(self, undoable: Undoable | None) -> None:
        """Make this what Undo does. Opening another list replaces it, so it never meets the wrong one."""
        self.undoable = undoable
        self.changed.send()

    def undo(self) -> None:
        """Bring back the last thing that was destroyed."""
        undoable = self.undoable
        self.offer_undo(None)
        if undoable:
            undoable.undo()

    def offer_instead(self, alternative: Alternative | None) -> None:
        """Put this beside Undo."""
        if self.undoable:
            self.offer_undo(self.undoable._replace(instead=alternative))

    def do_instead(self) -> None:
        """Take up the alternative that is on offer."""
        alternative = self.undoable.instead if self.undoable else None
        if alternative:
            self.offer_instead(None)
            alternative.act()

    def open(self, key: str) -> None:
        """Open a saved list."""
        self._leave_for(key, self.current)
        self.change(steps.mark_used(int(time.time())))

    def start(self, names: NameList) -> None:
        """Open a new list, which lives in this tab until it is saved."""
        self._leave_for("", checked(names))

    def return_to(self, key: str, names: NameList) -> None:
        """Go back to a list that was open, dropping the new one that was typed over it."""
        self.times_opened += 1
        self._show(key, names)

    async def save_as(self, typed_title: str) -> None:
        """Save the open list under this title, or rename it. It returns once the store has it."""
        title = self._checked_title(typed_title)
        was_unsaved = not self.key
        if was_unsaved:
            self.key = self.saved.add(self.current)
            self.undoable = None
        key = self.key
        self.change(steps.rename(title))
        self.change(steps.mark_used(int(time.time())))
        await self.saved.save()
        if self.saved.failing:
            if was_unsaved and self.key == key:
                self._show("", self.current._replace(title=""))
                await self.saved.delete(key)
            raise InputError("This browser’s storage is blocked or full, so the list was not saved.")

    async def delete(self) -> None:
        """Delete the open list from the device. Its names stay in this tab."""
        key = self.key
        try:
            deleted = await self.saved.delete(key)
        except UnavailableError:
            raise InputError("This browser’s storage is blocked, so the list was not deleted.") from None
        if deleted and self.undoable and not self.key:  # The store has told us, as it tells other tabs.
            what = Message("Deleted “{name}” from this device.", name=deleted.title)
            self.offer_undo(self.undoable._replace(what=what))

    def _go_on_unsaved(self, deleted: NameList, what: Message) -> None:
        key = self.key

        def save_again() -> None:
            since = steps.repeat_changes(deleted, self.current)
            self.saved.change(self.saved.add(deleted, key), since)
            self._show(key)

        self._show("", deleted)
        self.offer_undo(Undoable(what, save_again))

    def _checked_title(self, typed: str) -> str:
        title = clean(typed)
        if not title:
            raise InputError("Give it a name first.")
        for key, other in self.saved.all().items():
            if key != self.key and comparable(other.title) == comparable(title):
                raise InputError(
                    "Another list is called “{name}”. Choose a different name.", name=other.title
                )
        return title

    def _leave_for(self, key: str, names: NameList) -> None:
        """Open another list, and offer the way back where that is not plain to see."""
        left_key, left, was_blank = self.key, self.current, self.is_blank
        self.times_opened += 1
        self._show(key, names)
        if was_blank:
            return
        if (left_key and key) or (not left_key and left.text == self._example.text):
            self.offer_undo(None)
            return
        if left_key:
            what = Message("This is a new list. “{name}” is still saved.", name=left.title)
        else:
            what = Message("Replaced the unsaved list of {names}.", names=some_names(left.people))
        self.offer_undo(Undoable(what, lambda: self._leave_for(left_key, left)))

    def _show(self, key: str, names: NameList | None = None) -> None:
        """Make this the open list. A key that is no longer saved leaves the names unsaved in this tab."""
        saved = self.saved.get(key)
        self.key = key if saved else ""
        self.current = saved or (names or self.current)._replace(title="")
        self._write_tab()
        self.changed.send()

    def _follow_other_tab(self) -> None:
        if self.key and not self.saved.get(self.key) and not self.saved.failing:
            what = Message("Another tab deleted “{name}” from this device.", name=self.current.title)
            self._go_on_unsaved(self.current, what)
        else:
            self._show(self.key, self.current)

    def _write_tab(self) -> None:
        record = {"version": TAB_VERSION, "key": self.key, "list": formats.to_record(self.current)}
        try:
            self._tab.write(TAB_KEY, json.dumps(record, ensure_ascii=False))
            self.is_kept_in_tab = True
        except UnavailableError:
            self.is_kept_in_tab = False

    def _read_tab(self) -> bool:
        try:
            record = records.load(self._tab.read(TAB_KEY) or "", TAB_VERSION)
            self.current = formats.from_record(record.get("list"))
            self.key = records.field(record, "key", str)
        except (UnavailableError, InputError):
            return False
        return True
