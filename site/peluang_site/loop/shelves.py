"""Things kept in IndexedDB, as a model sees them, and the effects that change them.

A change shows at once, and is then written by a job that nothing cancels.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from peluang.storage.kinds import Value
from peluang_site.loop.kinds import OnShelf, moved_to_bin, storing
from peluang_site.loop.running import Loop
from peluang_site.views.faults import about


class Shelf(NamedTuple, Generic[Value]):
    """Every thing of one kind, by its key, with this tab's changes so far."""

    things: Mapping[str, Value] = {}
    is_failing: bool = False
    has_unread: bool = False


class ShelfChanged(NamedTuple):
    """This tab or another has changed what is kept, or a write has ended."""

    shelf: Shelf[Any]


class Follow(NamedTuple):
    """Send `ShelfChanged` once the store has been read, and after every change for the rest of the visit."""

    kind: OnShelf[Any]

    def run(self, loop: Loop[Any]) -> None:
        collection = self.kind.keeper(loop.visit)

        def tell() -> None:
            loop.send(ShelfChanged(Shelf(collection.all(), collection.failing, bool(collection.unread))))

        def follow() -> None:
            for signal in (collection.edited, collection.save_ended, collection.changed_elsewhere):
                signal.add_listener(tell)
            tell()

        loop.once_loaded(self.kind.first_load(loop.visit), follow)


class Add(NamedTuple):
    """Keep a new thing, or take the one with this key out of the bin."""

    kind: OnShelf[Any]
    key: str
    thing: object

    def run(self, loop: Loop[Any]) -> None:
        self.kind.keeper(loop.visit).add(self.thing, self.key)
        loop.browser.ask_to_persist()


class Change(NamedTuple):
    """Apply a step to a thing. If the step raises an error, the loop keeps the old model and shows the error.

    The error goes beside `field`, if given. List this effect first, so that no other has run by then.
    """

    kind: OnShelf[Any]
    key: str
    step: Callable[[Any], Any]
    field: str = ""

    def run(self, loop: Loop[Any]) -> None:
        with about(self.field):
            self.kind.keeper(loop.visit).change(self.key, self.step)


class OnceStored(NamedTuple):
    """Send the message when every change so far has been written, or the shelf `is_failing`."""

    kind: OnShelf[Any]
    message: object

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._wait(loop))

    async def _wait(self, loop: Loop[Any]) -> None:
        await self.kind.keeper(loop.visit).save()
        loop.send(self.message)


class Delete(NamedTuple):
    """Move a thing to the bin, and answer with `then(thing)`, which has its latest version."""

    kind: OnShelf[Any]
    key: str
    then: Callable[[Any], object]

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._delete(loop))

    async def _delete(self, loop: Loop[Any]) -> None:
        with storing():
            deleted = await self.kind.keeper(loop.visit).delete(self.key)
        if deleted is not None:
            loop.browser.toast(moved_to_bin())
            loop.send(self.then(deleted))
