"""All that the device keeps, of every kind, as a model sees it."""

from typing import Any, NamedTuple

from peluang.storage.backups import Keepers
from peluang.storage.kinds import Kept
from peluang_site.loop.kinds import KeptKind, OnShelf
from peluang_site.loop.running import Loop
from peluang_site.loop.visit import Visit
from peluang_site.widgets.kept.table import KINDS


class Item(NamedTuple):
    """A thing, and whether the store has it as it now stands."""

    kind: KeptKind[Any]
    kept: Kept[Any]
    is_stored: bool = True


class Inventory(NamedTuple):
    """`unread` has a kind for each record that could not be read, and `missing` those not read at all."""

    things: tuple[Item, ...] = ()
    deleted: tuple[Item, ...] = ()
    unread: tuple[KeptKind[Any], ...] = ()
    missing: tuple[KeptKind[Any], ...] = ()


class StockTaken(NamedTuple):
    inventory: Inventory


def keepers(visit: Visit) -> Keepers:
    """The owner of each kind's records. Any that has not begun to read its store does so now."""
    for kind in KINDS:
        kind.first_load(visit)
    return {kind: kind.keeper(visit) for kind in KINDS}


def _inventory(visit: Visit) -> Inventory:
    things = []
    deleted = []
    unread = []
    missing = []
    for kind in KINDS:
        keeper = kind.keeper(visit)
        for kept in keeper.kept():
            if kept.label.deleted:
                deleted.append(Item(kind, kept))
            else:
                things.append(Item(kind, kept, keeper.is_stored(kept.key)))
        unread += [kind] * len(keeper.unread)
        if keeper.is_unreachable or not kind.first_load(visit).done():
            missing.append(kind)
    deleted.sort(key=lambda item: -item.kept.label.deleted)
    return Inventory(tuple(things), tuple(deleted), tuple(unread), tuple(missing))


class TakeStock(NamedTuple):
    """Answer at once with `StockTaken`."""

    def run(self, loop: Loop[Any]) -> None:
        loop.send(StockTaken(_inventory(loop.visit)))


class FollowDevice(NamedTuple):
    """Read every store, and take stock whenever a database changes while the page is open."""

    def run(self, loop: Loop[Any]) -> None:
        def take_stock() -> None:
            if loop.screen:
                TakeStock().run(loop)

        for kind in KINDS:
            loading = kind.first_load(loop.visit)
            loading.add_done_callback(lambda _task: take_stock())
            loop.once_loaded(loading, lambda: None)
            if isinstance(kind, OnShelf):
                kind.keeper(loop.visit).save_ended.add_listener(take_stock)
                kind.keeper(loop.visit).changed_elsewhere.add_listener(take_stock)
