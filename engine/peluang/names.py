"""Reads a list of names pasted from a spreadsheet or a chat."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.text import clean, comparable, shortened

MAX_NAMES = 1000
MAX_NAME_LENGTH = 200
MAX_TEXT = 500_000

_MARKER = re.compile(
    r"(?:\(?[0-9]{1,4} ?[.):](?![0-9])|[0-9]{1,4} [-–] |[-–—*](?: |$)"
    r"|[•·◦▪●]|(?:[0-9]\ufe0f?\u20e3|🔟)+\.?) ?"
)
# What a chat puts before each message when several are copied.
_SENDER = re.compile(r"^\[[0-9/., -]{0,14}[0-9][:.][0-9]{2}[^]]{0,16}\] [^:]{1,60}: ")
_MOST_TITLES = 5
_WEIGHT = re.compile(r"(.*?\S) ?[*×] ?(-?[0-9][0-9.,]*)")
_HEADING = re.compile(r"(full|first|student)?names?|nama(lengkap|penuh|siswa|murid|pelajar|peserta)?")


class Entry(NamedTuple):
    name: str
    weight: int = 1


def parse(text: str) -> list[str]:
    return [name for row in rows(text) if (name := _name(row, ()))]


def lines(text: str) -> list[str]:
    """One for each person, with cleaned cells between tabs. A single line is cut up."""
    if len(text) > MAX_TEXT:
        raise InputError("This is longer than {limit} characters.", limit=MAX_TEXT)
    found = [line for line in text.splitlines() if line.strip()]
    _check_count(len(found), 3 * MAX_NAMES)  # Before the slow part; some lines may yet prove empty.
    found = [line for line in found if clean(line)]
    if len(found) == 1:
        found = _cut(found[0])
        _check_count(len(found), 3 * MAX_NAMES)
    return [_SENDER.sub("", "\t".join(map(clean, line.split("\t")))) for line in found]


def _cut(line: str) -> list[str]:
    if "\t" in line.strip():
        return line.split("\t")
    parts = re.split("[,;]", line)
    return re.split(r" (?=[0-9]{1,4}[.)](?![0-9]))", line) if not parts[1:] and _MARKER.match(line) else parts


def rows(text: str) -> list[list[str]]:
    """Cells for each person, without numbering, bullets or a heading."""
    return heading_and_rows(text)[1]


def heading_and_rows(text: str) -> tuple[str, list[list[str]]]:
    """A heading names the columns, or stands unmarked above a list in which every line is marked."""
    table = [line.split("\t") for line in lines(text)]
    marked = [bool(_MARKER.match(row[0])) for row in table]
    first = marked.index(True) if any(marked) else 0
    skipped = first if first <= _MOST_TITLES and all(marked[first:]) and marked[first + 1 :] else 0
    if (
        skipped
        and not table[first][0].lstrip("(0").startswith("1")
        and not table[first - 1][0].endswith((":", "*"))
    ):
        skipped = 0
    if not skipped and len(table) > 2 and any(_HEADING.fullmatch(comparable(cell)) for cell in table[0]):
        skipped = 1
    body = [row for row in _unnumbered(table[skipped:]) if any(row)]
    _check_count(len(body), MAX_NAMES)
    return " ".join(cell for row in table[:skipped] for cell in row if cell), body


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
    keys = list(map(comparable, names))
    counts, first = Counter(keys), dict(zip(reversed(keys), reversed(names), strict=True))
    return [first[key] for key, count in counts.items() if count > 1]
