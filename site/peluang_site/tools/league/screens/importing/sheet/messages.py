"""What can be done with a sheet that has been read. The page fills in each `value`."""

from typing import NamedTuple

from peluang.tables.grid import Grid
from peluang_site.tools.league.screens.importing.model import Pointed
from peluang_site.tools.league.screens.importing.sheet.previewing import Preview


class GridsRead(NamedTuple):
    grids: list[Grid]


class Previewed(NamedTuple):
    preview: Preview


# Answers


class ChooseWay(NamedTuple):
    """Take the reading at this position among those in question."""

    at: int


class Answer(NamedTuple):
    """Set one of the `Choices` that is a yes or a no."""

    name: str
    answer: bool


class AcceptDoubts(NamedTuple):
    pass


class StartAgain(NamedTuple):
    """Drop all answers, the remembered ones too."""


# Pointing


class ShowTab(NamedTuple):
    name: str


class IncludeTab(NamedTuple):
    value: str = ""


class ChooseShape(NamedTuple):
    shape: str


class ShowLines(NamedTuple):
    value: str = ""


class ShowColumns(NamedTuple):
    value: str = ""


class Point(NamedTuple):
    """Offer the choices for a column or a row, of this tab if one is named. With none, put them away."""

    pointed: Pointed | None
    tab: str | None = None


class GiveRole(NamedTuple):
    role: str


class MarkRow(NamedTuple):
    """What the row is: the "headings", the "first" or the "end" of the results, or one to "skip" or "use".

    With "go on", nothing is cut off.
    """

    mark: str


# The nights


class TakeNight(NamedTuple):
    """A tick, or else "add", "replace" or "skip"."""

    at: int
    value: str = ""


class ReplaceAll(NamedTuple):
    pass


class ImportSheet(NamedTuple):
    pass
