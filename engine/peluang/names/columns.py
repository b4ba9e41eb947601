"""What each column is for, and the people that a row's cells make."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from peluang.names.model import Column, Person, Role
from peluang.tables import headings as known
from peluang.tables.headings import NameHeading
from peluang.text import comparable

MOST_COLUMNS = 60
# "Ani *3" or "Ani ×3". The stars of a masked number, as in 0812*****678, are no weight.
_WEIGHT_AFTER_NAME = re.compile(r"(.*?[^\s*]) ?[*×] ?(-?[0-9][0-9.,]*)")
_WEIGHT_SIZED = re.compile(r"[1-9][0-9]{0,2}|0")
_NOT_IN_A_NAME = re.compile("[0-9@]")
_SAMPLE = 100

Cells = dict[str, str]


def keys_of(heading: Sequence[str]) -> list[list[str]]:
    """The key of each column, in one list for each of the tables that stand side by side."""
    tables: list[list[str]] = [[]]
    first = comparable(heading[0])
    side_by_side = Counter(map(comparable, heading))[first] > 1 and _repeats_a_name_heading(heading)
    for at, cell in enumerate(heading[:MOST_COLUMNS]):
        key = comparable(cell)
        if side_by_side and at > 0 and key == first:
            tables.append([])
        if not key or key in tables[-1]:
            key = f"#{at}"
        tables[-1].append(key)
    return tables


def _repeats_a_name_heading(heading: Sequence[str]) -> bool:
    names = [comparable(cell) for cell in heading if known.name_heading(cell) >= NameHeading.WHO]
    return len(set(names)) < len(names)


def values_by_key(keys: Iterable[str], body: Sequence[Cells]) -> dict[str, list[str]]:
    """The filled cells of each column that has any: those of these keys first."""
    values: dict[str, list[str]] = {key: [] for key in keys}
    for cells in body:
        for key, cell in cells.items():
            values.setdefault(key, []).append(cell)
    return {key: cells for key, cells in values.items() if cells}


def roles_by_content(values: Mapping[str, list[str]]) -> dict[str, Role]:
    """With no heading, the first run of columns that read like names joins to make the name."""
    roles = {}
    for key, cells in values.items():
        if reads_like_names(cells):
            roles[key] = Role.NAME
        elif roles:
            break
    return roles or dict.fromkeys(sorted(values, key=lambda key: mostly_numbers(values[key]))[:1], Role.NAME)


def reads_like_names(cells: Sequence[str]) -> bool:
    """Whether most cells are words that differ. Marks, dates, classes, L/P and addresses are not."""
    sample = cells[:_SAMPLE]
    wordy = [cell for cell in sample if len(cell) > 1 and not _NOT_IN_A_NAME.search(cell)]
    return 2 * len(wordy) > len(sample) and 2 * len(set(sample)) > len(sample)


def mostly_numbers(cells: Sequence[str]) -> bool:
    """Whether at least half are whole numbers."""
    numbers = [cell for cell in cells if cell.isdecimal()]
    return 2 * len(numbers) >= len(cells)


def roles_by_heading(headings: Mapping[str, str], values: Mapping[str, list[str]]) -> dict[str, Role]:
    """The columns that their headings show to hold names, weights or ticket numbers."""
    roles = {}
    for key, cells in values.items():
        heading = headings.get(key, "")
        if known.heads_ticket_numbers(heading):
            roles[key] = Role.TICKET
        elif known.heads_weights(heading):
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
    kinds = {key: known.name_heading(headings.get(key, "")) for key in values}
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
        if not known.heads_something_else(headings.get(key, "")) and not mostly_numbers(cells):
            return [key]
    return []


def person(person_id: str, cells: Mapping[str, str], columns: Sequence[Column]) -> Person | None:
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


def cells_of(someone: Person, columns: Sequence[Column]) -> Cells:
    """The cells that would make this person. One who came as a name alone gets it in the name's column."""
    remade = person(someone.id, someone.cells, columns)
    if remade and remade.written == someone.written:
        return dict(someone.cells)
    name_keys = [column.key for column in columns if column.role == Role.NAME]
    others = {key: cell for key, cell in someone.cells.items() if key not in name_keys}
    return others | dict.fromkeys(name_keys[:1], someone.written)
