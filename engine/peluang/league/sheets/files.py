"""Files and pasted cells, as grids.

"Ani;1⏎Budi;2"  →  Grid("", [Line(1, {0: "Ani", 1: "1"}), Line(2, {0: "Budi", 1: "2"})])
"""

import csv
import re
from collections import Counter

from peluang.errors import InputError
from peluang.league.sheets import xlsx
from peluang.league.sheets.grid import MAX_FILE_BYTES, Grid, Line, check_size
from peluang.slicing.work import Work
from peluang.text import clean, decoding, spreadsheet
from peluang.text.numerals import plain

SEPARATORS = "\t;,|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\n')
_NUMBERED_LINE = re.compile(r"(?m)^[ \u2060]*([0-9]{1,4})[.)][ \u2060]+")
_ZIP = b"PK\x03\x04"
# Old Excel, PDF and gzip.
_OTHER_KINDS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")
_MOST_LINES_IN_A_CELL = 50


def _check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError("This file is larger than {limit} MB.", limit=MAX_FILE_BYTES // 1_000_000)


def from_file(data: bytes) -> Work[list[Grid]]:
    """The grids of a CSV, TSV or xlsx file."""
    _check_file_size(len(data))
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


def from_text(text: str) -> Work[list[Grid]]:
    """The one grid of some CSV, copied cells or a numbered list."""
    _check_file_size(len(text))
    text = text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    declared = _DECLARED_SEPARATOR.match(text)
    if declared and declared[1] in SEPARATORS:
        separator = declared[1]
        text = "\n" + text[declared.end() :]
    elif re.search(f"[{SEPARATORS}]", text):
        separator = max(SEPARATORS, key=lambda each: _evenness(text, each))
    else:
        separator = "\t"
        text = _NUMBERED_LINE.sub("\\1\t", text)

    texts = text.split("\n")
    lines: list[Line] = []
    at = number = cell_count = 0
    while at < len(texts):
        number += 1
        row, used = _record(texts, at, separator, number)
        at += used
        tidied = {column: _tidied(cell) for column, cell in enumerate(row) if cell}
        cells = {column: cell for column, cell in tidied.items() if cell}
        if cells:
            lines.append(Line(number, cells, len(row)))
            cell_count += len(cells)
            check_size(len(lines), cell_count)
        yield
    return [Grid("", lines)]


def _evenness(text: str, separator: str) -> int:
    """How many of the first rows this cuts into the same number of cells. Commas also sit in amounts."""
    widths: Counter[int] = Counter()
    for line in text[:50_000].split("\n")[:200]:
        cells = next(csv.reader([line], delimiter=separator), [])
        if len(cells) > 1:
            widths[len(cells)] += 1
    return max(widths.values(), default=0) + widths.total()


def _record(texts: list[str], at: int, separator: str, number: int) -> tuple[list[str], int]:
    """The cells of the row that starts at this line, and how many lines it takes.

    A stray quotation mark must never swallow the rows below it.
    """
    line = texts[at]
    if '"' not in line:
        return line.split(separator), 1
    following = [text + "\n" for text in texts[at : at + _MOST_LINES_IN_A_CELL]]
    reader = csv.reader(following, delimiter=separator, skipinitialspace=separator != "\t", strict=True)
    try:
        row = next(reader)
        swallows_rows = any("\n" in cell and cell.count(separator) >= max(1, len(row) - 1) for cell in row)
        if not swallows_rows:
            return row, reader.line_num
    except csv.Error:
        pass
    # Copied cells keep their marks as they are, and a mark alone in a cell means "ditto".
    literal = line.split(separator)
    is_balanced = all(cell.strip() == '"' or cell.count('"') % 2 == 0 for cell in literal)
    if separator == "\t" or is_balanced:
        return literal, 1
    raise InputError("A quotation mark in row {row} is never closed.", row=str(number))


def _tidied(cell: str) -> str:
    """The cell without an exponent, or the apostrophe that keeps a spreadsheet from running it."""
    cell = clean(cell)
    if spreadsheet.EXPONENT.fullmatch(cell):
        return plain(float(cell.replace(",", ".")))
    if cell.startswith("'") and spreadsheet.needs_apostrophe(cell):
        return cell[1:]
    return cell
