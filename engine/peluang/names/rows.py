"""A paste or a grid as rows of cells, and whether a paste is any more than plain lines."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from peluang.names import lines as pasted_lines
from peluang.names import marks, ranges, words
from peluang.names.columns import MOST_COLUMNS
from peluang.slicing.work import Work, each
from peluang.tables import headings
from peluang.tables.grid import Grid
from peluang.tables.headings import NameHeading

# A heading is looked for this far down.
MOST_ROWS_ABOVE_A_HEADING = 40
_MARKDOWN_RULE = re.compile(r"[-:| ]*-[-:| ]*")
# "Candra - 9" or "Candra (7,5)".
_RATED = re.compile(r"(.*\S) ?(?: [-–] ?|[:=] ?|\()([0-9]+(?:[.,][0-9]+)?)\)?")


class Row(NamedTuple):
    """`number` is the one that marked the line, or that a table's first column gives it."""

    cells: tuple[str, ...]
    number: int | None = None
    bulleted: bool = False
    after_blank: bool = False
    hidden: bool = False

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        """The cells, joined."""
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        """What this column holds."""
        return self.cells[column] if column < len(self.cells) else ""


def separator_of(lines: Sequence[str]) -> str:
    """What separates the cells, if these lines are a table. Commas also sit in names, so they need more."""
    if any("\t" in line.strip() for line in lines):
        return "\t"
    with_bars = [line for line in lines if "|" in line]
    if len(with_bars) > 1 and (with_bars[0].startswith("|") or len(with_bars) == len(lines)):
        return "|"
    for separator in ";,":
        numbered = [line for line in lines if re.match(rf"[0-9]+{separator} ?[^\d ]", line)]
        if _has_heading(lines, separator) or (len(numbered) > 1 and 2 * len(numbered) > len(lines)):
            return separator
    return ""


def _has_heading(lines: Sequence[str], separator: str) -> bool:
    """Whether a line has a known heading among its cells, and the line below it has cells too."""
    for line, below in pairwise([*lines[:MOST_ROWS_ABOVE_A_HEADING], ""]):
        cells = line.split(separator)
        known = sum(map(headings.is_known, cells)) if len(cells) > 1 else 0
        if known > 1 or (known and separator in below):
            return True
    return False


def from_grid(grid: Grid) -> Work[list[Row]]:
    """A row for each line of the grid, without the columns that are empty throughout."""
    used = sorted({column for line in grid.lines if line.width != 1 for column in line.cells})[:MOST_COLUMNS]
    hidden = set(grid.hidden_rows)
    rows = []
    last_number = 0
    for line in grid.lines:
        cells = [line.text(column) for column in used]
        if line.width == 1:  # It has no separator, so it was typed under the table.
            cells = line.filled
        if not _MARKDOWN_RULE.fullmatch("".join(cells)):
            after_blank = line.number > last_number + 1
            rows.append(Row(tuple(cells), after_blank=after_blank, hidden=line.number in hidden))
        last_number = line.number
        yield
    return rows


def with_degrees(row: Row) -> Row:
    """The row of a CSV, with "Budi" and "S.Pd." in one cell again."""
    cells: list[str] = []
    for cell in row.cells:
        if cells and "." in cell and pasted_lines.is_degree(cell):
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
    return row._replace(cells=tuple(cells))


def from_lines(lines: Sequence[str]) -> Work[list[Row]]:
    """A row of one cell for each line that is not blank."""
    rows = []
    for above, line in pairwise(["start", *lines]):
        if line.strip():
            rows.append(Row((line.strip(),), after_blank=not above.strip()))
        yield
    return rows


def from_messages(rows: Sequence[Row]) -> list[Row]:
    """Messages that were copied from a chat. Where most only say yes or no, their senders are meant."""
    sent = [pasted_lines.SENDER.match(row.text) for row in rows]
    replies = [match for match in sent if match and words.is_a_reply(match.string[match.end() :])]
    found = []
    for row, match in zip(rows, sent, strict=True):
        if not match:
            found.append(row)
        elif 2 * len(replies) > len(rows):
            found.append(row._replace(cells=(match[1], row.text[match.end() :])))
        else:
            found.append(row._replace(cells=(row.text[match.end() :],)))
    return found


def joined_up(rows: Sequence[Row]) -> list[Row]:
    """The rows of a table that was copied a cell to a line, as its run of headings at the top shows."""
    texts = [row.text for row in rows]
    top = list(takewhile(headings.is_known, texts))
    has_names = any(headings.name_heading(text) == NameHeading.WHOLE for text in top)
    if not has_names or not any(map(headings.heads_something_else, top)) or len(texts) % len(top):
        return list(rows)
    if len(texts) < 3 * len(top):
        return list(rows)
    return [Row(tuple(texts[start : start + len(top)])) for start in range(0, len(texts), len(top))]


def with_marks(rows: Sequence[Row]) -> Work[list[Row]]:
    """The rows without their numbers and bullets, if those make a list. "50 Cent" and "1 - 300" do not."""
    found = yield from each(_split, rows)
    numbers = [row.number for row in found if row.number is not None]
    runs_on = any(after == before + 1 or after == 1 for before, after in pairwise(numbers))
    if runs_on or sum(row.bulleted for row in found) > 1:
        return found
    return (yield from _with_bare_numbers(rows))


def _split(row: Row) -> Row:
    if ranges.read(row.cells[0]):
        return row
    text, number, bulleted = marks.split(row.cells[0])
    return Row((text, *row.cells[1:]), number, bulleted, row.after_blank, row.hidden)


def _with_bare_numbers(rows: Sequence[Row]) -> Work[list[Row]]:
    """Take "1 Ani", "2 Budi", "3 Citra" as numbered, but not "1 juta", "2 juta", "3 juta"."""
    matches = yield from each(lambda row: marks.BARE_NUMBER.fullmatch(row.cells[0]), rows)
    found = [match for match in matches if match and not ranges.read(match[0])]
    differ = 2 * len({match[2] for match in found}) > len(found)
    if len(found) < 3 or not differ or not marks.counts_up([int(match[1]) for match in found]):
        return list(rows)
    return [
        row._replace(cells=(match[2], *row.cells[1:]), number=int(match[1])) if match else row
        for row, match in zip(rows, matches, strict=True)
    ]


def with_ratings(rows: Sequence[Row]) -> list[Row]:
    """A sign-up in which most names have a number after them, with that number as a second column."""
    signed = [row for row in rows if (row.number is not None or row.bulleted) and row.text]
    rated = {row: match for row in signed if (match := _RATED.fullmatch(row.text[:300]))}
    if 2 * len(rated) <= len(signed):
        return list(rows)
    return [
        row._replace(cells=(rated[row][1].rstrip(), rated[row][2])) if row in rated else row for row in rows
    ]


def are_plain(rows: Sequence[Row]) -> bool:
    """Whether nothing marks these lines: no numbers or bullets, no heading on top, and no labels."""
    if len(rows) < 2:
        return True
    if headings.name_heading(rows[0].text) >= NameHeading.WHO:
        return False
    return not any(
        row.number is not None
        or row.bulleted
        or len(row.cells) > 1
        or row.text.rstrip("*_").endswith((":", "："))
        for row in rows
    )
