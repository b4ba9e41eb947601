"""The lines of a list of version 2, read as people."""

from collections.abc import Mapping, Sequence

from peluang.lists.version_2 import layout, sections, table, typed_rows, words
from peluang.lists.version_2 import rows as line_rows
from peluang.lists.version_2.model import Choices, Line, Reason
from peluang.lists.version_2.rows import TAB, Row
from peluang.names import columns, ranges
from peluang.names.columns import MOST_COLUMNS, Cells
from peluang.names.model import MAX_ENTRIES, Column, Person, Role
from peluang.slicing.work import Work
from peluang.storage import records
from peluang.storage.records import field, field_or_none, mapping


def people_and_columns(record: object) -> Work[tuple[list[Person], list[Column]]]:
    """Those of a stored list. People have the ids that its marks and its teams know them by."""
    lines = [_line(line) for line in field(record, "lines", list)]
    choices = _choices(field(record, "choices", dict))
    texts = [line.text for line in lines if line.text]
    separator = line_rows.evident_separator(texts) or _chosen_separator(texts, choices)
    rows = yield from line_rows.from_lines(lines, separator)
    heading = table.find_heading([row for row in rows if row.id not in choices.lines])
    reasons = yield from _reasons(rows, heading, choices)

    cells, headings = yield from _cells(rows, reasons, heading)
    body = [one for row_cells in cells.values() for one in row_cells]
    found_columns = _columns(headings, body, choices.roles)
    typed = [row for row in rows if row.id not in reasons and row.id not in cells]
    if heading and typed:
        known = typed_rows.Table(found_columns, body)
        cells |= {row.id: known.cells(row.text) for row in typed}

    people: list[Person] = []
    parts = sections.divide(rows, reasons)
    for part in parts:
        if len(parts) == 1 or choices.sections.get(part.id, part.holds_people):
            for row in part.rows:
                people += _people_in(row, cells.get(row.id, []), found_columns, choices)
                yield
    if choices.expand_ranges:
        people = yield from ranges.spelt_out(people, MAX_ENTRIES)
    return people, found_columns


def _line(stored: object) -> Line:
    record = records.named(stored, Line._fields)
    return Line(field(record, "id", str), field(record, "text", str))


def _choices(record: object) -> Choices:
    try:
        roles = {key: Role(role) for key, role in mapping(record, "roles", str).items()}
    except ValueError:
        raise records.damaged() from None
    return Choices(
        lines=mapping(record, "lines", bool),
        sections=mapping(record, "sections", bool),
        roles=roles,
        commas_are_columns=field_or_none(record, "commas_are_columns", bool),
        expand_ranges=field(record, "expand_ranges", bool),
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
            tables = columns.keys_of(row.cells)
            headings |= dict(zip(tables[0], row.cells, strict=False))
        elif row.id not in reasons and not (is_table and len(row.cells) == 1) and (tables or not heading):
            cells[row.id] = _cells_by_key(row, tables)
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


def _cells_by_key(row: Row, tables: Sequence[Sequence[str]]) -> list[Cells]:
    """The row's filled cells by column key, for each table. With no heading, keys are positions."""
    if not tables:
        return [{f"#{at}": cell for at, cell in enumerate(row.cells[:MOST_COLUMNS]) if cell}]
    found = []
    start = 0
    for keys in tables:
        found.append({key: cell for key, cell in zip(keys, row.cells[start:], strict=False) if cell})
        start += len(keys)
    return found


def _columns(headings: Mapping[str, str], body: Sequence[Cells], chosen: Mapping[str, Role]) -> list[Column]:
    values = columns.values_by_key(headings, body)
    if headings:
        roles = columns.roles_by_heading(headings, values)
    else:
        values = {key: values[key] for key in sorted(values, key=lambda key: int(key[1:]))}
        roles = dict.fromkeys(values, Role.NAME)
        if len(values) > 1 and "#0" in values and columns.mostly_numbers(values["#0"]):
            roles["#0"] = Role.OTHER
    return [
        Column(key, headings.get(key, ""), cells[0], chosen.get(key, roles.get(key, Role.OTHER)))
        for key, cells in values.items()
    ]
