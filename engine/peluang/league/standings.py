"""The table of a season."""

import math
from bisect import insort
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.league.model import Adjustment, League, Rules
from peluang.league.scoring import Score, Scorer, hundredths
from peluang.slicing.work import Work

# A player's scores, by the index of their night.
Record = dict[int, Score]


class Row(NamedTuple):
    """One player's line in the standings.

    `rank` is 0 for a player who has not played enough. `climb` is the places gained since the night
    before the last, through that night and any bonus or penalty given after it.
    `failures` counts the nights on which the formula gave this player no points because it failed.
    """

    rank: int
    player: str
    hundredths: int
    played: int
    climb: int | None = None
    failures: int = 0


class Season(NamedTuple):
    """The standings in order, and each player's scores."""

    rows: list[Row]
    records: dict[str, Record]


class _Merit(NamedTuple):
    """What players are ranked by. The lowest sorts first, and equal ones share a rank."""

    played_too_few: bool
    negated_total: int
    places: list[float]


def counted(record: Record, best: int) -> list[int]:
    """The nights that count towards a total: the `best` highest, or all if that is 0."""
    if not best:
        return list(record)
    highest_first = sorted(record, key=lambda night: -record[night].hundredths)
    return highest_first[:best]


def _given_after(league: League) -> list[tuple[int, Adjustment]]:
    """Each adjustment, with the number of nights that had been played when it was given."""
    played = {"": 0} | {night.id: count for count, night in enumerate(league.nights, 1)}
    return [(played.get(each.after, len(league.nights)), each) for each in league.adjustments]


def _bonuses(league: League, nights: int) -> dict[str, int]:
    """The sum of each player's bonuses and penalties up to the end of this many nights, in hundredths."""
    bonuses: dict[str, int] = {}
    for played, adjustment in _given_after(league):
        if played <= nights:
            bonuses[adjustment.player] = bonuses.get(adjustment.player, 0) + hundredths(adjustment.points)
    return bonuses


def _merit(record: Record, bonus: int, rules: Rules) -> _Merit:
    total = bonus + sum(record[night].hundredths for night in counted(record, rules.best))
    # Sorted places compare as most wins, then most seconds, and so on.
    # The infinity makes any further place better than none.
    places = sorted(score.result.place for score in record.values())
    return _Merit(len(record) < rules.minimum, -total, [*places, math.inf])


def _ranked(league: League, records: Mapping[str, Record], nights: int) -> Work[list[Row]]:
    """The standings that these scores give, without climbs. Tied players are in alphabetical order."""
    bonuses = _bonuses(league, nights)
    merits = {}
    for player in records.keys() | bonuses.keys():
        merits[player] = _merit(records.get(player, {}), bonuses.get(player, 0), league.rules)
        yield
    in_order = sorted(merits, key=lambda player: (merits[player], player.casefold(), player))

    rows: list[Row] = []
    for position, player in enumerate(in_order, 1):
        merit = merits[player]
        if merit.played_too_few:
            rank = 0
        elif rows and merit == merits[rows[-1].player]:
            rank = rows[-1].rank
        else:
            rank = position
        record = records.get(player, {})
        failed = [score for score in record.values() if score.failure is not None]
        rows.append(Row(rank, player, -merit.negated_total, len(record), failures=len(failed)))
        yield
    return rows


def _with_climb(row: Row, earlier_rank: int) -> Row:
    """The row with the places that it gained, if the player was ranked both then and now."""
    if row.rank and earlier_rank:
        return row._replace(climb=earlier_rank - row.rank)
    return row


def season(league: League, scorer: Scorer | None = None) -> Work[Season]:
    """Score and rank the league. A `scorer` that is used again skips the nights that have not changed."""
    scorer = scorer or Scorer()
    nights = yield from scorer.score(league)
    last_night = len(nights) - 1
    records: dict[str, Record] = {}
    earlier_ranks: dict[str, int] = {}
    for night, scores in enumerate(nights):
        if night == last_night and night > 0:
            earlier_rows = yield from _ranked(league, records, night)
            earlier_ranks = {row.player: row.rank for row in earlier_rows}
        for score in scores:
            records.setdefault(score.result.player, {})[night] = score
        yield
    rows = yield from _ranked(league, records, len(nights))
    return Season([_with_climb(row, earlier_ranks.get(row.player, 0)) for row in rows], records)


def race(league: League, player: str, record: Record) -> Sequence[int]:
    """A player's total after each night, with each bonus and penalty from when it was given."""
    given: Counter[int] = Counter()
    for played, adjustment in _given_after(league):
        if adjustment.player == player:
            given[max(0, played - 1)] += hundredths(adjustment.points)
    best = league.rules.best
    counting: list[int] = []  # Lowest first
    total = 0
    totals = []
    for night in range(len(league.nights)):
        if night in record:
            insort(counting, record[night].hundredths)
            total += record[night].hundredths
            if best and len(counting) > best:
                total -= counting.pop(0)
        total += given[night]
        totals.append(total)
    return totals
