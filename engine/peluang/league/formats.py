"""A league as it is stored, a backup of all leagues, and standings in a link."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from peluang import packing, records
from peluang.errors import InputError
from peluang.formula import parse
from peluang.league import model
from peluang.league.model import Adjustment, Draft, League, Night, Result, Rules
from peluang.league.standings import Row
from peluang.numerals import MAX_AMOUNT
from peluang.records import damaged, field, field_or_none, items
from peluang.work import Work

VERSION = 1
BACKUP = "peluang-backup"
MAX_BACKUP_BYTES = 50_000_000
MAX_LINK_BYTES = 2_000_000

# The bounds of stored numbers, which also keep out infinity and NaN.
_LARGEST = 1000 * MAX_AMOUNT
_UNSIGNED = (0, _LARGEST)
_SIGNED = (-_LARGEST, _LARGEST)
_POINTS = (-MAX_AMOUNT, MAX_AMOUNT)
_NO_SPACES = (",", ":")


def _draft_record(draft: Draft) -> dict[str, object]:
    replaces = draft.replaces._asdict() if draft.replaces else None
    return {"night": draft.night._asdict(), "replaces": replaces}


def to_record(league: League) -> dict[str, object]:
    """The league, ready to be written as JSON.

    Results and adjustments become plain lists, in the order of their fields.
    """
    return {
        "version": VERSION,
        "name": league.name,
        "rules": league.rules._asdict(),
        "roster": league.roster,
        "nights": [night._asdict() for night in league.nights],
        "adjustments": league.adjustments,
        "draft": _draft_record(league.draft) if league.draft else None,
    }


def dumps(league: League) -> str:
    """The league as it is stored."""
    return json.dumps(to_record(league), separators=_NO_SPACES)


def _rules(record: object) -> Rules:
    return Rules(
        field(record, "formula", str),
        field(record, "best", int, _UNSIGNED),
        field(record, "minimum", int, _UNSIGNED),
        field(record, "split_ties", bool),
    )


def _result(values: object) -> Result:
    record = records.named(values, Result._fields)
    return Result(
        field(record, "player", str),
        field(record, "place", int, _UNSIGNED),
        field(record, "knockouts", int, _UNSIGNED),
        field(record, "rebuys", int, _UNSIGNED),
        field(record, "reentries", int, _UNSIGNED),
        field(record, "addons", int, _UNSIGNED),
        field(record, "winnings", float, _UNSIGNED),
        field(record, "round", int, _UNSIGNED),
    )


def _night(record: object) -> Night:
    return Night(
        field(record, "date", str),
        field(record, "title", str),
        tuple(_result(values) for values in field(record, "results", list)),
        field(record, "buy_in", float, _UNSIGNED),
        field_or_none(record, "rebuy_price", float, _UNSIGNED),
        field_or_none(record, "addon_price", float, _UNSIGNED),
        field(record, "format", int, _UNSIGNED),
        field_or_none(record, "players", int, _UNSIGNED),
        field_or_none(record, "pool", float, _UNSIGNED),
        field_or_none(record, "paid", int, _UNSIGNED),
        field(record, "weight", float, _UNSIGNED),
    )


def _adjustment(values: object) -> Adjustment:
    record = records.named(values, Adjustment._fields)
    return Adjustment(
        field(record, "player", str),
        field(record, "points", float, _POINTS),
        field(record, "reason", str),
    )


def _draft(record: dict[str, object]) -> Draft:
    replaces = _night(record["replaces"]) if record.get("replaces") else None
    return Draft(_night(record.get("night")), replaces)


def from_record(record: object) -> Work[League]:
    """The league that `to_record` gave, checked so that it can be scored."""
    record = records.versioned(record, VERSION)
    rules = _rules(record.get("rules"))
    parse(rules.formula)  # Refuses a formula that cannot be read.

    night_records = field(record, "nights", list)
    model.check_size(sum(len(field(night, "results", list)) for night in night_records))
    nights = []
    for night_record in night_records:
        night = _night(night_record)
        model.check_night(night)
        nights.append(night)
        yield

    adjustments = tuple(_adjustment(values) for values in field(record, "adjustments", list))
    draft = None
    if record.get("draft") is not None:
        draft = _draft(field(record, "draft", dict))

    roster = tuple(items(record, "roster", str))
    players = {result.player for night in nights for result in night.results}
    players.update(adjustment.player for adjustment in adjustments)
    if not players.issubset(roster):
        raise damaged()
    return League(field(record, "name", str), rules, roster, tuple(nights), adjustments, draft)


def loads(text: str) -> Work[League]:
    """The league that `dumps` wrote."""
    return from_record(records.load(text, VERSION))


def backup(leagues: Sequence[League], unread: Sequence[str] = ()) -> str:
    """One file of all these leagues.

    The `unread` records go along as they are, for a later version or a patient person.
    """
    return json.dumps(
        {"format": BACKUP, "version": VERSION, "leagues": list(map(to_record, leagues)), "unread": unread}
    )


def read_backup(text: str) -> Work[list[League]]:
    """The leagues in a file that `backup` wrote."""
    if BACKUP not in text:
        raise InputError(
            "This is not a Peluang backup. To bring in a spreadsheet, open a league and choose Import."
        )
    leagues = []
    for record in field(records.load(text, VERSION), "leagues", list):
        league = yield from from_record(record)
        leagues.append(league)
    return leagues


class Posted(NamedTuple):
    """What a read-only link holds."""

    name: str
    nights: int
    rows: list[Row]


def pack(posted: Posted) -> str:
    """The standings, compressed for a link."""
    return packing.pack(json.dumps({"version": VERSION, **posted._asdict()}, separators=_NO_SPACES))


def _row(values: object) -> Row:
    record = records.named(values, Row._fields)
    return Row(
        field(record, "rank", int, _SIGNED),
        field(record, "player", str),
        field(record, "hundredths", int, _SIGNED),
        field(record, "played", int, _SIGNED),
        field_or_none(record, "climb", int, _SIGNED),
        field(record, "failures", int, _SIGNED),
    )


def unpack(packed: str) -> Posted:
    """The standings that `pack` was given."""
    record = records.load(packing.unpack(packed, MAX_LINK_BYTES), VERSION)
    rows = [_row(values) for values in field(record, "rows", list)]
    return Posted(field(record, "name", str), field(record, "nights", int), rows)
