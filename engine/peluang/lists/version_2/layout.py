"""Which rows are people, in a list with no heading over its columns.

Mabar Sabtu 19.00    a title
1. Ani               a person
Cadangan:            the label of a section
1. Budi              a person
Yang batal kabari    a remark
"""

import re
from collections.abc import Sequence

from peluang.lists.version_2 import words
from peluang.lists.version_2.model import Reason
from peluang.lists.version_2.rows import Row
from peluang.names import marks
from peluang.slicing.work import Work, each
from peluang.tables import headings

_MOST_TITLES_ABOVE_A_PLAIN_HEADING = 8


def left_out(rows: Sequence[Row]) -> Work[dict[str, Reason]]:
    """The rows that are no people, by id, each with its reason."""
    marked = _marked(rows)
    reasons = yield from _around_marked(rows, marked) if marked else _in_plain_list(rows)
    for row in rows:
        if row.id not in reasons and _has_dropped_out(row):
            reasons[row.id] = Reason.REMARK
        yield
    return reasons


def _has_dropped_out(row: Row) -> bool:
    """Whether a place in a sign-up is cancelled or empty. In a plain list, "Batal" alone may be an entry."""
    if marks.is_vacant(row.text):
        return True
    is_marked = row.number is not None or row.bulleted
    return words.says_not_coming(row.text) and (is_marked or " " in row.text)


def _marked(rows: Sequence[Row]) -> list[int]:
    """Where the numbered rows are, or failing those the bulleted ones. One alone does not make a list."""
    numbered = [at for at, row in enumerate(rows) if row.number is not None]
    bulleted = [at for at, row in enumerate(rows) if row.bulleted]
    if len(numbered) > 1:
        return numbered
    if len(bulleted) < 2:
        return []
    has_label = bulleted[0] > 0 and _is_label(rows[bulleted[0] - 1])
    return bulleted if has_label or 2 * len(bulleted) >= len(rows) else []


def _is_label(row: Row) -> bool:
    return marks.is_label(row.text)


def _is_plain_heading(row: Row) -> bool:
    return len(row.filled) == 1 and headings.name_heading(row.text) >= headings.NameHeading.WHO


def _around_marked(rows: Sequence[Row], marked: list[int]) -> Work[dict[str, Reason]]:
    first = marked[0]
    reasons = _above_the_list(rows[:first], rows[first])
    is_marked = set(marked)
    in_list = True  # Whether the row above belongs to a list that is still going on.
    for at in range(first + 1, len(rows)):
        yield
        row = rows[at]
        if at in is_marked:
            in_list = True
        elif _is_label(row) or (at + 1 in is_marked and _starts_a_list(rows[at + 1], row)):
            reasons[row.id] = Reason.LABEL
            in_list = True
        elif in_list and not row.after_blank and _could_be_a_person(row):
            continue  # Someone who signed up without a number.
        else:
            reasons[row.id] = Reason.REMARK
            in_list = False
    return reasons


def _starts_a_list(row: Row, above: Row) -> bool:
    if row.number is None:
        return above.after_blank
    return row.number == 1 and above.number is None and len(above.filled) == 1


def _could_be_a_person(row: Row) -> bool:
    if words.starts_a_footer(row.text):
        return False
    return any(words.could_be_a_name(cell) for cell in row.cells)


def _above_the_list(above: Sequence[Row], first: Row) -> dict[str, Reason]:
    """All above the list is its title, but for names that stand where its missing numbers would."""
    titles = list(above)
    missing_numbers = (first.number or 1) - 1
    below = first
    while titles and missing_numbers > 0 and not below.after_blank and _is_unnumbered_name(titles[-1]):
        below = titles.pop()
        missing_numbers -= 1
    reasons = {row.id: Reason.TITLE for row in titles}
    if titles and _is_label(titles[-1]):
        reasons[titles[-1].id] = Reason.LABEL
    return reasons


def _is_unnumbered_name(row: Row) -> bool:
    if _is_label(row) or _is_plain_heading(row) or words.starts_a_title(row.text):
        return False
    return _could_be_a_person(row)


def _in_plain_list(rows: Sequence[Row]) -> Work[dict[str, Reason]]:
    """With nothing to mark the people, only what is surely no person is left out."""
    reasons: dict[str, Reason] = {}
    if len(rows) < 2:
        return reasons
    title_count = yield from _title_count(rows)
    for row in rows[:title_count]:
        reasons[row.id] = Reason.TITLE
    for at, row in enumerate(rows):
        if _is_label(row):
            reasons[row.id] = Reason.LABEL
        elif _heads_the_list(rows, at):
            reasons[row.id] = Reason.HEADING
        elif at > 0 and row.after_blank and _closes_the_list(rows, at):
            reasons[row.id] = Reason.REMARK
        yield
    return reasons


def _heads_the_list(rows: Sequence[Row], at: int) -> bool:
    """Whether it is a heading. "Nama" is one anywhere, but "Guest" may be an entry unless it comes first."""
    if rows[at].number is not None or not _is_plain_heading(rows[at]):
        return False
    if headings.name_heading(rows[at].text) == headings.NameHeading.WHOLE:
        return True
    return at == 0 and not any(_is_plain_heading(row) for row in rows[1:20])


def _title_count(rows: Sequence[Row]) -> Work[int]:
    """How many rows at the top are titles: those above a heading, or those that start as titles do."""
    for at in range(min(len(rows) - 1, _MOST_TITLES_ABOVE_A_PLAIN_HEADING + 1)):
        if _heads_the_list(rows, at):
            return at
    starts_as_title = yield from each(lambda row: words.starts_a_title(row.text), rows)
    if all(starts_as_title):
        return 0
    count = starts_as_title.index(False)
    # Among "Kelas 7A", "Guru" and "Kelas 7B", classes are the entries.
    if any(starts_as_title[count:]) or 2 * count > len(rows):
        return 0
    return count


def _closes_the_list(rows: Sequence[Row], at: int) -> bool:
    """Whether the last row is a sentence under a list of names. A list of questions has no such row."""
    if at != len(rows) - 1 or _could_be_a_person(rows[at]) or not re.search(r"[^\W\d]", rows[at].text):
        return False
    return all(_could_be_a_person(row) or _is_label(row) for row in rows[:at])
