"""A list as it is stored."""

import json

from peluang.lists.model import NameList, Plan, Split
from peluang.names.model import Choices, Line, Role
from peluang.slicing.work import Work
from peluang.storage import records
from peluang.storage.records import field, field_or_none, items, mapping

VERSION = 3


def to_record(names: NameList) -> dict[str, object]:
    """The list as plain values. Lines are `[id, text]`."""
    roles = {key: role.value for key, role in names.choices.roles.items()}
    return {
        "version": VERSION,
        **names._asdict(),
        "choices": names.choices._asdict() | {"roles": roles},
        "captains": sorted(names.captains),
        "plan": names.plan._asdict(),
        "split": names.split._asdict() if names.split else None,
        "history": [split._asdict() for split in names.history],
        "forgotten": [split._asdict() for split in names.forgotten],
    }


def dumps(names: NameList) -> str:
    """The list as JSON."""
    return json.dumps(to_record(names), ensure_ascii=False, separators=(",", ":"))


def from_record(record: object) -> NameList:
    """The list that `to_record` wrote."""
    record = records.versioned(record, VERSION)
    split = field_or_none(record, "split", dict)
    return NameList(
        title=field(record, "title", str),
        lines=tuple(_line(line) for line in field(record, "lines", list)),
        choices=_choices(field(record, "choices", dict)),
        absent={
            person: records.checked_date(date) for person, date in mapping(record, "absent", str).items()
        },
        captains=frozenset(items(record, "captains", str)),
        removed=records.groups(record, "removed"),
        used=field(record, "used", int),
        plan=_plan(field(record, "plan", dict)),
        split=_split(split) if split else None,
        history=tuple(_split(each) for each in field(record, "history", list)),
        forgotten=tuple(map(_split, field(record, "forgotten", list))) if record["version"] > 2 else (),
    )


def loads(text: str) -> Work[NameList]:
    """The list that `dumps` wrote."""
    record = yield from records.loading(text, VERSION)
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


def _plan(record: object) -> Plan:
    return Plan(
        mode=field(record, "mode", str),
        amount=field(record, "amount", int),
        mix=field(record, "mix", str),
        balance=field(record, "balance", str),
        new_partners=field(record, "new_partners", bool),
        apart=records.groups(record, "apart"),
        together=records.groups(record, "together"),
        titles=tuple(items(record, "titles", str)),
    )


def _split(record: object) -> Split:
    return Split(
        id=field(record, "id", str),
        date=records.checked_date(field(record, "date", str)),
        teams=records.groups(record, "teams"),
        is_order=field(record, "is_order", bool),
        is_even=field(record, "is_even", bool),
        is_adjusted=field(record, "is_adjusted", bool),
    )
