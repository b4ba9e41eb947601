"""Lines as rows of cells, without their numbering or bullets."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from peluang.lists.version_2.model import Line
from peluang.names import lines as pasted_lines
from peluang.names import marks
from peluang.slicing.work import Work
from peluang.tables import headings

TAB = "\t"
# A heading is looked for this far down.
MOST_LINES_ABOVE_A_HEADING = 40

_MARKDOWN_RULE = re.compile(r"[-:| ]*-[-:| ]*")


class Row(NamedTuple):
    """`number` is the one that marked the line, or that its first cell holds."""

    id: str
    cells: list[str]
    number: int | None
    bulleted: bool
    after_blank: bool

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        """The cells, joined."""
        return " ".join(self.filled)


def cut(line: str, separator: str) -> list[str]:
    """The cells of one line."""
    if separator == TAB or separator not in line:
        return line.split(TAB)
    if separator == "|":
        return [cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")]
    cells: list[str] = []
    for cell in next(
        csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True)
    ):
        if separator == "," and cells and "." in cell and pasted_lines.is_degree(cell.strip()):
            cells[-1] += f", {cell.strip()}"
        else:
            cells.append(cell.strip())
    return cells


def evident_separator(texts: Sequence[str]) -> str | None:
    """What separates the cells, where the text shows it. Commas also sit in names, so they need more."""
    if any(TAB in text for text in texts):
        return TAB
    with_bars = [text for text in texts if "|" in text]
    if len(with_bars) > 1 and (with_bars[0].startswith("|") or 2 * len(with_bars) > len(texts)):
        return "|"
    for separator in ";,":
        if _has_heading(texts, separator) or _is_numbered_in_cells(texts, separator):
            return separator
    return None


def _has_heading(texts: Sequence[str], separator: str) -> bool:
    for text in texts[:MOST_LINES_ABOVE_A_HEADING]:
        cells = cut(text, separator)
        if len(cells) < 2:
            continue
        has_name = any(headings.name_heading(cell) >= headings.NameHeading.PART for cell in cells)
        if has_name or any(headings.heads_something_else(cell) for cell in cells):
            return True
    return False


def _is_numbered_in_cells(texts: Sequence[str], separator: str) -> bool:
    numbered = [text for text in texts if re.match(rf"[0-9]+{separator} ?[^\d ]", text)]
    return len(numbered) > 1 and 2 * len(numbered) > len(texts)


def from_lines(lines: Sequence[Line], separator: str) -> Work[list[Row]]:
    """A row for each line that is not blank."""
    rows = []
    after_blank = False
    for line in lines:
        cells = cut(line.text, separator)
        if not any(cells):
            after_blank = True
        elif separator != "|" or not _MARKDOWN_RULE.fullmatch(line.text):
            rows.append(_row(line.id, cells, after_blank))
            after_blank = False
        yield
    return (yield from _without_bare_numbers(rows))


def _row(line_id: str, cells: list[str], after_blank: bool) -> Row:
    first, number, bulleted = marks.split(cells[0])
    if number is None and not bulleted and len(cells) > 1 and first.isdecimal() and len(first) < 20:
        number = int(first)
    return Row(line_id, [first, *map(marks.plain, cells[1:])], number, bulleted, after_blank)


def _without_bare_numbers(rows: list[Row]) -> Work[list[Row]]:
    """Take "1 Ani", "2 Budi", "3 Citra" as numbered. "50 Cent" is not, nor are "1 juta", "2 juta"."""
    found = {}
    for row in rows:
        if row.number is None and (match := marks.BARE_NUMBER.fullmatch(row.cells[0])):
            found[row.id] = int(match[1]), match[2]
    numbers = [number for number, _name in found.values()]
    different_names = {name for _number, name in found.values()}
    if len(found) < 3 or 2 * len(different_names) <= len(found) or not marks.counts_up(numbers):
        return rows
    numbered = []
    for row in rows:
        if row.id in found:
            number, name = found[row.id]
            row = row._replace(cells=[name, *row.cells[1:]], number=number)
        numbered.append(row)
        yield
    return numbered
