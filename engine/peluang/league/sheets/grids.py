"""Files and pasted cells, as grids."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from peluang import text as texts
from peluang.errors import InputError
from peluang.league.sheets import xlsx
from peluang.league.sheets.table import MAX_FILE_BYTES, Grid, Line, check_shape
from peluang.numerals import plain
from peluang.spreadsheet import RUNNABLE
from peluang.work import Work

SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?\r?\n')
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,17})?[eE][-+][0-9]{1,2}")
_NUMBERED = re.compile(r"(?m)^[ \u2060]*([0-9]{1,4})[.)][ \u2060]+")


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError("This file is larger than {limit} MB.", limit=MAX_FILE_BYTES // 1_000_000)


def from_file(data: bytes) -> Work[list[Grid]]:
    _check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        return (yield from xlsx.read(data))
    text = texts.decode(data).rstrip("\0\x1a")
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")) or re.search("[\0-\x08]", text):
        raise xlsx.unreadable()
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise InputError(
            "Row {row} has letters that cannot be read. Save the sheet as CSV UTF-8 or xlsx.", row=str(line)
        )
    return (yield from from_text(text))


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=None),
        delimiter=separator,
        skipinitialspace=separator != "\t",
        strict=strict,
    )


def _separator(text: str) -> str:
    """The one that cuts the most rows into the same number of cells. Commas also sit in names and amounts."""

    def evenness(separator: str) -> int:
        widths = Counter(len(row) for row in islice(_rows(text[:50_000], separator), 200) if len(row) > 1)
        return max(widths.values(), default=0) + widths.total()

    return max(SEPARATORS, key=evenness)


def _tidied(cell: str) -> str:
    """Without an exponent, or the quote that keeps a spreadsheet from running it."""
    cell = texts.clean(cell)
    if _SCIENTIFIC.fullmatch(cell):
        return plain(float(cell.replace(",", ".")))
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(RUNNABLE) else cell


def from_text(text: str) -> Work[list[Grid]]:
    _check_size(len(text))
    text = text.replace("\0", "").lstrip("\ufeff")
    if declared := _DECLARED.match(text):
        separator, text = declared[1] if declared[1] in SEPARATORS else ",", "\n" + text[declared.end() :]
    elif not re.search(f"[{SEPARATORS}]", text):
        separator, text = "\t", _NUMBERED.sub("\\1\t", text)
    else:
        separator = _separator(text)
    # Excel leaves a lone quote in copied cells as it is, so pasted cells are not held to CSV's rules.
    reader = _rows(text, separator, strict=separator != "\t" and text.count('"') % 2 == 1)
    lines: list[Line] = []
    number = cells = 0
    try:
        for number, row in enumerate(reader, 1):
            if any(row):
                cells += len(row)
                check_shape(len(lines), len(row), cells)
                line = Line(number, [cell and _tidied(cell) for cell in row])
                lines += [line] * any(line.cells)
            yield
    except csv.Error:
        raise InputError("A quotation mark in row {row} is never closed.", row=str(number + 1)) from None
    return [Grid("", lines)]
