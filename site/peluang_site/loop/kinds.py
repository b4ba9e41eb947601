"""A kind of kept thing, as the site declares it. `widgets/kept/table.py` lists them all."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from peluang.errors import InputError, Message
from peluang.storage.drawers import Drawer
from peluang.storage.keeping import Collection
from peluang.storage.kinds import DAYS_IN_THE_BIN, Keeper, Kind, Value
from peluang.storage.stores import UnavailableError
from peluang_site.loop.visit import Visit
from peluang_site.views.language import _, say


class KeptKind(Kind[Value]):
    """`called` names all things of the kind, and `tool` is the slug of the tool that opens one."""

    called: Message
    tool: str
    # The lock under which its tool changes it, if there is one.
    lock = ""

    def about(self, thing: Value) -> str:
        """A few words that distinguish this thing from others with the same name."""
        raise NotImplementedError

    def tool_of(self, thing: Value) -> str:
        """The slug of the tool or the occasion that opens this one."""
        return self.tool

    def link(self, key: str, thing: Value) -> Mapping[str, str]:
        """The fields of the link that opens it in its tool."""
        return {}

    def keeper(self, visit: Visit) -> Keeper:
        """The visit's one owner of these records."""
        raise NotImplementedError

    def first_load(self, visit: Visit) -> asyncio.Task[None]:
        """The first reading of the store in this visit, which begins now if it has not yet."""
        return visit.one(self._start_loading)

    def _start_loading(self, visit: Visit) -> asyncio.Task[None]:
        return visit.browser.spawn(self.load(visit))

    async def load(self, visit: Visit) -> None:
        """Read the store for the first time."""
        await self.keeper(visit).load()


class OnShelf(KeptKind[Value]):
    """A kind that is kept in the IndexedDB database of its name."""

    def keeper(self, visit: Visit) -> Collection[Value]:
        """The collection that saves each change and picks up other tabs' changes, whichever page is open."""
        return visit.one(self._open)

    def _open(self, visit: Visit) -> Collection[Value]:
        browser = visit.browser
        store = browser.database(self.name)
        collection = Collection(store, self, browser.milliseconds)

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


class InDrawer(KeptKind[Value]):
    """A kind that is kept in localStorage, under its `prefix` and each thing's key."""

    prefix: str

    def keeper(self, visit: Visit) -> Drawer[Value]:
        return visit.one(self._open)

    def _open(self, visit: Visit) -> Drawer[Value]:
        return Drawer(visit.browser.device, self, self.prefix, visit.browser.milliseconds)


def moved_to_bin() -> str:
    """What is said when a thing has been deleted."""
    return _("It stays under Your data for {days} days, in case you want it back.", days=DAYS_IN_THE_BIN)


def not_stored() -> InputError:
    """The error for a store that would not take a change."""
    return InputError("This browser would not store it. Its storage may be blocked or full.")


@contextmanager
def storing() -> Iterator[None]:
    """Turn a store's failure in this block into that error."""
    try:
        yield
    except UnavailableError:
        raise not_stored() from None
