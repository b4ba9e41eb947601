"""Standings in a read-only link."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from peluang.league.formats import SIGNED, UNSIGNED
from peluang.league.live import payouts
from peluang.league.model import League
from peluang.league.standings import Row, Season
from peluang.slicing import json_slices
from peluang.slicing.work import Work, each
from peluang.storage import packing, records
from peluang.storage.records import field, field_or_none

VERSION = 3
MAX_BYTES = 2_000_000
# Telegram takes 4,096 characters. The rest is for the site's address.
LONGEST_PACKED = 3950
MOST_RESULTS = 3000  # More would not fit in that, so they are not worth packing.


class PostedResult(NamedTuple):
    """One player's night. `row` is their place in the rows. The money is in hundredths, if it is included."""

    row: int
    place: int
    hundredths: int
    spent: int | None = None
    won: int | None = None


class PostedNight(NamedTuple):
    date: str
    title: str
    results: list[PostedResult]


class Posted(NamedTuple):
    """What a link holds. `best` and `minimum` came with version 2, and `history` with 3."""

    name: str
    nights: int
    rows: list[Row]
    best: int = 0
    minimum: int = 0
    history: Sequence[PostedNight] = ()


def of_league(league: League, rows: list[Row]) -> Posted:
    """These standings, with what they rest on."""
    return Posted(league.name, len(league.nights), rows, league.rules.best, league.rules.minimum)


def with_history(league: League, season: Season, with_money: bool) -> Posted:
    """The standings with each player's nights, where a link has room for them."""
    posted = of_league(league, season.rows)
    if sum(len(night.results) for night in league.nights) > MOST_RESULTS:
        return posted
    history = [PostedNight(night.date, night.title, []) for night in league.nights]
    for at, row in enumerate(season.rows):
        for night, score in season.records.get(row.player, {}).items():
            result = PostedResult(at, score.result.place, score.hundredths)
            if with_money:
                spent = payouts.spent(league.nights[night], score.result)
                result = result._replace(spent=spent, won=payouts.hundredths(score.result.winnings))
            history[night].results.append(result)
    return posted._replace(history=tuple(history))


def pack_to_send(league: League, season: Season, with_money: bool) -> tuple[str, bool]:
    """The standings for a link, and whether each player's nights had to be left out of it."""
    posted = with_history(league, season, with_money)
    packed = pack(posted)
    if len(packed) <= LONGEST_PACKED:
        return packed, len(posted.history) < len(league.nights)
    return pack(posted._replace(history=())), True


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
    posted = posted._replace(
        best=field(record, "best", int, UNSIGNED), minimum=field(record, "minimum", int, UNSIGNED)
    )
    if record["version"] == 2:
        return posted
    return posted._replace(history=tuple((yield from each(_night, field(record, "history", list)))))


def _night(values: object) -> PostedNight:
    record = records.named(values, PostedNight._fields)
    date = field(record, "date", str)
    results = [_result(result) for result in field(record, "results", list)]
    return PostedNight(date and records.checked_date(date), field(record, "title", str), results)


def _result(values: object) -> PostedResult:
    record = records.named(values, PostedResult._fields)
    return PostedResult(
        field(record, "row", int, UNSIGNED),
        field(record, "place", int, UNSIGNED),
        field(record, "hundredths", int, SIGNED),
        field_or_none(record, "spent", int),
        field_or_none(record, "won", int),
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
