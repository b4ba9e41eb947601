"""Which rows are people, in a table with a heading over its columns.

DAFTAR HADIR 8B      a title
No  Nama    L/P      the heading
1   Ani     P        a person
    Jumlah  1        a remark
"""

from collections.abc import Sequence
from itertools import pairwise

from peluang.lists.version_2 import words
from peluang.lists.version_2.model import Reason
from peluang.lists.version_2.rows import MOST_LINES_ABOVE_A_HEADING, Row
from peluang.slicing.work import Work
from peluang.tables import headings
from peluang.tables.headings import NameHeading


def find_heading(rows: Sequence[Row]) -> Row | None:
    """The row that heads the columns. "Nama Guru: Bu Ani" may stand above it, so the surest one wins."""
    best, best_score = None, 0
    for row, below in pairwise(rows[: MOST_LINES_ABOVE_A_HEADING + 1]):
        score = _heading_score(row, below)
        if score > best_score:
            best, best_score = row, score
        if best and row.number is not None:
            break  # The people have begun.
    return best


def _heading_score(row: Row, below: Row) -> int:
    """How many of the row's cells are known headings, or 0 if it is no heading."""
    cells = row.filled
    if len(cells) < 2 or row.number is not None or any(cell.startswith(":") for cell in cells):
        return 0
    names = [kind for kind in map(headings.name_heading, cells) if kind]
    others = [at for at, cell in enumerate(row.cells) if headings.heads_something_else(cell)]
    known = len(names) + len(others)
    if names and max(names) >= NameHeading.PART:
        return known
    # "Anggota" or "Kelas" alone may be a value, so it takes a second sign.
    has_digits = any(cell.isdecimal() for cell in cells)
    if others and not has_digits and (known > 1 or _has_number_at(below, others[0])):
        return known
    return 0


def _has_number_at(row: Row, column: int) -> bool:
    if column == 0 and row.number is not None:
        return True
    return column < len(row.cells) and row.cells[column].isdecimal()


def left_out(rows: Sequence[Row], heading: Row) -> Work[dict[str, Reason]]:
    """The rows that are no people, by id, each with its reason."""
    start = rows.index(heading)
    reasons = {row.id: Reason.TITLE for row in rows[:start]}
    reasons[heading.id] = Reason.HEADING
    body = rows[start + 1 :]
    is_numbered = 2 * sum(1 for row in body if row.number is not None) >= len(body)
    in_footer = False
    for at, row in enumerate(body):
        below = body[at + 1] if at + 1 < len(body) else None
        if _numbers_the_columns(row):
            reasons[row.id] = Reason.HEADING
        elif row.number is not None:
            in_footer = False
        elif _repeats(heading, row):
            reasons[row.id] = Reason.HEADING
            in_footer = False
        elif below and _labels_the_next_table(row, below, heading):
            reasons[row.id] = Reason.LABEL
        elif (in_footer and not _is_typed_in(row, body[at - 1])) or _starts_the_footer(row, is_numbered):
            reasons[row.id] = Reason.REMARK
            in_footer = True
        yield
    if start > 0 and Reason.LABEL in reasons.values():
        reasons[rows[start - 1].id] = Reason.LABEL
    return reasons


def _numbers_the_columns(row: Row) -> bool:
    """Whether it is the "1 2 3 4" or "(1) (2) (3)" that official forms put under a heading."""
    numbers = [cell.strip("()") for cell in row.cells[1:] if cell]
    return row.number == 1 and bool(numbers) and numbers == [str(at + 2) for at in range(len(numbers))]


def _repeats(heading: Row, row: Row) -> bool:
    """Whether the row is a heading too, as on the next page or above the next class."""
    if row.filled == heading.filled:
        return True
    has_name = any(headings.name_heading(cell) >= NameHeading.PART for cell in row.filled)
    return has_name and _heading_score(row, row) > 1


def _labels_the_next_table(row: Row, below: Row, heading: Row) -> bool:
    if len(row.filled) != 1:
        return False
    if row.text.endswith(":") or words.starts_a_title(row.text) or below.number == 1:
        return True
    return row.after_blank and _repeats(heading, below)


def _is_typed_in(row: Row, above: Row) -> bool:
    """Whether it is a name alone, typed under pasted cells. Under loose lines it is a signature."""
    if len(row.cells) > 1 or len(above.cells) == 1 or words.starts_a_footer(row.text):
        return False
    return words.could_be_a_name(row.text) and not any(character.isdigit() for character in row.text)


def _starts_the_footer(row: Row, is_numbered: bool) -> bool:
    if words.starts_a_footer(row.text):
        return True
    if len(row.cells) == 1:
        return not words.could_be_a_name(row.text)
    return is_numbered and row.after_blank
