"""Writing CSV in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A spreadsheet would run a cell that starts with one of these. An apostrophe before it keeps it text.
_RUNNABLE = ("=", "+", "-", "@", "\t", "\r")
EXPONENT = re.compile(r"-?[0-9](?:[.,][0-9]{1,17})?[eE][-+][0-9]{1,2}")
# A spreadsheet may also split at these, which would let `Ani;=1+1` past the apostrophe.
# `csv` sees no need to quote the first two, nor the third in older Pythons.
_OTHER_SEPARATORS = (";", "\t", "\r")


def needs_apostrophe(text: str) -> bool:
    """Whether a spreadsheet would run this text, or take it for a number, but for any apostrophes."""
    bare = text.lstrip("'")
    return bare.startswith(_RUNNABLE) or bool(EXPONENT.fullmatch(bare))


def text_cell(text: str) -> str:
    """The text, with an apostrophe before it where that is needed to keep it text."""
    return f"'{text}" if needs_apostrophe(text) else text


def to_csv(rows: Iterable[Sequence[str]]) -> str:
    """The rows as CSV. Cells that hold users' text must have been through `text_cell`."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    quoting_writer = csv.writer(output, lineterminator="\n", quoting=csv.QUOTE_ALL)
    for row in rows:
        row_text = "".join(row)
        if any(separator in row_text for separator in _OTHER_SEPARATORS):
            quoting_writer.writerow(row)
        else:
            writer.writerow(row)
    return output.getvalue()
