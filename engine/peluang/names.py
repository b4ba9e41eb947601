"""Reads a list of names pasted from a spreadsheet or a chat."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.text import clean, folded, shortened

MAX_NAMES = 1000
MAX_NAME_LENGTH = 200
MAX_TEXT = 500_000

_MARKER = re.compile(r"(?:\(?[0-9]{1,4} ?[.):](?![0-9])|[0-9]{1,4} [-–] |[-–—*](?: |$)|[•·◦▪●]) ?")
_WEIGHT = re.compile(r"(.*?\S) ?[*×] ?(-?[0-9][0-9.,]*)")
_HEADING = re.compile(r"(full|first|student)?names?|nama(lengkap|penuh|siswa|murid|pelajar|peserta)?")


class Entry(NamedTuple):
    name: str
    weight: int = 1


def parse(text: str) -> list[str]:
    return [name for row in rows(text) if (name := _name(row, ()))]


def rows(text: str) -> list[list[str]]:
    """Cells for each person, without numbering, bullets or a heading."""
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    lines = [line for line in text.splitlines() if line.strip()]
    _check_count(len(lines), 3 * MAX_NAMES)  # Before the slow part; some lines may yet prove empty.
    lines = [line for line in lines if clean(line)]
    if len(lines) == 1:
        lines = lines[0].split("\t") if "\t" in lines[0].strip() else re.split("[,;]", lines[0])
        _check_count(len(lines), 3 * MAX_NAMES)
    table = [[clean(cell) for cell in line.split("\t")] for line in lines]
    if len(table) > 2 and any(_HEADING.fullmatch(folded(cell)) for cell in table[0]):
        del table[0]
    table = [row for row in _unnumbered(table) if any(row)]
    _check_count(len(table), MAX_NAMES)
    return table


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise InputError("This list has {count} names. The limit is {limit}.", count=count, limit=MAX_NAMES)


def _unnumbered(table: list[list[str]]) -> list[list[str]]:
    beside_names = any(row[0].isdecimal() and any(row[1:]) for row in table)
    counted = len(table) > 2 and all(row[0].startswith(f"{at} ") for at, row in enumerate(table, 1))
    for row in table:
        if marker := _MARKER.match(row[0]):
            row[0] = row[0][marker.end() :]
        elif beside_names and row[0].isdecimal() and row[1:]:
            row[0] = ""
        elif counted:
            row[0] = row[0].partition(" ")[2]
    return table


def filled_columns(table: Sequence[Sequence[str]]) -> dict[int, str]:
    """Each column that holds something, with its first value."""
    return dict(sorted({at: cell for row in reversed(table) for at, cell in enumerate(row) if cell}.items()))


def _name(row: Sequence[str], skipped: Collection[int]) -> str:
    return " ".join(cell for at, cell in enumerate(row) if cell and at not in skipped)


def entries(
    table: Sequence[Sequence[str]], skipped: Collection[int] = (), weight_column: int | None = None
) -> list[Entry]:
    """Names with their weights, which come from a column or from `*3` after the name."""
    found = []
    for row in table:
        name, weight = _name(row, {*skipped, -1 if weight_column is None else weight_column}), "1"
        if len(name) > MAX_NAME_LENGTH:
            raise InputError(
                "“{name}” is longer than {limit} characters. Put each name on a line of its own.",
                name=shortened(name, 20),
                limit=MAX_NAME_LENGTH,
            )
        if weight_column is not None:
            weight = "".join(row[weight_column : weight_column + 1]) or "1"
        elif match := _WEIGHT.fullmatch(name):
            name, weight = match.groups()
        if name and not re.fullmatch("0*[1-9][0-9]{0,5}", weight):
            raise InputError(
                "The weight of {name} must be a whole number from 1 up, without separators.", name=name
            )
        if name:
            found.append(Entry(name, int(weight)))
    return found


def written(listed: Sequence[Entry]) -> str:
    """Text that reads back as these entries."""
    return "\n".join(name if weight == 1 else f"{name} *{weight}" for name, weight in listed)


def duplicates(names: Sequence[str]) -> list[str]:
    keys = list(map(folded, names))
    counts, first = Counter(keys), dict(zip(reversed(keys), reversed(names), strict=True))
    return [first[key] for key, count in counts.items() if count > 1]
