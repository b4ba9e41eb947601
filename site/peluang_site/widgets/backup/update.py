"""Gathering every store, and handing the backup over. A page cannot tell whether it arrived."""

import asyncio
import json
from typing import Any, NamedTuple

from peluang.storage import backups, records
from peluang_site.loop.effects import Read, Stop, Toast, Write
from peluang_site.loop.requests import Copy, Download, Reveal, ShareFile
from peluang_site.loop.running import MOST_SECONDS_TO_LOAD, Effect, Loop, Next
from peluang_site.loop.visit import World
from peluang_site.views.language import _
from peluang_site.widgets.backup.model import (
    BackupMessage,
    Backups,
    CancelBackup,
    DateRead,
    Gathered,
    GoOnWithout,
    Lacking,
    MakeBackup,
    Making,
    Way,
    Written,
)
from peluang_site.widgets.kept.inventory import keepers
from peluang_site.widgets.kept.table import KINDS

DATE_KEY = "backup"
DATE_VERSION = 1
JOB = "gathering"
READ_DATE = Read("device", DATE_KEY, DateRead)


def update(model: Backups, message: BackupMessage, world: World) -> Next[Backups]:
    match model.making, message:
        case _making, DateRead(texts):
            return model._replace(last_date=_date(texts.get("", ""))), []
        case making, MakeBackup(way) if making is None or making.missing:
            return model._replace(making=Making(way)), [Gather()]
        case Making(way), Lacking(kinds):
            return model._replace(making=Making(way, kinds)), [Reveal("#backup-lacks")]
        case Making(), Gathered() | GoOnWithout():
            return model, [Stop(JOB), WriteBackup()]
        case Making(), CancelBackup():
            return model._replace(making=None), [Stop(JOB)]
        case Making(), Written(None):
            return model._replace(making=None), [Toast(_("There is nothing to back up yet."))]
        case Making(way), Written(str(text), is_whole):
            return _hand_over(model._replace(making=None), way, text, is_whole, world)
    return model, []


def _date(text: str) -> str:
    try:
        return records.checked_date(records.field(records.load(text, DATE_VERSION), "date", str))
    except ValueError:
        return ""


def _hand_over(model: Backups, way: Way, text: str, is_whole: bool, world: World) -> Next[Backups]:
    """Only a whole backup counts as made."""
    name = f"peluang-backup-{world.today}" + ("" if is_whole else "-incomplete")
    ways: dict[Way, Effect] = {
        "download": Download(f"{name}.json", text, "application/json"),
        "share": ShareFile(name, text),
        "copy": Copy(text, is_exact=True),
    }
    if not is_whole:
        return model, [ways[way]]
    record = json.dumps({"version": DATE_VERSION, "date": world.today})
    return model._replace(last_date=world.today), [ways[way], Write("device", DATE_KEY, record)]


class Gather(NamedTuple):
    """Answer with `Gathered`: at once if that can be, since browsers share and copy only during the tap.

    A store that fails is `Lacking`. So is one that is slow, until it has been read.
    """

    def run(self, loop: Loop[Any]) -> None:
        if self._missing(loop):
            loop.start(self._wait(loop), JOB)
        else:
            loop.send(Gathered())

    def _missing(self, loop: Loop[Any]) -> tuple[Any, ...]:
        missing = backups.missing(keepers(loop.visit))
        return tuple(kind for kind in KINDS if kind in missing or not kind.first_load(loop.visit).done())

    async def _wait(self, loop: Loop[Any]) -> None:
        while True:
            loads = [kind.first_load(loop.visit) for kind in KINDS]
            loads += [loop.browser.spawn(kind.keeper(loop.visit).load()) for kind in self._missing(loop)]
            _done, slow = await asyncio.wait(loads, timeout=MOST_SECONDS_TO_LOAD)
            if slow:
                loop.send(Lacking(self._missing(loop)))
                await asyncio.wait(slow)
            missing = self._missing(loop)
            if all(kind.keeper(loop.visit).is_unreachable for kind in missing):
                break  # Otherwise another tab has just written, and a store is being read again.
        loop.send(Lacking(missing) if missing else Gathered())


class WriteBackup(NamedTuple):
    """Answer at once with `Written`."""

    def run(self, loop: Loop[Any]) -> None:
        owners = keepers(loop.visit)
        loop.send(Written(backups.write(owners), is_whole=not backups.missing(owners)))
