"""A list as it is stored."""

import json

from peluang.lists.model import Call, NameList, Plan, Rota, Split
from peluang.lists.version_2 import reading as version_2
from peluang.names.model import Column, Person, Role
from peluang.seats import formats as seat_formats
from peluang.slicing.work import Work, each
from peluang.storage import records
from peluang.storage.records import field, field_or_none, items, mapping

VERSION = 3
_NOT_IN_VERSION_2: dict[str, object] = {"title": "", "titles": None, "days": []}


def to_record(names: NameList) -> dict[str, object]:
    """The list as plain values. Someone who is only a name is `[id, name]`."""
    return {
        "version": VERSION,
        **names._asdict(),
        "people": [person if _has_more(person) else person[:2] for person in names.people],
        "columns": [column._asdict() | {"role": column.role.value} for column in names.columns],
        "captains": sorted(names.captains),
        **_teams_record(names),
        "rota": _teams_record(names.rota),
        "seats": seat_formats.to_record(names.seats),
    }


def _teams_record(teams: NameList | Rota) -> dict[str, object]:
    return {
        "plan": teams.plan._asdict(),
        "split": teams.split._asdict() if teams.split else None,
        "history": [split._asdict() for split in teams.history],
        "forgotten": [split._asdict() for split in teams.forgotten],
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
    teams = _teams(record)
    names = NameList(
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
        **teams._asdict(),
    )
    if field(record, "version", int) < VERSION:
        return names
    return names._replace(
        rota=_teams(field(record, "rota", dict)),
        calls=tuple(map(_call, field(record, "calls", list))),
        seats=seat_formats.from_record(field(record, "seats", dict)),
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


def _call(stored: object) -> Call:
    record = records.named(stored, Call._fields)
    date = records.checked_date(field(record, "date", str))
    return Call(field(record, "person", str), date, field(record, "round", int))


def _teams(record: object) -> Rota:
    split = field_or_none(record, "split", dict)
    return Rota(
        _plan(field(record, "plan", dict)),
        _split(split) if split else None,
        tuple(map(_split, items(record, "history", dict))),
        tuple(map(_split, items(record, "forgotten", dict))),
    )


def _days(record: object) -> tuple[int, ...]:
    days = tuple(items(record, "days", int))
    if not set(days) <= set(range(7)):
        raise records.damaged()
    return days


def _plan(stored: dict[str, object]) -> Plan:
    record = _NOT_IN_VERSION_2 | stored
    return Plan(
        mode=field(record, "mode", str),
        amount=field(record, "amount", int),
        mix=field(record, "mix", str),
        balance=field(record, "balance", str),
        new_partners=field(record, "new_partners", bool),
        apart=records.groups(record, "apart"),
        together=records.groups(record, "together"),
        titles=tuple(items(record, "titles", str)),
        days=_days(record),
    )


def _split(stored: dict[str, object]) -> Split:
    record = _NOT_IN_VERSION_2 | stored
    return Split(
        id=field(record, "id", str),
        date=records.checked_date(field(record, "date", str)),
        teams=records.groups(record, "teams"),
        is_order=field(record, "is_order", bool),
        is_even=field(record, "is_even", bool),
        is_adjusted=field(record, "is_adjusted", bool),
        title=field(record, "title", str),
        titles=None if record["titles"] is None else tuple(items(record, "titles", str)),
        days=_days(record),
    )
