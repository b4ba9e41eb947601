"""A list as it is stored."""

import json

from peluang.lists.model import NameList, Plan, Split
from peluang.lists.version_2 import reading as version_2
from peluang.names.model import Column, Person, Role
from peluang.slicing.work import Work, each
from peluang.storage import records
from peluang.storage.records import field, field_or_none, items, mapping

VERSION = 3


def to_record(names: NameList) -> dict[str, object]:
    """The list as plain values. Someone who is only a name is `[id, name]`."""
    return {
        "version": VERSION,
        **names._asdict(),
        "people": [person if _has_more(person) else person[:2] for person in names.people],
        "columns": [column._asdict() | {"role": column.role.value} for column in names.columns],
        "captains": sorted(names.captains),
        "plan": names.plan._asdict(),
        "split": names.split._asdict() if names.split else None,
        "history": [split._asdict() for split in names.history],
        "forgotten": [split._asdict() for split in names.forgotten],
    }


def _has_more(person: Person) -> bool:
    return bool(person.cells) or person.written != person.name


def dumps(names: NameList) -> str:
    """The list as JSON."""
    return json.dumps(to_record(names), ensure_ascii=False, separators=(",", ":"))


def from_record(record: object) -> Work[NameList]:
    """The list that `to_record` wrote."""
    record = records.versioned(record, VERSION)
    if record["version"] < VERSION:
        people, columns = yield from version_2.people_and_columns(record)
        record = record | {"typed": None, "forgotten": []}
    else:
        people = yield from each(_person, field(record, "people", list))
        columns = [_column(column) for column in field(record, "columns", list)]
    split = field_or_none(record, "split", dict)
    return NameList(
        title=field(record, "title", str),
        people=tuple(people),
        columns=tuple(columns),
        typed=field_or_none(record, "typed", str),
        absent={
            person: records.checked_date(date) for person, date in mapping(record, "absent", str).items()
        },
        captains=frozenset(items(record, "captains", str)),
        removed=records.groups(record, "removed"),
        used=field(record, "used", int),
        plan=_plan(field(record, "plan", dict)),
        split=_split(split) if split else None,
        history=tuple(_split(used) for used in field(record, "history", list)),
        forgotten=tuple(map(_split, field(record, "forgotten", list))),
    )


def loads(text: str) -> Work[NameList]:
    """The list that `dumps` wrote."""
    record = yield from records.loading(text, VERSION)
    return (yield from from_record(record))


def _person(stored: object) -> Person:
    match stored:
        case [str(person_id), str(name)]:
            return Person(person_id, name, name)
        case [str(person_id), str(name), str(written), str(weight), str(ticket), cells]:
            return Person(person_id, name, written, weight, ticket, mapping({"cells": cells}, "cells", str))
    raise records.damaged()


def _column(record: object) -> Column:
    try:
        role = Role(field(record, "role", str))
    except ValueError:
        raise records.damaged() from None
    return Column(
        field(record, "key", str), field(record, "heading", str), field(record, "example", str), role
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
