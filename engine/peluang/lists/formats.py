"""A list as it is stored."""

import json

from peluang import records
from peluang.lists.model import NameList
from peluang.names.model import Choices, Line, Role
from peluang.records import field, field_or_none, items, mapping
from peluang.work import Work

VERSION = 2


def to_record(names: NameList) -> dict[str, object]:
    """The list as plain values. Lines are `[id, text]`."""
    roles = {key: role.value for key, role in names.choices.roles.items()}
    return {
        "version": VERSION,
        **names._asdict(),
        "choices": names.choices._asdict() | {"roles": roles},
        "captains": sorted(names.captains),
    }


def dumps(names: NameList) -> str:
    """The list as JSON."""
    return json.dumps(to_record(names), ensure_ascii=False, separators=(",", ":"))


def from_record(record: object) -> NameList:
    """The list that `to_record` wrote."""
    record = records.versioned(record, VERSION)
    return NameList(
        title=field(record, "title", str),
        lines=tuple(_line(line) for line in field(record, "lines", list)),
        choices=_choices(field(record, "choices", dict)),
        absent=mapping(record, "absent", str),
        captains=frozenset(items(record, "captains", str)),
        removed=records.groups(record, "removed"),
        used=field(record, "used", int),
    )


def loads(text: str) -> Work[NameList]:
    """The list that `dumps` wrote."""
    record = records.load(text, VERSION)
    yield
    return from_record(record)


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
