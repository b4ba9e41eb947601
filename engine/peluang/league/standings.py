"""The table of a season."""

import math
from bisect import insort
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.league.model import League
from peluang.league.scoring import Score, Scorer, hundredths
from peluang.work import Work

# A player's scores, by the index of their night.
Record = dict[int, Score]


class Row(NamedTuple):
    """`rank` is 0 for a player who has not played enough. `climb` is the places gained on the last night."""

    rank: int
    player: str
    hundredths: int
    played: int
    climb: int | None = None
    failures: int = 0


class Season(NamedTuple):
    rows: list[Row]
    records: dict[str, Record]


def counted(record: Record, best: int) -> list[int]:
    """The nights that count towards a total."""
    return sorted(record, key=lambda night: -record[night].hundredths)[:best] if best else list(record)


def _bonuses(league: League) -> dict[str, int]:
    bonuses: dict[str, int] = {}
    for player, points, _reason in league.adjustments:
        bonuses[player] = bonuses.get(player, 0) + hundredths(points)
    return bonuses


def _ranked(league: League, records: Mapping[str, Record]) -> Work[list[Row]]:
    bonuses, keyed = _bonuses(league), []
    for player in records.keys() | bonuses.keys():
        record = records.get(player, {})
        total = bonuses.get(player, 0) + sum(
            record[at].hundredths for at in counted(record, league.rules.best)
        )
        # Sorted places compare as most wins, then most seconds, and so on.
        places = [*sorted(score.result.place for score in record.values()), math.inf]
        keyed.append(((len(record) < league.rules.minimum, -total, places), player.casefold(), player))
        yield
    rows: list[Row] = []
    keyed.sort()
    for at, (key, _folded, player) in enumerate(keyed):
        record = records.get(player, {})
        rank = 0 if key[0] else rows[-1].rank if at and key == keyed[at - 1][0] else at + 1
        failures = sum(score.failure is not None for score in record.values())
        rows.append(Row(rank, player, -key[1], len(record), None, failures))
        yield
    return rows


def season(league: League, scorer: Scorer | None = None) -> Work[Season]:
    nights = yield from (scorer or Scorer()).score(league)
    records: dict[str, Record] = {}
    before: list[Row] = []
    for at, scores in enumerate(nights):
        if at and at == len(nights) - 1:
            before = yield from _ranked(league, records)
        for score in scores:
            records.setdefault(score.result.player, {})[at] = score
        yield
    was = {row.player: row.rank for row in before}
    rows = yield from _ranked(league, records)
    moved = [
        row._replace(climb=was[row.player] - row.rank) if row.rank and was.get(row.player) else row
        for row in rows
    ]
    return Season(moved, records)


def race(league: League, record: Record) -> Sequence[int]:
    """A player's total after each night, without bonuses and penalties."""
    best, kept, total, totals = league.rules.best, list[int](), 0, []
    for at in range(len(league.nights)):
        if at in record:
            insort(kept, record[at].hundredths)
            total += record[at].hundredths - (kept.pop(0) if best and len(kept) > best else 0)
        totals.append(total)
    return totals
