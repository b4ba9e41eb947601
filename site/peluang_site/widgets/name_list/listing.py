"""The tab's one list of people, as a tool's model sees it, and the effects that change it."""

from typing import Any, NamedTuple

from peluang import InputError
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names.model import MAX_NAMES, Line, Person
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit
from peluang_site.views.faults import about
from peluang_site.widgets.kept.lists import LISTS
from peluang_site.widgets.name_list import view
from peluang_site.widgets.name_list.library import Library

EXAMPLE = NameList(lines=tuple(Line(f"example{at}", name) for at, name in enumerate(view.EXAMPLE)))


class Lists:
    """The visit's library of lists, and what the list box must remember from page to page."""

    def __init__(self, visit: Visit) -> None:
        browser = visit.browser
        self.library = Library(LISTS.keeper(visit), browser.tab, EXAMPLE)
        self.loading = browser.spawn(self.library.load(LISTS.first_load(visit)))
        self.has_been_shown = False
        # What is in the field but not in the list, because it is past a limit.
        self.refused_text: str | None = None


class Listing(NamedTuple):
    """The open list. It is empty if it is too long for the tool.

    `key` names it if it is saved, and `times_opened` rises whenever another list takes its place.
    """

    names: NameList = EXAMPLE
    key: str = ""
    times_opened: int = 0

    def require(self, least: int) -> list[Person]:
        """Those who are here. Too few is refused at the list box."""
        present = self.names.present
        with about("names"):
            if not present:
                raise InputError("Enter some names first.")
            if len(present) < least:
                raise InputError("Enter at least {count} names.", count=least)
        return present


class ListChanged(NamedTuple):
    """The open list has changed, here or in another tab, or another has been opened."""

    listing: Listing


class FollowList(NamedTuple):
    """Send `ListChanged` once the lists are read, and after every change for the rest of the visit."""

    most_names: int = MAX_NAMES

    def run(self, loop: Loop[Any]) -> None:
        lists = loop.visit.one(Lists)
        library = lists.library

        def tell() -> None:
            names = library.current
            if len(names.people) > self.most_names:
                names = NameList()
            loop.send(ListChanged(Listing(names, library.key, library.times_opened)))

        def follow() -> None:
            library.changed.add_listener(tell)
            tell()

        loop.once_loaded(lists.loading, follow)


class ChangeList(NamedTuple):
    """Apply a step to the open list. If it raises an error, that refuses the message, at `field` if given."""

    step: Step
    field: str = ""

    def run(self, loop: Loop[Any]) -> None:
        with about(self.field):
            loop.visit.one(Lists).library.change(self.step)
