"""Standings in a read-only link."""

import json
from typing import NamedTuple

from peluang import json_slices, packing, records
from peluang.league.formats import SIGNED, UNSIGNED
from peluang.league.model import League
from peluang.league.standings import Row
from peluang.records import field, field_or_none
from peluang.work import Work

VERSION = 2
MAX_BYTES = 2_000_000


class Posted(NamedTuple):
    """What a link holds. `best` and `minimum` are the league's rules; version 1 did not have them."""

    name: str
    nights: int
    rows: list[Row]
    best: int = 0
    minimum: int = 0


def of_league(league: League, rows: list[Row]) -> Posted:
    """These standings, with what they rest on."""
    return Posted(league.name, len(league.nights), rows, league.rules.best, league.rules.minimum)


def pack(posted: Posted) -> str:
    """The standings, compressed for a link."""
    return packing.pack(json.dumps({"version": VERSION, **posted._asdict()}, separators=(",", ":")))


def unpack(packed: str) -> Work[Posted]:
    """The standings that `pack` was given."""
    text = packing.unpack(packed, MAX_BYTES)
    try:
        parsed = yield from json_slices.parse(text, levels=2)
    except ValueError:
        raise records.damaged() from None
    record = records.versioned(parsed, VERSION)
    rows = []
    for values in field(record, "rows", list):
        rows.append(_row(values))
        yield
    posted = Posted(field(record, "name", str), field(record, "nights", int), rows)
    if record["version"] == 1:
        return posted
    return posted._replace(
        best=field(record, "best", int, UNSIGNED), minimum=field(record, "minimum", int, UNSIGNED)
    )


def _row(values: object) -> Row:
    record = records.named(values, Row._fields)
    return Row(
        field(record, "rank", int, SIGNED),
        field(record, "player", str),
        field(record, "hundredths", int, SIGNED),
        field(record, "played", int, SIGNED),
        field_or_none(record, "climb", int, SIGNED),
        field(record, "failures", int, SIGNED),
    )
