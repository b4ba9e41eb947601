"""A league as it is stored, a backup of all leagues, and standings in a link."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from peluang import packing, records
from peluang.errors import InputError
from peluang.formula import parse
from peluang.league import model
from peluang.league.model import Adjustment, Draft, League, Night, Result, Rules
from peluang.league.standings import Row
from peluang.numerals import MAX_AMOUNT
from peluang.records import damaged, field, items
from peluang.work import Work

VERSION = 1
BACKUP = "peluang-backup"
MAX_BACKUP_BYTES = 50_000_000
MAX_LINK_BYTES = 2_000_000

_TEXT, _WHOLE, _REAL, _NONE = (str,), (int,), (int, float), (type(None),)
_RESULT = (_TEXT, *[_WHOLE] * 5, _REAL, _WHOLE)
_NIGHT = (_TEXT, _TEXT, (list,), _REAL, _REAL + _NONE, _REAL + _NONE, _WHOLE, _WHOLE + _NONE, _REAL + _NONE, _WHOLE + _NONE, _REAL)  # fmt: skip


def to_record(league: League) -> dict[str, object]:
    """Results and adjustments are plain lists, in the order of their fields."""
    draft = league.draft and {
        name: night and night._asdict() for name, night in league.draft._asdict().items()
    }
    parts = {
        "rules": league.rules._asdict(),
        "nights": [night._asdict() for night in league.nights],
        "draft": draft,
    }
    return {"version": VERSION, **league._asdict(), **parts}


def dumps(league: League) -> str:
    return json.dumps(to_record(league), separators=(",", ":"))


def _checked(values: object, kinds: Sequence[tuple[type, ...]], least: float = 0) -> list[Any]:
    if not isinstance(values, list) or len(values) != len(kinds):
        raise damaged()
    for value, kind in zip(values, kinds, strict=True):
        if type(value) not in kind or (type(value) in _REAL and not least <= value <= 1000 * MAX_AMOUNT):
            raise damaged()
    return values


def _named(record: object, names: Sequence[str]) -> list[object]:
    return [record.get(name, ()) for name in names] if isinstance(record, dict) else []


def _night(record: object) -> Night:
    night = Night(*_checked(_named(record, Night._fields), _NIGHT))
    return night._replace(results=tuple(Result(*_checked(result, _RESULT)) for result in night.results))


def from_record(record: object) -> Work[League]:
    record = records.versioned(record, VERSION)
    rules = Rules(*_checked(_named(record.get("rules"), Rules._fields), (_TEXT, _WHOLE, _WHOLE, (bool,))))
    parse(rules.formula)
    model.check_size(sum(len(field(night, "results", list)) for night in field(record, "nights", list)))
    nights = []
    for listed in record["nights"]:
        nights.append(_night(listed))
        model.check_night(nights[-1])
        yield
    adjustments = [
        Adjustment(*_checked(each, (_TEXT, _REAL, _TEXT), -MAX_AMOUNT))
        for each in field(record, "adjustments", list)
    ]
    draft = None
    if (kept := record.get("draft")) is not None:
        draft = Draft(
            _night(field(kept, "night", dict)), _night(kept["replaces"]) if kept.get("replaces") else None
        )
    roster = tuple(items(record, "roster", str))
    named = {result.player for night in nights for result in night.results} | {
        each.player for each in adjustments
    }
    if not named <= set(roster) or any(each.points > MAX_AMOUNT for each in adjustments):
        raise damaged()
    return League(field(record, "name", str), rules, roster, tuple(nights), tuple(adjustments), draft)


def loads(text: str) -> Work[League]:
    return from_record(records.load(text, VERSION))


def backup(leagues: Sequence[League], unread: Sequence[str] = ()) -> str:
    """Records that could not be read go along as they are, for a later version or a patient person."""
    return json.dumps(
        {"format": BACKUP, "version": VERSION, "leagues": list(map(to_record, leagues)), "unread": unread}
    )


def read_backup(text: str) -> Work[list[League]]:
    if BACKUP not in text:
        raise InputError(
            "This is not a Peluang backup. To bring in a spreadsheet, open a league and choose Import."
        )
    leagues = []
    for record in field(records.load(text, VERSION), "leagues", list):
        leagues.append((yield from from_record(record)))
    return leagues


class Posted(NamedTuple):
    """What a read-only link holds."""

    name: str
    nights: int
    rows: list[Row]


def pack(posted: Posted) -> str:
    return packing.pack(json.dumps({"version": VERSION, **posted._asdict()}, separators=(",", ":")))


def unpack(packed: str) -> Posted:
    record = records.load(packing.unpack(packed, MAX_LINK_BYTES), VERSION)
    kinds = (_WHOLE, _TEXT, _WHOLE, _WHOLE, _WHOLE + _NONE, _WHOLE)
    rows = [Row(*_checked(row, kinds, -1000 * MAX_AMOUNT)) for row in field(record, "rows", list)]
    return Posted(field(record, "name", str), field(record, "nights", int), rows)
