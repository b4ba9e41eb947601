"""What the model knows of an import. The preview keeps the sheet, and sends the nights when it is done."""

from collections.abc import Sequence
from typing import NamedTuple

from peluang.league.model import Night


class Importing(NamedTuple):
    """The pasted cells are here so that they outlast a change of language."""

    cells: str = ""


class ImportNights(NamedTuple):
    """Each of the nights has an id."""

    nights: Sequence[Night]
