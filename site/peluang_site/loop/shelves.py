"""Things kept in IndexedDB, as a model sees them, and the effects that change them.

A change shows at once, and is then written by a job that nothing cancels.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang.storage.keeping import Collection, Value
from peluang.storage.stores import UnavailableError
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit
from peluang_site.views.faults import about
from peluang_site.views.language import _, say


class Shelf(NamedTuple, Generic[Value]):
    """Every thing of one kind, by its key, with this tab's changes so far."""

    things: Mapping[str, Value] = {}
    is_failing: bool = False
    has_unread: bool = False


class ShelfChanged(NamedTuple):
    """This tab or another has changed what is kept, or a write has ended."""

    shelf: Shelf[Any]


class Kind(Generic[Value]):
    """A kind of kept thing: the name of its database, and its format."""

    def __init__(self, name: str, loads: Callable[[str], Work[Value]], dumps: Callable[[Value], str]) -> None:
        self.name = name
        self.loads = loads
        self.dumps = dumps

    def collection(self, visit: Visit) -> Collection[Value]:
        """The visit's one copy. It saves each change and follows other tabs, whichever page is open."""
        return visit.one(self._open)

    def _open(self, visit: Visit) -> Collection[Value]:
        browser = visit.browser
        store = browser.database(self.name)
        collection = Collection(store, self.loads, self.dumps)

        def tell_refusals() -> None:
            while collection.refusals:
                reason = say(collection.refusals.pop())
                browser.toast(
                    _(
                        "Another tab changed this first, so your last change was not made. {reason}",
                        reason=reason,
                    )
                )

        collection.edited.add_listener(lambda: browser.spawn(collection.save()))
        collection.changed_elsewhere.add_listener(tell_refusals)
        store.changed_elsewhere.add_listener(lambda: browser.spawn(collection.load()))
        browser.guard(collection)
        return collection


class Follow(NamedTuple):
    """Send `ShelfChanged` once the store has been read, and after every change for the rest of the visit."""

    kind: Kind[Any]

    def run(self, loop: Loop[Any]) -> None:
        collection = self.kind.collection(loop.visit)

        def tell() -> None:
            loop.send(ShelfChanged(Shelf(collection.all(), collection.failing, bool(collection.unread))))

        def follow() -> None:
            for signal in (collection.edited, collection.save_ended, collection.changed_elsewhere):
                signal.add_listener(tell)
            tell()

        loop.once_loaded(loop.browser.spawn(collection.load()), follow)


class Add(NamedTuple):
    """Keep a new thing, and ask the browser not to erase it."""

    kind: Kind[Any]
    key: str
    thing: object

    def run(self, loop: Loop[Any]) -> None:
        self.kind.collection(loop.visit).add(self.thing, self.key)
        loop.browser.ask_to_persist()


class Change(NamedTuple):
    """Apply a step to a thing. If the step raises an error, that refuses the message, at `field` if given.

    So it goes first among an update's effects.
    """

    kind: Kind[Any]
    key: str
    step: Callable[[Any], Any]
    field: str = ""

    def run(self, loop: Loop[Any]) -> None:
        with about(self.field):
            self.kind.collection(loop.visit).change(self.key, self.step)


class OnceStored(NamedTuple):
    """Send the message when every change so far has been written, or the shelf `is_failing`."""

    kind: Kind[Any]
    message: object

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._wait(loop))

    async def _wait(self, loop: Loop[Any]) -> None:
        await self.kind.collection(loop.visit).save()
        loop.send(self.message)


class Delete(NamedTuple):
    """Remove a thing, and answer with `then(thing)`, which has its latest version."""

    kind: Kind[Any]
    key: str
    then: Callable[[Any], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._delete(loop))

    async def _delete(self, loop: Loop[Any]) -> None:
        try:
            deleted = await self.kind.collection(loop.visit).delete(self.key)
        except UnavailableError:
            raise InputError("This browser would not store it. Its storage may be blocked or full.") from None
        if deleted is not None:
            loop.send(self.then(deleted))
