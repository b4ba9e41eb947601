"""A line typed under a pasted table, with spaces or commas where the table has tabs.

No  Nama  L/P  Nilai
1   Ani   P    80
Rina Melati P 45      is Rina Melati, whose mark must not become part of her name
"""

import re
from collections.abc import Sequence

from peluang.names.columns import Cells
from peluang.names.model import Column, Role
from peluang.text import comparable

# A comma between digits marks decimals.
_BETWEEN_WORDS = re.compile(r"(?:[ ;]|(?<![0-9]),|,(?![0-9]))+")
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")


class Table:
    """What each column of a table holds, to tell which column a typed word belongs in."""

    def __init__(self, columns: Sequence[Column], body: Sequence[Cells]) -> None:
        self.keys = [column.key for column in columns]
        self.name_keys = [column.key for column in columns if column.role == Role.NAME]
        self.values = {key: {_kind(cells[key]) for cells in body if key in cells} for key in self.keys}
        names = [cells.get(key, "") for cells in body for key in self.name_keys]
        self.has_digits_in_names = any(_NUMBER.search(name) for name in names)

    def cells(self, text: str) -> list[Cells]:
        """The line's cells, or none if it is only a name. "Budi P" is one: P may be an initial."""
        if not self.name_keys or self.has_digits_in_names or not re.search("[0-9,;]", text):
            return []
        words = _BETWEEN_WORDS.split(text.strip(" ,;"))
        name_at = self.keys.index(self.name_keys[0])
        cells = {}
        for key in reversed(self.keys[name_at + 1 :]):
            if len(words) > 1 and key not in self.name_keys and _kind(words[-1]) in self.values[key]:
                cells[key] = words.pop()
        for key in self.keys[:name_at]:
            if len(words) > 1 and _kind(words[0]) in self.values[key]:
                cells[key] = words.pop(0)
        if not cells:
            return []
        return [cells | {self.name_keys[0]: " ".join(words)}]


def _kind(value: str) -> str:
    """The value as it is compared. Any number fits a column of numbers."""
    return "0" if _NUMBER.fullmatch(value) else comparable(value)
