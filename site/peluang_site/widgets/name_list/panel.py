"""The list of names on the Teams and Wheel pages."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from peluang import InputError, names
from peluang.name_lists import NameList, Person, toggled
from peluang.text import clean
from peluang_site.browser import dom, events, fields
from peluang_site.browser.page import Event, Page
from peluang_site.views import controls
from peluang_site.views.language import _
from peluang_site.widgets.handover import parcels as handover
from peluang_site.widgets.name_list import columns, view
from peluang_site.widgets.name_list import saved as saved_lists

# Each tool's list and the title it is saved under, for the length of the visit.
_in_use: dict[str, tuple[NameList, str]] = {}


class NameListPanel:
    def __init__(self, page: Page, tool: str, changed: Callable[[], object]) -> None:
        self.page, self.tool, self.changed = page, tool, changed
        self.kept, self.title = _in_use.get(tool, (NameList(fields.text("#names")), ""))
        self.everyone: list[Person] = []
        self.heading = ""
        page.on_typing("#names", self.read)
        page.on("focus", "#names", self.select_example)
        page.on_click("#clear-names", self.clear)
        page.on("change", columns.CONTROLS, self.choose_column)
        page.on("change", "[data-present], [data-captain]", self.mark)
        page.on("toggle", "#attendance", lambda _event: self.draw_attendance())
        page.on("change", "#saved", lambda event: self.open_saved(event.target.value))
        page.on_edit("#list-name", self.draw_saving)
        page.on_click("#save-list", self.save)
        page.on_click("#save-changes", self.save_changes)
        page.on_click("#delete-list", self.delete)
        page.on("click", "[data-carry]", lambda event: self.carry(event.target.dataset.carry))

    def open(self) -> None:
        untouched = self.tool not in _in_use and self.kept.text == dom.find("#names").defaultValue
        fields.put("#list-name", self.title)
        if parcel := handover.receive(self.tool):
            self.replace(NameList(names.written(parcel.entries)), "")
        elif untouched and (title := saved_lists.latest()):
            self.open_saved(title)
        else:
            self.read()

    def present(self) -> list[Person]:
        absent = set(self.kept.absent)
        return [person for person in self.everyone if person.key not in absent]

    def require(self, least: int) -> list[Person]:
        """Those who are here, once any typing has been read."""
        if self.page.running("#names") or not self.everyone:
            self.read()
        with fields.about("#names"):
            if len(self.present()) < least:
                raise (
                    InputError("Enter at least {count} names.", count=least)
                    if least > 1
                    else InputError("Enter some names first.")
                )
        return self.present()

    def carry(self, tool: str, rule: str = "") -> None:
        people = [
            person
            for person in self.require(1)
            if self.tool != "wheel" or person.key not in self.kept.removed
        ]
        handover.send(tool, handover.Parcel([person.entry for person in people], rule))

    def select_example(self, event: Event) -> None:
        """So that a paste takes its place."""
        if event.target.value == event.target.defaultValue:
            self.page.later("select", 0, event.target.select)

    def clear(self) -> None:
        self.replace(NameList(""), "")
        dom.focus("#names")

    def replace(self, kept: NameList, title: str) -> None:
        self.kept, self.title = kept, title
        fields.put("#names", kept.text)
        fields.put("#list-name", title)
        self.read()

    def read(self, redraw: bool = True) -> None:
        self.page.stop("#names")
        self.kept, self.everyone = self.kept._replace(text=fields.text("#names")), []
        try:
            with fields.about("#names"):
                self.heading, table = names.heading_and_rows(self.kept.text)
                if redraw:
                    self.kept = columns.draw(self.kept, table, self.tool == "wheel")
                self.everyone = self.kept.people(table)
        finally:
            self.draw_saving()
            if redraw:
                self.draw_attendance()
            self.publish()

    def publish(self) -> None:
        _in_use[self.tool] = self.kept, self.title
        everyone, here = [person.name for person in self.everyone], self.present()
        removed = len({person.key for person in here} & set(self.kept.removed)) * (self.tool == "wheel")
        said = view.summary(everyone, self.heading, len(everyone) - len(here), removed)
        dom.set_text("#names-summary", "" if dom.find("#names").getAttribute("aria-invalid") else said)
        self.changed()

    def draw_attendance(self) -> None:
        shown = self.everyone if dom.find("#attendance").open else []
        dom.fill("#attendance ul", view.attendance(shown, self.kept, self.tool == "teams"))

    def mark(self, event: Event) -> None:
        box, kept = event.target, self.kept
        if key := box.getAttribute("data-present"):
            self.update(absent=toggled(kept.absent, key, not box.checked))
        else:
            self.update(captains=toggled(kept.captains, box.dataset.captain, box.checked))

    def choose_column(self, event: Event) -> None:
        self.keep(**columns.choice(self.kept, event.target))
        self.read(redraw=False)
        self.draw_attendance()

    def update(self, **marks: Any) -> None:
        self.keep(**marks)
        self.publish()

    def keep(self, **marks: Any) -> None:
        """Marks are saved as they change. New text waits for Save, since it may be another class altogether."""

        def save_marks() -> None:
            stored = saved_lists.load(self.title) if self.title else None
            if stored and stored.text == self.kept.text:
                saved_lists.save(self.title, stored._replace(**marks))

        self.kept = self.kept._replace(**marks)
        events.guarded(save_marks)()

    def open_saved(self, title: str) -> None:
        self.replace((title and saved_lists.load(title)) or NameList(""), title)
        self.keep()

    def save(self) -> None:
        self.require(1)
        with fields.about("#list-name"):
            if not (title := clean(fields.text("#list-name"))):
                raise InputError("Give it a name first.")
            saved_lists.save(title, self.kept)
        self.title = title
        self.draw_saving()
        self.publish()
        dom.toast(_("Saved."))

    def save_changes(self) -> None:
        fields.put("#list-name", self.title)
        self.save()
        dom.focus("#saved")

    def delete(self) -> None:
        saved_lists.delete(self.title)
        self.replace(self.kept, "")
        dom.focus("#list-name")
        dom.toast(_("The saved list is deleted. Its names are still in the field."))

    def draw_saving(self) -> None:
        titles, typed = saved_lists.titles(), clean(fields.text("#list-name"))
        dom.show("#saved-row", bool(titles))
        dom.fill(
            "#saved", controls.options({"": _("A new list")} | {title: title for title in titles}, self.title)
        )
        dom.set_text("#save-list", _("Replace “{name}”", name=typed) if typed in titles else _("Save"))
        dom.show("#delete-list", self.title in titles)
        with suppress(InputError):  # A damaged list is reported when it is opened.
            stored = saved_lists.load(self.title) if self.title else None
            dom.show("#list-changed", bool(stored and stored.text != self.kept.text))
