"""CSV and copied cells, as a grid.

"Ani;1⏎Budi;2"  →  Grid("", [Line(1, {0: "Ani", 1: "1"}), Line(2, {0: "Budi", 1: "2"})])
"""

import csv
import re
from collections import Counter

from peluang.errors import InputError
from peluang.slicing.work import Work
from peluang.tables.grid import Grid, Line, check_file_size, check_size
from peluang.text import clean, spreadsheet
from peluang.text.numerals import plain

SEPARATORS = "\t;,|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\n')
_NUMBERED_LINE = re.compile(r"(?m)^[ \u2060]*([0-9]{1,4})[.)][ \u2060]+")
_MARKDOWN_RULE = re.compile(r"[-: ]*---[-: ]*|(?: *:-+:? *)+")
_MOST_LINES_IN_A_CELL = 50


def from_text(text: str, separator: str = "") -> Work[list[Grid]]:
    """The one grid of some CSV, copied cells or a numbered list. With no `separator`, the text shows it."""
    check_file_size(len(text))
    text = text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    declared = _DECLARED_SEPARATOR.match(text)
    if declared and declared[1] in SEPARATORS:
        separator = declared[1]
        text = "\n" + text[declared.end() :]
    elif not separator and re.search(f"[{SEPARATORS}]", text):
        separator = max(SEPARATORS, key=lambda each: _evenness(text, each))
    elif not separator:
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
        if cells and not (separator == "|" and _MARKDOWN_RULE.fullmatch("".join(row))):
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
        if not any(_swallows_a_row(cell, separator, len(row)) for cell in row):
            return row, reader.line_num
    except csv.Error:
        pass
    # Copied cells keep their marks as they are, and a mark alone in a cell means "ditto".
    literal = line.split(separator)
    is_balanced = all(cell.strip() == '"' or cell.count('"') % 2 == 0 for cell in literal)
    if separator == "\t" or is_balanced:
        return literal, 1
    raise InputError("A quotation mark in row {row} is never closed.", row=str(number))


def _swallows_a_row(cell: str, separator: str, width: int) -> bool:
    """Whether a quoted cell has a row's worth of separators. A comma before a space is a sentence's."""
    separators = cell.count(separator) - (cell.count(", ") if separator == "," else 0)
    return "\n" in cell and separators >= max(1, width - 1)


def _tidied(cell: str) -> str:
    """The cell without an exponent, or the apostrophe that keeps a spreadsheet from running it."""
    cell = clean(cell)
    if spreadsheet.EXPONENT.fullmatch(cell):
        return plain(float(cell.replace(",", ".")))
    if cell.startswith("'") and spreadsheet.needs_apostrophe(cell):
        return cell[1:]
    return cell
