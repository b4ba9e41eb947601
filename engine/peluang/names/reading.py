"""A list's lines, read as people."""

from collections.abc import Sequence
from itertools import compress

from peluang.names import columns, entries, layout, ranges, sections, table, typed_rows, words
from peluang.names import lines as pasted_lines
from peluang.names import rows as line_rows
from peluang.names.columns import Cells
from peluang.names.model import MAX_NAMES, Choices, Column, LeftOut, Line, Person, Reading, Reason, Section
from peluang.names.rows import TAB, Row
from peluang.slicing.work import Work, each, finish


def read(lines: Sequence[Line], choices: Choices) -> Reading:
    """The people in these lines. What the user chose wins over what the text suggests."""
    return finish(reading(lines, choices, MAX_NAMES))


def reading(lines: Sequence[Line], choices: Choices, most_names: int) -> Work[Reading]:
    """Like `read`, a line at a time."""
    texts = [line.text for line in lines if line.text]
    evident_separator = line_rows.evident_separator(texts)
    rows = yield from line_rows.from_lines(lines, evident_separator or _chosen_separator(texts, choices))
    heading = table.find_heading([row for row in rows if row.id not in choices.lines])
    reasons = yield from _reasons(rows, heading, choices)

    parts = sections.divide(rows, reasons)
    cells, headings = yield from _cells(rows, reasons, heading)
    body = [one for row_cells in cells.values() for one in row_cells]
    found_columns = columns.describe(headings, body, choices.roles)
    typed = [row for row in rows if row.id not in reasons and row.id not in cells]
    if heading and typed:
        known = typed_rows.Table(found_columns, body)
        cells |= {row.id: known.cells(row.text) for row in typed}

    people: list[Person] = []
    found_sections = []
    for part in parts:
        in_part = []
        for row in part.rows:
            in_row = _people_in(row, cells.get(row.id, []), found_columns, choices)
            if not in_row and any(cell.isalpha() for cell in row.text):
                reasons[row.id] = Reason.REMARK
            in_part += in_row
            yield
        included = len(parts) == 1 or choices.sections.get(part.id, part.holds_people)
        found_sections.append(Section(part.id, part.label, len(in_part), included))
        if included:
            people += in_part

    if len(people) > most_names:
        raise pasted_lines.too_many_names(len(people), most_names)
    found_ranges = yield from each(lambda person: ranges.read(person.name), people)
    if choices.expand_ranges:
        people = yield from _with_ranges(people, found_ranges, most_names)
    repeated = yield from entries.finding_duplicates([person.label for person in people])
    are_several = yield from each(lambda person: words.may_be_several_people(person.name), people)
    open_commas = "" if evident_separator else (yield from _line_with_open_commas(lines, reasons))
    return Reading(
        people=people,
        columns=found_columns,
        sections=found_sections if len(parts) > 1 else [],
        left_out=_left_out(rows, reasons),
        range_size=sum(coupons.size for coupons in found_ranges if coupons),
        open_commas=open_commas,
        open_numbers=columns.open_numbers(found_columns, body),
        repeated=repeated,
        maybe_several=[person.name for person in compress(people, are_several)],
    )


def _chosen_separator(texts: Sequence[str], choices: Choices) -> str:
    if not choices.commas_are_columns:
        return TAB
    return ";" if any(";" in text for text in texts) else ","


def _reasons(rows: Sequence[Row], heading: Row | None, choices: Choices) -> Work[dict[str, Reason]]:
    reasons = yield from table.left_out(rows, heading) if heading else layout.left_out(rows)
    for row in rows:
        if choices.lines.get(row.id) is True:
            reasons.pop(row.id, None)
        elif choices.lines.get(row.id) is False:
            reasons[row.id] = Reason.CHOSEN
    return reasons


def _cells(
    rows: Sequence[Row], reasons: dict[str, Reason], heading: Row | None
) -> Work[tuple[dict[str, list[Cells]], dict[str, str]]]:
    """The cells of each row of people, by the heading above it; and each column's heading, by its key.

    A name typed alone under a table is in no column, and has no cells.
    """
    is_table = heading is not None or any(len(row.cells) > 1 for row in rows if row.id not in reasons)
    cells: dict[str, list[Cells]] = {}
    headings: dict[str, str] = {}
    tables: list[list[str]] = []
    for row in rows:
        if heading and reasons.get(row.id) == Reason.HEADING and row.number is None:
            tables = columns.keys_of(row)
            headings |= dict(zip(tables[0], row.cells, strict=False))
        elif row.id not in reasons and not (is_table and len(row.cells) == 1) and (tables or not heading):
            cells[row.id] = columns.cells_by_key(row, tables)
        yield
    return cells, headings


def _people_in(row: Row, cells: list[Cells], found: Sequence[Column], choices: Choices) -> list[Person]:
    """The people in one row: several where tables stand side by side, and none for a bare number."""
    people = []
    for at, table_cells in enumerate(cells):
        person = columns.person(f"{row.id}+{at}" if at else row.id, table_cells, found)
        if person:
            people.append(person)
    if people or not row.filled:
        return people
    if not cells or choices.lines.get(row.id):
        return [columns.named(row.id, row.text)]
    # "33⇥Zaki", typed under a wider table.
    is_short = row.number is not None and len(row.cells) == 2 and len(found) > 2
    if is_short and words.could_be_a_name(row.cells[1]):
        return [columns.named(row.id, row.cells[1])]
    return []


def _left_out(rows: Sequence[Row], reasons: dict[str, Reason]) -> list[LeftOut]:
    return [LeftOut(row.id, row.text, reasons[row.id]) for row in rows if row.id in reasons and row.text]


def _with_ranges(
    people: list[Person], found: list[ranges.Range | None], most_names: int
) -> Work[list[Person]]:
    """The people, with each range spelt out. A coupon is known by its number."""
    count = sum(coupons.size if coupons else 1 for coupons in found)
    if count > most_names:
        raise pasted_lines.too_many_names(count, most_names)
    expanded = []
    for person, coupons in zip(people, found, strict=True):
        if not coupons:
            expanded.append(person)
            continue
        for label in coupons.labels():
            expanded.append(person._replace(id=f"{person.id}+{label}", name=label, written=label))
            yield
    return expanded


def _line_with_open_commas(lines: Sequence[Line], reasons: dict[str, Reason]) -> Work[str]:
    """A line whose commas may separate people or columns, or be part of a name."""
    for line in lines:
        if line.id not in reasons and len(pasted_lines.between_commas(line.text)) > 1:
            return line.text
        yield
    return ""
