"""The shape of a table of people: its heading, its numbering and its columns."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from peluang.names import columns, marks
from peluang.names.model import Column, Role
from peluang.names.rows import MOST_ROWS_ABOVE_A_HEADING, Row
from peluang.slicing.work import Work, each
from peluang.tables import headings
from peluang.tables.headings import NameHeading

_NUMBER_CELL = re.compile(r"\(?([0-9]{1,5})[.)]?")
# Enough rows to tell what a column holds.
_SAMPLE = 200


def heading_score(row: Row) -> int:
    """How surely the row heads columns: by its known headings, of which one for names counts double."""
    cells = row.filled
    if row.number is not None or row.bulleted or any(cell.startswith(":") for cell in cells):
        return 0
    has_names = any(headings.name_heading(cell) >= NameHeading.PART for cell in cells)
    return sum(map(headings.is_known, cells)) + has_names


def find_heading(rows: Sequence[Row]) -> int | None:
    """Where the heading is. "Nama Guru: Bu Ani" may stand above it, so the surest row wins."""
    top = rows[:MOST_ROWS_ABOVE_A_HEADING]
    is_wide = any(len(row.filled) > 1 for row in top)
    best, best_score = None, 0
    for at, row in enumerate(top):
        if best is not None and (row.number is not None or _NUMBER_CELL.fullmatch(row.cells[0])):
            break  # The people have begun.
        score = heading_score(row)
        if len(row.filled) == 1:
            is_heading = not is_wide and headings.name_heading(row.text) >= NameHeading.WHO and at < 9
            is_heading = is_heading and (at == 0 or score > 1)
        else:
            is_heading = score > 1 or (score == 1 and _stands_out(row, rows[at + 1 : at + 9]))
        if is_heading and score > best_score:
            best, best_score = at, score
    return best


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row's one known word is a heading. "Anggota" may be a value, but then its row is ordinary."""
    if not below or any(cell.isdecimal() for cell in row.cells):
        return False
    for column, cell in enumerate(row.cells):
        under = [other.cell(column) for other in below]
        if cell and under[0].isdecimal():
            return True
        if (
            headings.is_known(cell)
            and cell not in under
            and columns.reads_like_names(under)
            and len(under) > 1
        ):
            return True
    return False


def unstacked(rows: Sequence[Row], heading: int) -> list[Row]:
    """Tables that stand side by side under one heading, as one table."""
    widths = [len(keys) for keys in columns.keys_of(rows[heading].cells)]
    if len(widths) == 1:
        return list(rows)
    found = [*rows[:heading], rows[heading]._replace(cells=rows[heading].cells[: widths[0]])]
    for row in rows[heading + 1 :]:
        start = 0
        for width in widths:
            cells = row.cells[start : start + width]
            if any(cells):
                found.append(row._replace(cells=cells))
            start += width
    return found


def numbered(rows: Sequence[Row], body_start: int) -> Work[list[Row]]:
    """The rows, each with its number, if one of the first columns has numbers that run on."""
    body = rows[body_start:]
    if any(row.number is not None for row in body) or not any(len(row.filled) > 1 for row in body):
        return list(rows)
    for column in range(3):
        numbers = yield from each(partial(_number_in, column), body)
        found = [number for number in numbers if number is not None]
        if _run_on(found):
            return [
                *rows[:body_start],
                *(row._replace(number=n) for row, n in zip(body, numbers, strict=True)),
            ]
        if columns.reads_like_names([row.cell(column) for row in body[:_SAMPLE]]):
            break  # Numbers to the right of the names are marks.
    return list(rows)


def _number_in(column: int, row: Row) -> int | None:
    match = _NUMBER_CELL.fullmatch(row.cell(column))
    return int(match[1]) if match else None


def _run_on(numbers: Sequence[int]) -> bool:
    """Whether most follow another, in any order: a roster may have been sorted, or set in two halves."""
    steps = [after - before for before, after in pairwise(sorted(set(numbers)))]
    return 2 * steps.count(1) > len(steps) and min(numbers) < 1000


def describe(rows: Sequence[Row], heading: int | None) -> list[Column]:
    """A column for each position, with its proposed role. The rows that line up best are the evidence."""
    body = rows if heading is None else rows[heading + 1 :]
    marked = [row for row in body if row.number is not None or row.bulleted]
    sample = (marked or [row for row in body if len(row.filled) > 1] or body)[:_SAMPLE]
    titles = [] if heading is None else [marks.plain(cell) for cell in rows[heading].cells]
    width = max(len(row.cells) for row in [*body, Row(("", *titles[1:]))])
    titles += [""] * (width - len(titles))
    keys = columns.keys_of(titles)[0]
    cells = [{key: cell for key, cell in zip(keys, row.cells, strict=False) if cell} for row in sample]
    values = columns.values_by_key(keys, cells)
    roles = {} if heading is None else columns.roles_by_heading(dict(zip(keys, titles, strict=False)), values)
    if Role.NAME not in roles.values():
        roles |= columns.roles_by_content(values)
    return [
        Column(key, title, values.get(key, [""])[0], roles.get(key, Role.OTHER))
        for key, title in zip(keys, titles, strict=False)
    ]
