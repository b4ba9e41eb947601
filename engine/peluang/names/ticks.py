"""Which rows are proposed as people. The user sees every row, and has the last word.

Mabar Sabtu 19.00    outside the list
1. Ani               the core: rows whose numbers run on, or else bulleted rows, or else rows that line up
Budi                 between two rows of the core
2. Citra
Cadangan             the label of a section, since the numbers start again below it
1. Dewi
HTM 25k              outside the list
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from peluang.names import marks, table, words
from peluang.names.rows import Row
from peluang.slicing.work import Work, each

_ONLY_WORDS = re.compile(r"[^\W\d]+(?:[-.' ]+[^\W\d]+){0,4}")


class Section(NamedTuple):
    """A part of the list, such as the reserves. `rows` are the positions of its people."""

    label: str
    rows: tuple[int, ...]


def sections(rows: Sequence[Row], heading: int | None, name_columns: Sequence[int]) -> Work[list[Section]]:
    """The rows that look like people, in their sections."""
    start = 0 if heading is None else heading + 1
    is_named = yield from each(lambda row: _is_named(row, name_columns), rows)
    core = _core(rows, start, is_named)
    people = set(core)
    for above, below in pairwise(core):
        if below > above + 1 and not _starts_again(rows[above], rows[below]):
            people.update(at for at in range(above + 1, below) if _fills_a_gap(rows[at], rows[above]))
    if core:
        people.update(_missing_numbers(rows, start, core[0]))
        people.update(_reserves(rows, core[0]))
    chosen = {at for at in people if is_named[at]}
    if core and heading is not None and len(rows[heading].filled) > 1:
        chosen.update(_typed_below(rows, core[-1]))
    return (yield from _divided(rows, heading, [at for at in sorted(chosen) if not rows[at].hidden]))


def _is_label(row: Row) -> bool:
    is_marked = row.number is not None or row.bulleted
    if is_marked or len(row.filled) != 1:
        return False
    return marks.is_label(row.text) or words.labels_reserves(row.text)


def _is_named(row: Row, name_columns: Sequence[int]) -> bool:
    """Whether it has something where the names are. Official forms number their columns there: 1 2 3 4."""
    name = " ".join(row.cell(column) for column in name_columns).strip()
    if not name and row.number is not None and len(row.filled) == 2 and len(row.filled[1]) > 2:
        return bool(_ONLY_WORDS.fullmatch(row.filled[1]))  # "33⇥Zaki", typed under a wider table.
    if marks.is_vacant(name) or _is_label(row):
        return False
    cells = [cell.strip("()") for cell in row.filled]
    if len(cells) > 1 and cells == [str(at + 1) for at in range(len(cells))]:
        return False
    return len(cells) == 1 or row.number is not None or table.heading_score(row) < 3


def _core(rows: Sequence[Row], start: int, is_named: Sequence[bool]) -> list[int]:
    body = range(start, len(rows))
    numbered = [at for at in body if rows[at].number is not None]
    bulleted = [at for at in body if rows[at].bulleted]
    if numbered or bulleted:
        return numbered or bulleted
    named = [at for at in body if is_named[at]]
    lined_up: list[int] = []
    for at in named:
        row = rows[at]
        follows = at - 1 == (lined_up[-1] if lined_up else start - 1) and at > 0 and not row.after_blank
        has_only_a_name = follows and len(row.cells) > 1 and _ONLY_WORDS.fullmatch(row.text)
        if (len(row.filled) > 1 or has_only_a_name) and not words.starts_a_total(row.text):
            lined_up.append(at)
    return lined_up if 2 * len(lined_up) >= len(named) else named


def _starts_again(above: Row, below: Row) -> bool:
    return above.number is not None and below.number is not None and below.number <= above.number


def _fills_a_gap(row: Row, above: Row) -> bool:
    """Whether it is someone without a number or other cells. In a table, a remark has no cells at all."""
    is_loose = len(row.cells) == 1 and len(above.cells) > (1 if above.number is None else 2)
    return not (row.after_blank or row.bulleted or is_loose or words.starts_a_total(row.text))


def _missing_numbers(rows: Sequence[Row], start: int, first: int) -> range:
    """The row above a list that starts at 2."""
    if rows[first].number == 2 and first > start and not rows[first].after_blank:
        return range(first - 1, first)
    return range(0)


def _reserves(rows: Sequence[Row], first: int) -> list[int]:
    """The rows straight under a label such as "Cadangan", where they have no numbers."""
    found = []
    are_reserves = False
    for at in range(first, len(rows)):
        row = rows[at]
        if row.number is not None or row.after_blank or _is_label(row):
            are_reserves = row.number is None and words.labels_reserves(row.text)
        elif are_reserves:
            found.append(at)
    return found


def _typed_below(rows: Sequence[Row], last: int) -> list[int]:
    """The last lines, if they are names with no cells, straight under the cells of a pasted table."""
    first = len(rows)
    while first > last + 1 and len(rows[first - 1].cells) == 1:
        first -= 1
    typed = rows[first:]
    are_names = all(_ONLY_WORDS.fullmatch(row.text) and not words.starts_a_total(row.text) for row in typed)
    return list(range(first, len(rows))) if are_names else []


def _divided(rows: Sequence[Row], heading: int | None, people: Sequence[int]) -> Work[list[Section]]:
    """A section starts under a label, or where the numbers start again after other rows or a blank."""
    parts: list[tuple[str, list[int]]] = []
    for above, at in pairwise([-1, *people]):
        between = [rows[each] for each in range(above + 1, at) if each != heading]
        labels = [row for row in between if _is_label(row)]
        has_gap = bool(between) or rows[at].after_blank
        if not parts or labels or (has_gap and _starts_again(rows[above], rows[at])):
            titles = labels or [row for row in between if len(row.filled) == 1 and row.number is None]
            parts.append((titles[-1].text.strip("#*_:： ") if titles else "", []))
        parts[-1][1].append(at)
        yield
    return [Section(label, tuple(found)) for label, found in parts]
