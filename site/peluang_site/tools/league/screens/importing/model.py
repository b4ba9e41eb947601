"""What the model knows of an import, and the messages that can reach it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from peluang.errors import InputError

if TYPE_CHECKING:
    from peluang.league.sheets.reading import Choices
    from peluang.tables.grid import Grid
    from peluang_site.tools.league.screens.importing.sheet.previewing import Preview

# Fetching the readers, reading, and working out the preview share this name, so a new sheet ends them all.
JOB = "sheet"


class Pointed(NamedTuple):
    """The "column" or the "row" whose choices are on offer."""

    kind: str
    at: int


class Importing(NamedTuple):
    """`preview` is what the `grids` give with the `choices`. It stays on show while the next is worked out.

    `actions` are those that the organiser has set for a night, by its key. The grid on show is that of `tab`,
    from the line and the column at these positions.
    """

    cells: str = ""
    is_working: bool = False
    grids: tuple[Grid, ...] = ()
    choices: Choices | None = None
    actions: Mapping[str, str] = {}
    preview: Preview | None = None
    is_remembered: bool = False
    tab: str | None = None
    first_line: int = 0
    first_column: int = 0
    pointed: Pointed | None = None


class ReadCells(NamedTuple):
    pass


class FilePicked(NamedTuple):
    content: bytes


class ReadersLoaded(NamedTuple):
    """The readers are here, for these pasted cells or this file."""

    given: str | bytes


class NotRead(NamedTuple):
    error: InputError


class StopReading(NamedTuple):
    pass
