"""A league as it is stored."""

import json
from typing import Any

from peluang.formula import parse
from peluang.league import model
from peluang.league.live import formats as live_formats
from peluang.league.model import Adjustment, Draft, League, Night, Result, Rules
from peluang.slicing import json_slices
from peluang.slicing.work import Work
from peluang.storage import records
from peluang.storage.records import damaged, field, field_or_none, items
from peluang.text.numerals import MAX_AMOUNT

VERSION = 4

# The bounds of stored numbers, which also keep out infinity and NaN.
_LARGEST = 1000 * MAX_AMOUNT
UNSIGNED = (0, _LARGEST)
SIGNED = (-_LARGEST, _LARGEST)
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
        "aliases": league.aliases,
        "setup": league.setup,
        "sheet": league.sheet,
    }


def dumps(league: League) -> str:
    """The league as it is stored."""
    return json.dumps(to_record(league), separators=_NO_SPACES)


def read_rules(record: object) -> Rules:
    """The rules in their stored record. A formula that cannot be read is refused."""
    parse(field(record, "formula", str))
    return Rules(
        field(record, "formula", str),
        field(record, "best", int, UNSIGNED),
        field(record, "minimum", int, UNSIGNED),
        field(record, "split_ties", bool),
    )


def _result(values: object) -> Result:
    if isinstance(values, list) and len(values) == len(Result._fields) - 1:
        values = [*values, None]  # Before version 4, no result had points of its own.
    record = records.named(values, Result._fields)
    return Result(
        field(record, "player", str),
        field(record, "place", int, UNSIGNED),
        field(record, "knockouts", int, UNSIGNED),
        field(record, "rebuys", int, UNSIGNED),
        field(record, "reentries", int, UNSIGNED),
        field(record, "addons", int, UNSIGNED),
        field(record, "winnings", float, UNSIGNED),
        field(record, "round", int, UNSIGNED),
        field_or_none(record, "points", float, _POINTS),
    )


def read_night(record: object) -> Night:
    """The night in its stored record. One of version 2 was never run live."""
    live = record.get("live") if isinstance(record, dict) else None
    return Night(
        field(record, "date", str),
        field(record, "title", str),
        tuple(_result(values) for values in field(record, "results", list)),
        field(record, "buy_in", float, UNSIGNED),
        field_or_none(record, "rebuy_price", float, UNSIGNED),
        field_or_none(record, "addon_price", float, UNSIGNED),
        field(record, "format", int, UNSIGNED),
        field_or_none(record, "players", int, UNSIGNED),
        field_or_none(record, "pool", float, UNSIGNED),
        field_or_none(record, "paid", int, UNSIGNED),
        field(record, "weight", float, UNSIGNED),
        field(record, "id", str),
        None if live is None else live_formats.live(live),
    )


def _adjustment(values: object) -> Adjustment:
    record = records.named(values, Adjustment._fields)
    return Adjustment(
        field(record, "player", str),
        field(record, "points", float, _POINTS),
        field(record, "reason", str),
        field(record, "after", str),
        field(record, "id", str),
    )


def _draft(record: dict[str, object]) -> Draft:
    replaces = read_night(record["replaces"]) if record.get("replaces") else None
    return Draft(read_night(record.get("night")), replaces)


def from_record(record: object) -> Work[League]:
    """The league that `to_record` gave, checked so that it can be scored."""
    record = records.versioned(record, VERSION)
    if record["version"] == 1:
        record = _as_version_2(record)
    rules = read_rules(record.get("rules"))

    night_records = field(record, "nights", list)
    model.check_size(sum(len(field(night, "results", list)) for night in night_records))
    nights = []
    for night_record in night_records:
        night = read_night(night_record)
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
    aliases = records.mapping(record, "aliases", str)
    if not players.issubset(roster) or len({night.id for night in nights}) < len(nights):
        raise damaged()
    setup = None if record.get("setup") is None else live_formats.setup(record["setup"])
    sheet = field(record, "sheet", str) if record["version"] > 3 else ""
    return League(
        field(record, "name", str), rules, roster, tuple(nights), adjustments, draft, aliases, setup, sheet
    )


def loads(text: str) -> Work[League]:
    """The league that `dumps` wrote."""
    try:
        record = yield from json_slices.parse(text, levels=2)
    except ValueError:
        raise damaged() from None
    return (yield from from_record(record))


def _as_version_2(record: dict[str, Any]) -> dict[str, Any]:
    """A record of version 1, with ids by position. Its adjustments held from the start, and still do."""
    nights = [night | {"id": f"1-{at}"} for at, night in enumerate(items(record, "nights", dict))]
    adjustments = [[*each, "", f"1-{at}"] for at, each in enumerate(items(record, "adjustments", list))]
    draft = None
    if record.get("draft") is not None:
        old = field(record, "draft", dict)
        edited = [
            night
            for night, stored in zip(nights, record["nights"], strict=True)
            if stored == old.get("replaces")
        ]
        night_id = edited[0]["id"] if edited else "1-draft"
        replaces = field(old, "replaces", dict) | {"id": night_id} if old.get("replaces") else None
        draft = {"night": field(old, "night", dict) | {"id": night_id}, "replaces": replaces}
    return record | {"nights": nights, "adjustments": adjustments, "draft": draft, "aliases": {}}
