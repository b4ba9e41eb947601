"""Opens a list of version 1, which was raw text with marks such as "2 Ani" for the second Ani.

Who is on such a list depends on how that version read text, so its reader is kept here as it was.
"""

import re
import time
import zlib
from collections import Counter
from contextlib import suppress

from peluang.errors import InputError
from peluang.lists.model import NameList
from peluang.names import columns as name_columns
from peluang.names.model import Column, Role
from peluang.storage import records
from peluang.storage.keeping import Collection
from peluang.storage.kinds import Unread
from peluang.storage.stores import TextStore, UnavailableError
from peluang.text import clean, comparable

KEYS = "list."

_MARKER = re.compile(
    r"(?:\(?[0-9]{1,4} ?[.):](?![0-9])|[0-9]{1,4} [-–] |[-–—*](?: |$)|[•·◦▪●]"
    r"|(?:[0-9]\ufe0f?\u20e3|🔟)+\.?) ?"
)
_SENDER = re.compile(r"^\[[0-9/., -]{0,14}[0-9][:.][0-9]{2}[^]]{0,16}\] [^:]{1,60}: ")
_WEIGHT = re.compile(r"(.*?\S) ?[*×] ?(-?[0-9][0-9.,]*)")
_HEADING = re.compile(r"(full|first|student)?names?|nama(lengkap|penuh|siswa|murid|pelajar|peserta)?")
_MOST_TITLES = 5

Table = list[list[str]]


async def move(old_store: TextStore, saved: Collection[NameList]) -> None:
    """Bring in the lists of version 1. An old record goes only once the new one is written."""
    moved = {}
    saved.unread_elsewhere = []
    for title, text in old_store.read_all(KEYS).items():
        try:
            names = migrate(title, text)
        except InputError:
            saved.unread_elsewhere.append(Unread(title, text))
            continue
        # Two tabs that migrate at once make the same key, and so one list.
        key = saved.add(names, key=f"1-{zlib.crc32(f'{title}{text}'.encode(errors='replace')):08x}")
        moved[key] = (title, text)
    if moved:
        await saved.save()
    for key, (title, text) in moved.items():
        with suppress(UnavailableError):
            if saved.is_stored(key) and old_store.read(KEYS + title) == text:
                old_store.remove(KEYS + title)


def migrate(title: str, stored: str) -> NameList:
    """The list with the same people, weights and marks."""
    record = records.load(stored, 1)
    text = records.field(record, "text", str)
    used = records.field(record, "used", int, within=(0, 2**33))
    skipped = records.items(record, "skipped_columns", int)
    weight_column = None
    if record.get("weight_column") is not None:
        weight_column = records.field(record, "weight_column", int)

    titles, rows = _titles_and_rows(text)
    roles = [_role(at, skipped, weight_column) for at in range(max(map(len, rows), default=0))]
    rows = [row for row in rows if _name(row, roles)]
    names = _with_people(titles, rows, roles)

    ids = dict(zip(_mark_keys(rows, roles), [person.id for person in names.people], strict=False))

    def marked(mark: str) -> list[str]:
        return [ids[key] for key in records.items(record, mark, str) if key in ids]

    return names._replace(
        title=title,
        absent=dict.fromkeys(marked("absent"), time.strftime("%Y-%m-%d", time.localtime(used))),
        captains=frozenset(marked("captains")),
        removed=tuple((each,) for each in marked("removed")),
        used=used,
    )


def _role(column: int, skipped: list[int], weight_column: int | None) -> Role:
    if column == weight_column:
        return Role.WEIGHT
    return Role.OTHER if column in skipped else Role.NAME


def _cells_for(role: Role, row: list[str], roles: list[Role]) -> list[str]:
    return [cell for cell, its_role in zip(row, roles, strict=False) if cell and its_role == role]


def _name(row: list[str], roles: list[Role]) -> str:
    return " ".join(_cells_for(Role.NAME, row, roles))


def _mark_keys(rows: Table, roles: list[Role]) -> list[str]:
    seen: Counter[str] = Counter()
    keys = []
    for row in rows:
        name = _name(row, roles)
        weighted = _WEIGHT.fullmatch(name)
        if weighted and Role.WEIGHT not in roles:
            name = weighted[1]
        seen[name] += 1
        keys.append(f"{seen[name]} {name}")
    return keys


def _with_people(titles: Table, rows: Table, roles: list[Role]) -> NameList:
    headings = titles[-1] if titles and len(titles[-1]) == len(roles) else [""] * len(roles)
    columns = {}
    for at, role in enumerate(roles):
        filled = [row[at] for row in rows if at < len(row) and row[at]]
        if filled:
            columns[at] = Column(f"#{at}", headings[at], filled[0], role)
    people = []
    for number, row in enumerate(rows):
        cells = {columns[at].key: cell for at, cell in enumerate(row) if cell}
        people.append(name_columns.person(str(number), cells, list(columns.values())))
    return NameList(people=tuple(filter(None, people)), columns=tuple(columns.values()))


def _titles_and_rows(text: str) -> tuple[Table, Table]:
    lines = [line for line in text.splitlines() if clean(line)]
    if len(lines) == 1:
        lines = _cut(lines[0])
    table = [_SENDER.sub("", "\t".join(map(clean, line.split("\t")))).split("\t") for line in lines]
    count = _title_count(table)
    return table[:count], [row for row in _unnumbered(table[count:]) if any(row)]


def _cut(line: str) -> list[str]:
    if "\t" in line.strip():
        return line.split("\t")
    parts = re.split("[,;]", line)
    if len(parts) == 1 and _MARKER.match(line):
        return re.split(r" (?=[0-9]{1,4}[.)](?![0-9]))", line)
    return parts


def _title_count(table: Table) -> int:
    marked = [bool(_MARKER.match(row[0])) for row in table]
    first = marked.index(True) if any(marked) else 0
    if 0 < first <= _MOST_TITLES and all(marked[first:]) and len(marked) > first + 1:
        starts_at_one = table[first][0].lstrip("(0").startswith("1")
        if starts_at_one or table[first - 1][0].endswith((":", "*")):
            return first
    if len(table) > 2 and any(_HEADING.fullmatch(comparable(cell)) for cell in table[0]):
        return 1
    return 0


def _unnumbered(table: Table) -> Table:
    beside_names = any(row[0].isdecimal() and any(row[1:]) for row in table)
    counted = len(table) > 2 and all(row[0].startswith(f"{at} ") for at, row in enumerate(table, 1))
    rows = []
    for first, *rest in table:
        if marker := _MARKER.match(first):
            first = first[marker.end() :]
        elif beside_names and first.isdecimal() and rest:
            first = ""
        elif counted:
            first = first.partition(" ")[2]
        rows.append([first, *rest])
    return rows
