"""What each column is for, and the people that a row's cells make."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from peluang.names import words
from peluang.names.model import Column, Person, Role
from peluang.names.rows import Row, counts_up
from peluang.names.words import NameHeading
from peluang.text import comparable

MOST_COLUMNS = 60
# "Ani *3" or "Ani ×3". The stars of a masked number, as in 0812*****678, are no weight.
_WEIGHT_AFTER_NAME = re.compile(r"(.*?[^\s*]) ?[*×] ?(-?[0-9][0-9.,]*)")
_WEIGHT_SIZED = re.compile(r"[1-9][0-9]{0,2}|0")

Cells = dict[str, str]


def keys_of(heading: Row) -> list[list[str]]:
    """The key of each column, in one list for each of the tables that stand side by side."""
    tables: list[list[str]] = [[]]
    first = comparable(heading.cells[0])
    side_by_side = Counter(map(comparable, heading.cells))[first] > 1 and _repeats_a_name_heading(heading)
    for at, cell in enumerate(heading.cells[:MOST_COLUMNS]):
        key = comparable(cell)
        if side_by_side and at > 0 and key == first:
            tables.append([])
        if not key or key in tables[-1]:
            key = f"#{at}"
        tables[-1].append(key)
    return tables


def _repeats_a_name_heading(heading: Row) -> bool:
    names = [comparable(cell) for cell in heading.cells if words.name_heading(cell) >= NameHeading.WHO]
    return len(set(names)) < len(names)


def cells_by_key(row: Row, tables: Sequence[Sequence[str]]) -> list[Cells]:
    """The row's filled cells by column key, for each table. With no heading, keys are positions."""
    if not tables:
        return [{f"#{at}": cell for at, cell in enumerate(row.cells[:MOST_COLUMNS]) if cell}]
    found = []
    start = 0
    for keys in tables:
        found.append({key: cell for key, cell in zip(keys, row.cells[start:], strict=False) if cell})
        start += len(keys)
    return found


def describe(headings: Mapping[str, str], body: Sequence[Cells], chosen: Mapping[str, Role]) -> list[Column]:
    """The columns that hold something. A role that the user chose wins over the one proposed."""
    values: dict[str, list[str]] = {key: [] for key in headings}
    for cells in body:
        for key, cell in cells.items():
            values.setdefault(key, []).append(cell)
    if headings:
        values = {key: cells for key, cells in values.items() if cells}
        roles = _roles_by_heading(headings, values)
    else:
        values = {key: values[key] for key in sorted(values, key=lambda key: int(key[1:]))}
        roles = _roles_by_content(values)
    return [
        Column(key, headings.get(key, ""), cells[0], chosen.get(key, roles.get(key, Role.OTHER)))
        for key, cells in values.items()
    ]


def _roles_by_content(values: Mapping[str, list[str]]) -> dict[str, Role]:
    """With no heading, all cells join to make the name, but for a first column of numbers."""
    roles = dict.fromkeys(values, Role.NAME)
    if len(values) > 1 and "#0" in values and _mostly_numbers(values["#0"]):
        roles["#0"] = Role.OTHER
    return roles


def _mostly_numbers(cells: Sequence[str]) -> bool:
    numbers = [cell for cell in cells if cell.isdecimal()]
    return 2 * len(numbers) >= len(cells)


def _roles_by_heading(headings: Mapping[str, str], values: Mapping[str, list[str]]) -> dict[str, Role]:
    roles = {}
    for key, cells in values.items():
        heading = headings.get(key, "")
        if words.heads_ticket_numbers(heading):
            roles[key] = Role.TICKET
        elif words.heads_weights(heading):
            role = Role.TICKET if _look_like_tickets(cells) else Role.WEIGHT
            if role not in roles.values():
                roles[key] = role
    for key in _name_keys(headings, values):
        roles[key] = Role.NAME
    return roles


def _look_like_tickets(cells: Sequence[str]) -> bool:
    """Whether values under "Kupon" are such as 0457 or A12, rather than how many each person has."""
    are_codes = all(re.search("[0-9]", cell) and not _WEIGHT_SIZED.fullmatch(cell) for cell in cells)
    are_distinct = len(set(cells)) == len(cells)
    all_three_digits = len(cells) > 2 and all(len(cell) > 2 for cell in cells)
    return are_distinct and (are_codes or all_three_digits or any(re.match("0[0-9]", cell) for cell in cells))


def _name_keys(headings: Mapping[str, str], values: Mapping[str, list[str]]) -> list[str]:
    """The column with the surest heading for names, or the several that hold a name's parts."""
    kinds = {key: words.name_heading(headings.get(key, "")) for key in values}
    parts = [key for key in kinds if kinds[key] == NameHeading.PART]
    wholes = [key for key in kinds if kinds[key] == NameHeading.WHOLE]
    if len(parts) == 1 and wholes and comparable(headings[wholes[0]]) == "name":
        return [wholes[0], parts[0]]  # "Name" beside "Surname".
    if wholes:
        return wholes[:1]
    if parts:
        return parts
    if any(kinds.values()):
        return [max(kinds, key=lambda key: kinds[key])]
    for key, cells in values.items():
        if not words.heads_something_else(headings.get(key, "")) and not _mostly_numbers(cells):
            return [key]
    return []


def open_numbers(columns: Sequence[Column], body: Sequence[Cells]) -> Column | None:
    """The first column, if it has no heading and its numbers do more than count the lines."""
    if len(columns) < 2 or columns[0].key != "#0" or columns[0].heading:
        return None
    cells = [cells["#0"] for cells in body if "#0" in cells]
    if not _mostly_numbers(cells):
        return None
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20]
    if counts_up(numbers) and not re.match("00", cells[0]):
        return None
    return columns[0]


def person(person_id: str, cells: Cells, columns: Sequence[Column]) -> Person | None:
    """The person in these cells, or None if they hold no name."""
    by_role: dict[Role, list[str]] = {role: [] for role in Role}
    for column in columns:
        if column.key in cells:
            by_role[column.role].append(cells[column.key])
    ticket = " ".join(by_role[Role.TICKET])
    written = " ".join(by_role[Role.NAME])
    if not written:
        return None
    if by_role[Role.WEIGHT]:
        return Person(person_id, written, written, by_role[Role.WEIGHT][0], ticket, cells)
    return named(person_id, written)._replace(ticket=ticket, cells=cells)


def named(person_id: str, written: str) -> Person:
    """The person whom a name alone gives, with the weight that is written after it."""
    weighted = _WEIGHT_AFTER_NAME.fullmatch(written[:1000])
    if weighted:
        return Person(person_id, weighted[1], written, weighted[2])
    return Person(person_id, written, written)
