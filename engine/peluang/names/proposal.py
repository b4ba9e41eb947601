"""What a paste is taken for: plain lines, or a review that is proposed from its structure."""

from collections.abc import Sequence
from typing import Literal

from peluang.names import lines as pasted_lines
from peluang.names import marks, ranges, table, ticks, words
from peluang.names import rows as pasted_rows
from peluang.names.model import Column, Person, Role
from peluang.names.review import Review
from peluang.names.rows import Row
from peluang.names.ticks import Section
from peluang.slicing.work import Work, each
from peluang.tables import delimited
from peluang.tables.grid import Grid

# What the user may say of commas or colons in plain lines.
Commas = Literal["people", "columns", "colons"]
ONLY_NAMES = (Column("#0", "", "", Role.NAME),)


def people(text: str, most_names: int) -> Work[list[Person]]:
    """The people who are proposed, for where nobody reviews them."""
    review = (yield from for_text(text, most_names)) or (yield from as_typed(text, most_names))
    return (yield from review.people("", most_names))


def as_typed(text: str, most_names: int) -> Work[Review]:
    """Every line as an entry, whatever it says."""
    lines = yield from pasted_lines.cleaned(text, most_names)
    return (yield from _all_of([" ".join(line.split()) for line in lines]))


def for_text(text: str, most_names: int) -> Work[Review | None]:
    """The proposal for a table, a chat, or a list on one line. None, if these are plain lines."""
    lines = yield from pasted_lines.cleaned(text, most_names)
    filled = [line for line in lines if line.strip()]
    is_one_line = len(filled) == 1 and table.heading_score(Row(tuple(pasted_lines.cut(filled[0])))) < 3
    if is_one_line:
        lines = pasted_lines.cut(filled[0])
        pasted_lines.check_count(len(lines), most_names)
    elif separator := pasted_rows.separator_of(filled):
        return (yield from _for_cells(text, separator))
    rows = yield from pasted_rows.from_lines(lines)
    are_messages = any(map(pasted_lines.SENDER.match, filled))
    rows = pasted_rows.from_messages(rows) if are_messages else pasted_rows.joined_up(rows)
    rows = yield from pasted_rows.with_marks(rows)
    if pasted_rows.are_plain(rows) and not are_messages and not (is_one_line and len(rows) > 1):
        return None
    return (yield from _proposed(rows, is_chat=are_messages or all(len(row.cells) == 1 for row in rows)))


def for_commas(text: str, commas: Commas, most_names: int) -> Work[Review]:
    """The proposal for plain lines, once the user has said what their commas separate."""
    if commas == "colons":
        return (yield from _for_cells(text.replace(": ", "\t"), "\t"))
    if commas == "columns":
        return (yield from _for_cells(text, ";" if ";" in text else ","))
    lines = yield from pasted_lines.cleaned(text, most_names)
    names = [name for line in lines for name in pasted_lines.between_commas(line)]
    pasted_lines.check_count(len(names), most_names)
    return (yield from _all_of(names))


def for_grid(grid: Grid, most_names: int) -> Work[Review]:
    """The proposal for a file, or a tab of one."""
    pasted_lines.check_count(len(grid.lines), most_names)
    rows = yield from pasted_rows.from_grid(grid)
    return (yield from _proposed((yield from pasted_rows.with_marks(rows)), is_chat=False))


def _for_cells(text: str, separator: str) -> Work[Review]:
    if separator == "|":
        text = text.replace("\\|", "/")  # Markdown's way to write a bar inside a cell.
    (grid,) = yield from delimited.from_text(text, separator)
    rows = yield from pasted_rows.from_grid(grid)
    if separator == ",":
        rows = yield from each(pasted_rows.with_degrees, rows)
    elif separator == "|":
        rows = [row._replace(cells=tuple(map(marks.plain, row.cells))) for row in rows]
    return (yield from _proposed((yield from pasted_rows.with_marks(rows)), is_chat=False))


def _all_of(lines: Sequence[str]) -> Work[Review]:
    rows = yield from pasted_rows.from_lines(lines)
    everyone = range(len(rows))
    review = Review(tuple(rows), ONLY_NAMES, None, (Section("", tuple(everyone)),), frozenset(everyone))
    return (yield from _with_ranges(review))


def _proposed(rows: list[Row], is_chat: bool) -> Work[Review]:
    heading = table.find_heading(rows[:1] if is_chat else rows)
    if heading is not None:
        rows = table.unstacked(rows, heading)
    if is_chat:
        rows = pasted_rows.with_ratings(rows)
    rows = yield from table.numbered(rows, 0 if heading is None else heading + 1)
    columns = table.describe(rows, heading)
    if is_chat or len(columns) == 1:
        columns = [each._replace(role=Role.OTHER if at else Role.NAME) for at, each in enumerate(columns)]
    name_columns = [at for at, column in enumerate(columns) if column.role == Role.NAME]
    sections = yield from ticks.sections(rows, heading, name_columns)
    ticked: set[int] = set()
    for section in sections:
        if len(sections) == 1 or not words.labels_notes(section.label):
            ticked.update(section.rows)
    flagged = {at for at in ticked if is_chat and words.needs_a_look(rows[at].text)}
    review = Review(
        tuple(rows), tuple(columns), heading, tuple(sections), frozenset(ticked), frozenset(flagged)
    )
    return (yield from _with_ranges(review))


def _with_ranges(review: Review) -> Work[Review]:
    if len(review.columns) > 1:
        return review
    sizes = {}
    for at in range(len(review.rows)):
        if coupons := ranges.read(review.person(at).name):
            sizes[at] = coupons.size
        yield
    return review._replace(range_sizes=sizes)
