"""The tab's one list of people, as a tool's model sees it, and the effects that change it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from peluang import InputError
from peluang.lists.model import NameList
from peluang.lists.steps import Step
from peluang.names import lines
from peluang.names.model import MAX_NAMES, Person
from peluang.text import shortened
from peluang_site.loop.kinds import moved_to_bin
from peluang_site.loop.running import Loop
from peluang_site.views.faults import about
from peluang_site.views.language import first_few
from peluang_site.widgets.name_list.library import EXAMPLE, Library

# Until a reload, until the tab closes, or on the device.
Kept = Literal["visit", "tab", "saving", "saved", "failing"]


def some_names(people: Sequence[Person]) -> str:
    """The first few names, which tell the user which people are meant."""
    return first_few([shortened(person.name, 30) for person in people[:4]], 3)


class Listing(NamedTuple):
    """The open list. One that is too long for the tool shows as empty, and `too_long` says so.

    `key` names it if it is saved, and `times_opened` rises whenever another list takes its place.
    `titles` are those of all saved lists, by key.
    """

    names: NameList = EXAMPLE
    key: str = ""
    times_opened: int = 0
    titles: Mapping[str, str] = {}
    kept: Kept = "tab"
    has_unread: bool = False
    too_long: InputError | None = None

    @property
    def is_example(self) -> bool:
        """Whether it still has only the names that the page came with."""
        return not self.key and self.names.people == EXAMPLE.people

    def require(self, least: int) -> list[Person]:
        """Those who are here. Too few is refused at the list box."""
        present = self.names.present
        with about("names"):
            if self.too_long:
                raise self.too_long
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
        library = loop.visit.one(Library)

        def tell() -> None:
            loop.send(ListChanged(_listing(library, self.most_names)))

        def follow() -> None:
            library.changed.add_listener(tell)
            tell()

        loop.once_loaded(library.loading, follow)


def _listing(library: Library, most_names: int) -> Listing:
    names, too_long = library.current, None
    if len(names.people) > most_names:
        names, too_long = NameList(), lines.too_many_names(len(names.people), most_names)
    titles = {key: saved.title for key, saved in library.saved.all().items()}
    has_unread = bool(library.saved.unread)
    return Listing(names, library.key, library.times_opened, titles, _kept(library), has_unread, too_long)


def _kept(library: Library) -> Kept:
    if not library.key:
        return "tab" if library.is_kept_in_tab else "visit"
    if library.saved.failing:
        return "failing"
    return "saved" if library.saved.is_stored(library.key) else "saving"


class ChangeList(NamedTuple):
    """Apply a step to the open list. If it raises an error, that refuses the message, at `field` if given."""

    step: Step
    field: str = ""

    def run(self, loop: Loop[Any]) -> None:
        with about(self.field):
            loop.visit.one(Library).change(self.step)


class OpenList(NamedTuple):
    """Open the saved list of this key, or else these names, unsaved.

    If that replaces any names, it answers with `left(key, names)` of the list before.
    """

    key: str
    names: NameList
    left: Callable[[str, NameList], object] | None = None

    def run(self, loop: Loop[Any]) -> None:
        library = loop.visit.one(Library)
        key, names = library.key, library.current
        library.open(self.key, self.names)
        if self.left and names.people and (key or names.people != EXAMPLE.people):
            loop.send(self.left(key, names))


class SaveList(NamedTuple):
    """Save or rename the open list. It answers with `done(None)`, or with `done(error)`."""

    title: str
    done: Callable[[InputError | None], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.browser.ask_to_persist()
        loop.start(self._save(loop))

    async def _save(self, loop: Loop[Any]) -> None:
        try:
            await loop.visit.one(Library).save_as(self.title)
        except InputError as error:
            loop.send(self.done(error))
        else:
            loop.send(self.done(None))


class DeleteList(NamedTuple):
    """Move the open list to the bin, and answer with `done(key, names)`."""

    done: Callable[[str, NameList], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._delete(loop))

    async def _delete(self, loop: Loop[Any]) -> None:
        library = loop.visit.one(Library)
        key = library.key
        deleted = await library.delete() if key else None
        if deleted:
            loop.browser.toast(moved_to_bin())
            loop.send(self.done(key, deleted))
