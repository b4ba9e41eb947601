"""A picked file, as grids."""

import re

from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang.tables import xlsx
from peluang.tables.delimited import from_text
from peluang.tables.grid import Grid, check_file_size
from peluang.text import decoding

_ZIP = b"PK\x03\x04"
# Old Excel, PDF and gzip.
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")


def from_file(data: bytes) -> Work[list[Grid]]:
    """The grids of a CSV, TSV or xlsx file."""
    check_file_size(len(data))
    if data.startswith(_ZIP):
        return (yield from xlsx.read(data))
    text = decoding.decode(data).rstrip("\0\x1a")  # Old programs pad a file's end with these.
    if data.startswith(_OTHER_KINDS) or re.search("[\0-\x08]", text):
        raise xlsx.unreadable()
    if "\ufffd" in text:
        row = text.count("\n", 0, text.index("\ufffd")) + 1
        raise InputError(
            "Row {row} has letters that cannot be read. Save the sheet as CSV UTF-8 or xlsx.", row=str(row)
        )
    return (yield from from_text(text))
