"""A list of names with its marks, as Teams and Wheel use it and as a device keeps it."""

import json
from collections import Counter
from typing import NamedTuple

from peluang import names, records
from peluang.names import Entry
from peluang.randomness import Item

VERSION = 1


class Person(NamedTuple):
    """`key` tells namesakes apart, and still fits after other lines are edited."""

    key: str
    name: str
    weight: int

    @property
    def entry(self) -> Entry:
        return Entry(self.name, self.weight)


class NameList(NamedTuple):
    text: str
    skipped_columns: tuple[int, ...] = ()
    weight_column: int | None = None
    absent: tuple[str, ...] = ()
    captains: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def people(self, table: list[list[str]]) -> list[Person]:
        """`table` is `names.rows` of the text."""
        seen: Counter[str] = Counter()
        people = []
        for name, weight in names.entries(table, self.skipped_columns, self.weight_column):
            seen[name] += 1
            people.append(Person(f"{seen[name]} {name}", name, weight))
        return people


def toggled(marks: tuple[Item, ...], mark: Item, on: bool) -> tuple[Item, ...]:
    others = tuple(other for other in marks if other != mark)
    return (*others, mark) if on else others


def dumps(kept: NameList, used: int) -> str:
    return json.dumps({"version": VERSION, "used": used, **kept._asdict()}, ensure_ascii=False)


def loads(text: str) -> tuple[NameList, int]:
    """The list, and when it was last used."""
    record = records.load(text, VERSION)

    def marks(name: str) -> tuple[str, ...]:
        return tuple(records.items(record, name, str))

    column = None if record.get("weight_column") is None else records.field(record, "weight_column", int)
    skipped = tuple(records.items(record, "skipped_columns", int))
    kept = NameList(
        records.field(record, "text", str), skipped, column, *map(marks, ("absent", "captains", "removed"))
    )
    return kept, records.field(record, "used", int)
