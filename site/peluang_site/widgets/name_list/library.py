"""The saved lists, and the one that a tab is working on. Every tool in the tab shares it."""

import json
from collections.abc import Awaitable

from peluang.errors import InputError
from peluang.lists import formats, steps
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names.model import MAX_NAMES, Person
from peluang.slicing import slices
from peluang.storage import records
from peluang.storage.signals import Signal
from peluang.storage.stores import UnavailableError
from peluang.text import clean, comparable
from peluang_site.loop.visit import Visit
from peluang_site.views.language import _
from peluang_site.widgets.kept.lists import LISTS

TAB_KEY = "working-list"
TAB_VERSION = 1
_EXAMPLE_NAMES = ("Ani", "Budi", "Citra", "Dewi", "Eko", "Farid", "Gita", "Hana")
EXAMPLE = NameList(
    people=tuple(Person(f"example{at}", name, name) for at, name in enumerate(_EXAMPLE_NAMES)),
    typed="\n".join(_EXAMPLE_NAMES),
)


class Library:
    """`key` names the saved list that is open. It is "" while the open list lives only in this tab."""

    def __init__(self, visit: Visit) -> None:
        self.saved = LISTS.keeper(visit)
        self.key = ""
        self.current = EXAMPLE
        self.is_kept_in_tab = True
        self.changed = Signal()
        # It rises whenever another list is opened, so a tool can drop what it holds about the last one.
        self.times_opened = 0
        self._browser = visit.browser
        self.saved.changed_elsewhere.add_listener(self._follow_other_tab)
        self.saved.save_ended.add_listener(self.changed.send)
        self.loading = visit.browser.spawn(self._load(LISTS.first_load(visit)))

    async def _load(self, reading_store: Awaitable[None]) -> None:
        """Open the list that this tab had, or else the one that was used last. An embed opens none."""
        had_a_list = await self._read_tab()
        await reading_store
        saved = self.saved.all()
        is_untouched = not had_a_list and self.current is EXAMPLE
        if is_untouched and saved and not self._browser.is_embedded:
            self._show(max(saved, key=lambda key: saved[key].used))
        else:
            self._follow_other_tab()

    def change(self, step: Step) -> None:
        """Apply a step to the open list."""
        if self.key:
            self.saved.change(self.key, step)
            self._show(self.key)
        else:
            self._show("", step(self.current))

    def open(self, key: str, names: NameList) -> None:
        """Open the saved list of this key. If there is none, open these names, unsaved."""
        self.times_opened += 1
        if self.saved.get(key):
            self.saved.change(key, steps.mark_used(self._browser.milliseconds() // 1000))
        self._show(key, names)

    async def save_as(self, typed_title: str) -> None:
        """Save the open list under this title, or rename it. It returns once the store has it."""
        title = self._checked_title(typed_title)
        unsaved = None if self.key else self.current
        if unsaved:
            used = self._browser.milliseconds() // 1000
            self._show(self.saved.add(unsaved._replace(title=title, typed=None, used=used)))
        else:
            self.change(steps.rename(title))
        key = self.key
        await self.saved.save()
        if self.saved.failing:
            if unsaved and self.key == key:
                self._show("", self.current)
                await self.saved.delete(key)
            raise InputError("This browser’s storage is blocked or full, so the list was not saved.")

    async def delete(self) -> NameList | None:
        """Move the open list to the bin, and return it. Its names stay in this tab."""
        key = self.key
        self.key = ""  # Or this would be told as another tab's doing.
        try:
            return await self.saved.delete(key)
        except UnavailableError:
            self.key = key
            raise InputError("This browser’s storage is blocked, so the list was not deleted.") from None
        finally:
            self._show(self.key, self.current)

    def _checked_title(self, typed: str) -> str:
        title = clean(typed)
        if not title:
            raise InputError("Give it a name first.")
        for key, other in self.saved.all().items():
            if key != self.key and comparable(other.title) == comparable(title):
                raise InputError(
                    "Another list is called “{name}”. Choose a different name, or open that list and tap Edit to update it.",  # noqa: E501
                    name=other.title,
                )
        return title

    def _show(self, key: str, names: NameList | None = None) -> None:
        """Make this the open list. A key that is no longer saved leaves the names unsaved in this tab."""
        saved = self.saved.get(key)
        self.key = key if saved else ""
        self.current = saved or (names or self.current)._replace(title="")
        if len(self.current.people) > MAX_NAMES:
            self._browser.spawn(self._write_tab_later())
        else:
            self._write_tab()
        self.changed.send()

    def _follow_other_tab(self) -> None:
        if self.key and not self.saved.get(self.key) and not self.saved.failing:
            self._browser.toast(_("Another tab deleted “{name}” from this device.", name=self.current.title))
        if self.key:
            self._show(self.key)
        else:
            self.changed.send()

    def _write_tab(self) -> None:
        record = {"version": TAB_VERSION, "key": self.key, "list": formats.to_record(self.current)}
        try:
            self._browser.tab.write(TAB_KEY, json.dumps(record, ensure_ascii=False, separators=(",", ":")))
            self.is_kept_in_tab = True
        except UnavailableError:
            self.is_kept_in_tab = False

    async def _write_tab_later(self) -> None:
        """Writing 10,000 names and showing them each take long enough to need a task of their own."""
        self._write_tab()
        self.changed.send()

    async def _read_tab(self) -> bool:
        try:
            record = await slices.finish(records.loading(self._browser.tab.read(TAB_KEY) or "", TAB_VERSION))
            self.current = await slices.finish(formats.from_record(record.get("list")))
            self.key = records.field(record, "key", str)
        except (UnavailableError, InputError):
            return False
        return True
