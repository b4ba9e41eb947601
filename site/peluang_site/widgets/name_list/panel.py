"""The list of names on the Teams and Wheel pages."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from js import Element

from peluang import InputError, names
from peluang.draw.rules import Rule
from peluang.name_lists import NameList, Person, toggled
from peluang.signals import Signal
from peluang.text import clean
from peluang_site.browser import dom, events, fields
from peluang_site.browser.page import Page
from peluang_site.views import controls
from peluang_site.views.language import _
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.name_list import columns, view
from peluang_site.widgets.name_list import saved as saved_lists


class Options(NamedTuple):
    """What the tool around the list makes use of."""

    weights: bool = False
    captains: bool = False
    removals: bool = False


class ListInUse:
    """A tool's list, and the title that it is saved under."""

    def __init__(self) -> None:
        self.kept: NameList | None = None
        self.title = ""


class NameListPanel:
    """The field of names, with their marks and their saving."""

    def __init__(self, page: Page, in_use: ListInUse, options: Options) -> None:
        self.page = page
        self.in_use = in_use
        self.options = options
        self.changed = Signal()
        self.kept = in_use.kept or NameList(fields.text("#names"))
        self.title = in_use.title
        self.everyone: list[Person] = []
        self.heading = ""
        page.on_typing("#names", self.read)
        page.on("focus", "#names", self.select_example)
        page.on_click("#clear-names", self.clear)
        page.on("change", columns.CONTROLS, self.choose_column)
        page.on("change", "[data-present], [data-captain]", self.mark)
        page.on("toggle", "#attendance", lambda _details: self.draw_attendance())
        page.on("change", "#saved", lambda menu: self.open_saved(menu.value))
        page.on_edit("#list-name", self.draw_saving)
        page.on_click("#save-list", self.save)
        page.on_click("#save-changes", self.save_changes)
        page.on_click("#delete-list", self.delete)
        page.on("click", "[data-carry]", lambda button: self.carry(dom.data(button, "carry")))

    def open(self, parcel: parcels.Parcel | None) -> None:
        untouched = self.in_use.kept is None and fields.untouched("#names")
        fields.put("#list-name", self.title)
        if parcel:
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

    def carry(self, tool: str, rule: Rule | None = None) -> None:
        people = self.require(1)
        if self.options.removals:
            people = [person for person in people if person.key not in self.kept.removed]
        parcels.send(self.page, tool, parcels.Parcel([person.entry for person in people], rule))

    def select_example(self, field: Element) -> None:
        """Select the example's names, so that a paste takes their place."""
        if field.value == field.defaultValue:
            self.page.later("select", 0, field.select)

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
                    self.kept = columns.draw(self.kept, table, self.options.weights)
                self.everyone = self.kept.people(table)
        finally:
            self.draw_saving()
            if redraw:
                self.draw_attendance()
            self.publish()

    def publish(self) -> None:
        self.in_use.kept, self.in_use.title = self.kept, self.title
        everyone, here = [person.name for person in self.everyone], self.present()
        removed = 0
        if self.options.removals:
            removed = len({person.key for person in here} & set(self.kept.removed))
        said = view.summary(everyone, self.heading, len(everyone) - len(here), removed)
        dom.set_text("#names-summary", "" if dom.find("#names").getAttribute("aria-invalid") else said)
        self.changed.send()

    def draw_attendance(self) -> None:
        shown = self.everyone if dom.find("#attendance").open else []
        dom.fill("#attendance ul", view.attendance(shown, self.kept, self.options.captains))

    def mark(self, box: Element) -> None:
        if key := dom.data(box, "present"):
            absent = toggled(self.kept.absent, key, not box.checked)
            self.update(lambda kept: kept._replace(absent=absent))
        else:
            captains = toggled(self.kept.captains, dom.data(box, "captain"), box.checked)
            self.update(lambda kept: kept._replace(captains=captains))

    def choose_column(self, control: Element) -> None:
        self.keep(lambda kept: columns.with_choice(kept, control))
        self.read(redraw=False)
        self.draw_attendance()

    def update(self, change: Callable[[NameList], NameList]) -> None:
        self.keep(change)
        self.publish()

    def keep(self, change: Callable[[NameList], NameList]) -> None:
        """Change a mark, and save it at once. New text waits for Save, since it may be another class."""
        self.kept = change(self.kept)
        with events.reporting_errors():
            stored = saved_lists.load(self.title) if self.title else None
            if stored and stored.text == self.kept.text:
                saved_lists.save(self.title, change(stored))

    def open_saved(self, title: str) -> None:
        self.replace((title and saved_lists.load(title)) or NameList(""), title)
        self.keep(lambda kept: kept)  # Marks it as the latest in use.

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
