"""Leagues and nights for tests, written short."""

from peluang.league import (
    editing,
    standings,
)
from peluang.league.model import Adjustment, Draft, League, Night, Result, Rules
from peluang.slicing.work import finish

FULL_NIGHT = Night(
    "2026-08-03",
    "Final",
    (Result("Ani", 1, 3, 2, 1, 1, 90.5, 2), Result("José", 2)),
    20,
    10,
    None,
    3,
    5,
    None,
    None,
    2,
    "1-0",
)


FULL = League(
    "Jumat",
    Rules("p - f + 1", 3, 1, True),
    ("Ani", "José", "Citra"),
    (FULL_NIGHT,),
    (Adjustment("Ani", -1.5, "Late", "", "1-0"),),
    Draft(Night("2026-08-17", "", (Result("Citra"),), id="1-0"), FULL_NIGHT),
)


def night(order, date="", **facts):
    """A night from its finishing order. In "A B=C D", B and C are tied for second."""
    results = []
    for tied in order.split():
        results += [Result(player, len(results) + 1) for player in tied.split("=")]
    return Night(date, "", tuple(results), **facts)


def league(*orders, formula="p - f + 1", **rules):
    return editing.add_nights(
        League("L", Rules(formula, **rules)), [night(o) if isinstance(o, str) else o for o in orders]
    )


def adjusted(of, player, points):
    return editing.add_adjustment(of, editing.new_adjustment(of, player, points, "Late"))


def table(of):
    return [(row.rank, row.player, row.hundredths / 100) for row in finish(standings.season(of)).rows]


def places(of):
    return {result.player: result.place for result in of.results}
