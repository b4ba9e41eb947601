"""Chances in words, and distributions as charts and tables."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import islice

from peluang.dice.distribution import Odds
from peluang_site.views.charts import Series, chart, divide_rounding_up
from peluang_site.views.language import _, number, percent, short
from peluang_site.views.markup import Node, table

MAX_ROWS = 100
MOST_WAYS_TO_SHOW = 6**3
_ONE_PERCENT = Fraction(1, 100)
# A bar is too low to see when the tallest one is this many times its height.
_INVISIBLE_RATIO = 10_000


def precise_percent(chance: Fraction) -> str:
    """A chance to two decimals, or to three when it is within 1% of impossible or certain."""
    is_extreme = min(chance, 1 - chance) < _ONE_PERCENT
    return percent(chance, 3 if is_extreme else 2)


def in_ways(odds: Odds, chance: Fraction) -> str:
    """A chance as a lesson writes it, "6/36 · 16.67%", if the ways are few enough to count by hand."""
    if odds.ways > MOST_WAYS_TO_SHOW:
        return precise_percent(chance)
    return f"{chance * odds.ways}/{odds.ways} · {precise_percent(chance)}"


def one_in(chance: Fraction) -> str:
    """A chance such as "1 in 36". What is impossible or certain is a percentage."""
    if not 0 < chance < 1:
        return percent(chance)
    decimals = 2 if chance > _ONE_PERCENT else 0
    return _("1 in {count}", count=short(1 / chance, decimals))


def _visible_chances(odds: Odds, marked: int | None, lowest: int | None) -> dict[int, float]:
    """The chance of each total, without the tails that are too low to see, which would squeeze the rest."""
    chances = odds.floats
    if lowest is not None:
        chances = {total: chance for total, chance in chances.items() if total >= lowest}
    too_low = max(chances.values()) / _INVISIBLE_RATIO
    totals = list(chances)

    def is_visible(at: int) -> bool:
        return chances[totals[at]] > too_low or totals[at] == marked

    first = next(filter(is_visible, range(len(totals))))
    last = next(filter(is_visible, reversed(range(len(totals)))))
    return dict(islice(chances.items(), first, last + 1))


def _chances_of_at_least(odds: Odds, totals: Sequence[int]) -> dict[int, float]:
    """For each of `totals`, the chance of that or more."""
    chances = {}
    so_far = 0.0
    for total in sorted(odds.weights.keys() | set(totals), reverse=True):
        so_far += odds.floats.get(total, 0)
        chances[total] = min(1.0, so_far)
    return {total: chances[total] for total in totals}


def odds_chart(
    named: Mapping[str, Odds],
    marked: int | None = None,
    *,
    target: int | None = None,
    at_least: bool = False,
    x_title: str = "",
    lowest: int | None = None,
) -> Node:
    """A chart of the first distribution as bars, and of any others as lines.

    `marked` points out a total, and `target` shades those that reach it. None below `lowest` is shown.
    """
    chances = {name: _visible_chances(odds, marked, lowest) for name, odds in named.items()}
    if at_least:
        totals = sorted({total for each in chances.values() for total in each})
        chances = {name: _chances_of_at_least(odds, totals) for name, odds in named.items()}
    series = [Series(name, points, line=at > 0) for at, (name, points) in enumerate(chances.items())]
    label = _("The chance of at least each total") if at_least else _("The chance of each total")
    x_title = x_title or (_("At least this total") if at_least else _("Total"))
    return chart(label, series, x_title=x_title, marked=marked, target=target)


def _row_name(totals: Sequence[int]) -> str:
    if len(totals) == 1:
        return number(totals[0])
    return f"{number(totals[0])} … {number(totals[-1])}"


def odds_table(named: Mapping[str, Odds]) -> Node:
    """A table of the chance of each total, and of at least that. Past `MAX_ROWS`, a row covers several."""
    head = [_("Total")]
    for name in named:
        head += [name, _("At least")]

    totals = sorted({total for odds in named.values() for total in odds})
    per_row = divide_rounding_up(len(totals), MAX_ROWS)
    weight_left = {name: odds.ways for name, odds in named.items()}
    rows = []
    for start in range(0, len(totals), per_row):
        covered = totals[start : start + per_row]
        row = [_row_name(covered)]
        for name, odds in named.items():
            weight = sum(odds.weights.get(total, 0) for total in covered)
            row.append(precise_percent(Fraction(weight, odds.ways)))
            row.append(precise_percent(Fraction(weight_left[name], odds.ways)))
            weight_left[name] -= weight
        rows.append(row)
    return table(_("The chance of each total"), head, rows)
