"""Distributions as charts and tables."""

from collections.abc import Mapping
from fractions import Fraction

from peluang.dice.distribution import Odds
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, table

MAX_ROWS = 100
_UNSEEN = 10_000


def precise_percent(chance: Fraction) -> str:
    return percent(chance, 3 if min(chance, 1 - chance) < Fraction(1, 100) else 2)


def one_in(chance: Fraction) -> str:
    if not 0 < chance < 1:
        return percent(chance)
    return _("1 in {count}", count=short(1 / chance, 2 if chance > Fraction(1, 100) else 0))


def _points(odds: Odds, marked: int | None) -> dict[int, float]:
    """Without the tails that are too low to see, which would squeeze the rest."""
    floor = max(odds.weights.values()) // _UNSEEN
    seen = [total for total, weight in odds.weights.items() if weight > floor or total == marked]
    return {
        total: weight / odds.ways for total, weight in odds.weights.items() if seen[0] <= total <= seen[-1]
    }


def odds_chart(named: Mapping[str, Odds], marked: int | None = None) -> Node:
    series = [
        Series(name, _points(odds, marked), line=at > 0) for at, (name, odds) in enumerate(named.items())
    ]
    return chart(_("The chance of each total"), series, x_title=_("Total"), marked=marked)


def odds_table(named: Mapping[str, Odds]) -> Node:
    """Past a hundred totals, a row covers several."""
    totals = sorted({total for odds in named.values() for total in odds})
    size = -(-len(totals) // MAX_ROWS)
    above = {name: odds.ways for name, odds in named.items()}
    rows = []
    for start in range(0, len(totals), size):
        part = totals[start : start + size]
        row = [number(part[0]) + (f" … {number(part[-1])}" if part[1:] else "")]
        for name, odds in named.items():
            weight = sum(odds.weights.get(total, 0) for total in part)
            row += [
                precise_percent(Fraction(weight, odds.ways)),
                precise_percent(Fraction(above[name], odds.ways)),
            ]
            above[name] -= weight
        rows.append(row)
    head = [_("Total"), *(cell for name in named for cell in (name, _("At least")))]
    return table(_("The chance of each total"), head, rows)
