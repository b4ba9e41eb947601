"""Reads a list of people pasted from a spreadsheet or a chat.

The stages are `lines` (text to lines), `rows` (lines to cells), `layout` or `table` (which rows are
people), and `columns` (which cells are the name). `reading` runs them in turn.
"""

from peluang.names import lines, reading
from peluang.names.model import Choices, Line

__all__ = ["parse"]


def parse(text: str) -> list[str]:
    """The names in a pasted list, as they are written."""
    pasted = [Line(str(at), line) for at, line in enumerate(lines.split(text))]
    return [person.written for person in reading.read(pasted, Choices()).people]
