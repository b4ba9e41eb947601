"""Taking a file or pasted cells. Once the readers are here, `sheet.update` goes on."""

from typing import Any, NamedTuple

from peluang.errors import InputError
from peluang_site.loop.effects import Refuse, Stop
from peluang_site.loop.running import Loop, Next
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.importing.model import (
    JOB,
    FilePicked,
    Importing,
    NotRead,
    ReadCells,
    ReadersLoaded,
    StopReading,
)
from peluang_site.views.fields import Typed


class LoadReaders(NamedTuple):
    """Fetch the file readers, and answer with `ReadersLoaded` or `NotRead`."""

    given: str | bytes

    def run(self, loop: Loop[Any]) -> None:
        loop.start(self._load(loop), JOB)

    async def _load(self, loop: Loop[Any]) -> None:
        try:
            await loop.browser.load_readers()
        except InputError as error:
            loop.send(NotRead(error))
        else:
            loop.send(ReadersLoaded(self.given))


def update(model: Leagues, screen: Importing, message: object) -> Next[Leagues]:
    match message:
        case Typed("cells", cells):
            return model._replace(screen=Importing(cells)), [Stop(JOB)]
        case ReadCells():
            return model._replace(screen=Importing(screen.cells, is_working=True)), [
                LoadReaders(screen.cells)
            ]
        case FilePicked(content):
            return model._replace(screen=Importing(screen.cells, is_working=True)), [LoadReaders(content)]
        case NotRead(error):
            return model._replace(screen=Importing(screen.cells)), [Stop(JOB), Refuse(error, "cells")]
        case StopReading():
            return model._replace(screen=Importing(screen.cells)), [Stop(JOB)]
    if screen.choices is not None or (screen.is_working and isinstance(message, ReadersLoaded)):
        from peluang_site.tools.league.screens.importing.sheet import update as sheet

        return sheet.update(model, screen, message)
    return model, []
