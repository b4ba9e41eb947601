"""Reading a backup, storing what it brings, and taking things out of the bin."""

import asyncio
import gc
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, cast

from peluang import InputError
from peluang.slicing import slices
from peluang.storage import backups, restoring
from peluang.storage.backups import Backup, Found
from peluang.storage.kinds import Kept, Kind
from peluang.storage.restoring import Action, Step
from peluang_site.loop.kinds import KeptKind, not_stored, storing
from peluang_site.loop.running import MOST_SECONDS_TO_LOAD, Loop
from peluang_site.tools.data.model import NotRead, Planned, Restored, name_of
from peluang_site.views.language import _, date_text
from peluang_site.widgets.kept.inventory import Item, TakeStock, keepers
from peluang_site.widgets.kept.table import KINDS
from peluang_site.widgets.kept.view import last_changed

READING = "reading"
# A plan is made again when another tab has changed something under it, but not for ever.
MOST_PLANS = 4
_DATE_AT_THE_END = re.compile(r" \([0-9]{1,2} \w+ [0-9]{4}[^()]*\)$")


def _dated(kind: Kind[Any], kept: Kept[Any], attempt: int) -> str:
    """Such as "Arisan RT (3 Aug 2026 20:15)"."""
    title = _DATE_AT_THE_END.sub("", kind.title(kept.thing))
    changed = last_changed(cast(KeptKind[Any], kind), kept)
    when = date_text(changed[:10]) + changed[10:] if changed else _("from a backup")
    return f"{title} ({when}, {attempt + 1})" if attempt else f"{title} ({when})"


async def _plan(loop: Loop[Any], things: Sequence[Found]) -> list[Step]:
    """Compare these things with what the stores now hold."""
    owners = keepers(loop.visit)
    loads = [kind.first_load(loop.visit) for kind in KINDS]
    loads += [loop.browser.spawn(keeper.load()) for keeper in owners.values()]
    await asyncio.wait(loads, timeout=MOST_SECONDS_TO_LOAD)
    return await slices.finish(restoring.plan(things, owners, _dated))


async def _store(loop: Loop[Any], things: Sequence[Found], is_chosen: Callable[[Step], bool]) -> None:
    """Store all that can be. If anything cannot, raise the error that says why."""
    loop.browser.ask_to_persist()
    for _attempt in range(MOST_PLANS):
        is_done = True
        error = None
        for step in await _plan(loop, things):
            if step.action is Action.REPLACE and not is_chosen(step):
                continue
            try:
                is_done = await _carry_out(loop, step) and is_done
            except InputError as refusal:
                error = refusal
        if error:
            raise error
        if is_done:
            return
    raise not_stored()


async def _carry_out(loop: Loop[Any], step: Step) -> bool:
    kind = cast(KeptKind[Any], step.kind)
    keeper = kind.keeper(loop.visit)
    if keeper.is_unreachable or not kind.first_load(loop.visit).done():
        raise not_stored()
    lock = loop.browser.lock(kind.lock) if kind.lock and step.action is not Action.NOTHING else None
    if lock and not await lock.acquire():
        raise InputError("A ball is falling in another tab, so the coins were not replaced.")
    try:
        with storing():
            return await restoring.carry_out(step, keeper)
    finally:
        if lock:
            lock.release()


@contextmanager
def _unseen_by_the_collector() -> Iterator[None]:
    """A large backup is a million objects, and each search of them for cycles stalls the page for a second.

    They hold no cycles, so reference counts still free them.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class ReadBackup(NamedTuple):
    """Answer with `Planned` or `NotRead`."""

    content: bytes

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._read(loop), READING)

    async def _read(self, loop: Loop[Any]) -> None:
        try:
            with _unseen_by_the_collector():
                backup = await slices.finish(backups.read(self.content, KINDS))
        except InputError as error:
            loop.send(NotRead(error))
        else:
            loop.send(Planned(backup, await _plan(loop, backup.things)))


class CarryOut(NamedTuple):
    """Restore a backup, and answer with `Restored` once the stores have spoken."""

    backup: Backup
    chosen: frozenset[str]

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._restore(loop))

    async def _restore(self, loop: Loop[Any]) -> None:
        try:
            await _store(loop, self.backup.things, lambda step: name_of(step) in self.chosen)
        except InputError as error:
            loop.send(Restored(await _plan(loop, self.backup.things), error))
        else:
            loop.send(Restored([], None))


class TakeFromBin(NamedTuple):
    """Restore a deleted thing, by the same rules as one from a backup."""

    item: Item

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._restore(loop))

    async def _restore(self, loop: Loop[Any]) -> None:
        kind, kept, _is_stored = self.item
        found = Found(kind, kept._replace(label=kept.label._replace(deleted=0)))
        try:
            await _store(loop, [found], lambda _step: True)
            with storing():  # If a later version was here already, this one is still in the bin.
                await kind.keeper(loop.visit).remove_for_good(kept.key)
        finally:
            TakeStock().run(loop)
        loop.browser.toast(_("“{name}” is back.", name=kind.title(kept.thing)))


class Remove(NamedTuple):
    """Remove a deleted thing for good."""

    item: Item

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._remove(loop))

    async def _remove(self, loop: Loop[Any]) -> None:
        with storing():
            await self.item.kind.keeper(loop.visit).remove_for_good(self.item.kept.key)
        TakeStock().run(loop)
