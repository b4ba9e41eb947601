"""Writing CSV in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A spreadsheet would run a cell that starts with one of these. An apostrophe before it keeps it text.
_RUNNABLE = ("=", "+", "-", "@", "\t", "\r")
EXPONENT = re.compile(r"-?[0-9](?:[.,][0-9]{1,17})?[eE][-+][0-9]{1,2}")
# A spreadsheet may split at any of these, which would let `Ani;=1+1` past the apostrophe.
# `csv` quotes only its own separator, and not the last of these in older Pythons.
_SEPARATORS = (",", ";", "\t", "\r")


class Figure(str):
    """A cell that is a number, written with a decimal point."""


def needs_apostrophe(text: str) -> bool:
    """Whether a spreadsheet would run this text, or take it for a number, but for any apostrophes."""
    bare = text.lstrip("'")
    return bare.startswith(_RUNNABLE) or bool(EXPONENT.fullmatch(bare))


def text_cell(text: str) -> str:
    """The text, with an apostrophe before it where that is needed to keep it text."""
    return f"'{text}" if needs_apostrophe(text) else text


def to_csv(rows: Iterable[Sequence[str]], decimal_mark: str = ".") -> str:
    """The rows as CSV. Cells that hold users' text must have been through `text_cell`.

    Where the decimal mark is a comma, Excel expects semicolons between the cells.
    """
    separator = ";" if decimal_mark == "," else ","
    others = [other for other in _SEPARATORS if other != separator]
    output = io.StringIO()
    writer = csv.writer(output, delimiter=separator, lineterminator="\n")
    quoting_writer = csv.writer(output, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [cell.replace(".", decimal_mark) if isinstance(cell, Figure) else cell for cell in row]
        texts = "".join(row)
        if any(other in texts for other in others):
            quoting_writer.writerow(cells)
        else:
            writer.writerow(cells)
    return output.getvalue()
