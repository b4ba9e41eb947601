"""Coins, and the tally of a visit."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from peluang import coins
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent
from peluang_site.views.markup import Node, disclosure, facts, h, table

_STAR = "M50 20l6.5 14 15 1.8-11 10.4 2.9 15-13.4-7.4-13.4 7.4 2.9-15-11-10.4 15-1.8z"


def side_name(heads: bool) -> str:
    return _("Heads") if heads else _("Tails")


def _side(heads: bool) -> Node:
    return h(
        "svg.heads" if heads else "svg.tails",
        h("circle.rim", cx=50, cy=50, r=48),
        h("circle.field", cx=50, cy=50, r=41),
        h("path", d=_STAR) if heads else h("text.value", "1", x=50, y=58),
        h("text", side_name(heads).upper(), x=50, y=77),
        viewBox="0 0 100 100",
    )


def coin(heads: bool) -> Node:
    return h("div.coin", _side(heads), _side(not heads), role="img", aria_label=side_name(heads))


def summary(tossed: Sequence[bool]) -> str:
    if len(tossed) == 1:
        return side_name(tossed[0])
    return _("Heads {heads}, tails {tails}", heads=sum(tossed), tails=len(tossed) - sum(tossed))


def verdict(tossed: Sequence[bool]) -> list[Node]:
    chance = coins.heads_odds(len(tossed))[sum(tossed)]
    return [h("strong", summary(tossed)), h("span", percent(chance), title=_("Chance"))]


def totals(heads: int, tails: int) -> Node:
    def share(count: int) -> str:
        return f"{number(count)} · {percent(Fraction(count, heads + tails))}" if heads + tails else "0"

    return facts(
        (_("Heads"), share(heads)), (_("Tails"), share(tails)), (_("Coins tossed"), number(heads + tails))
    )


def tally(count: int, seen: Counter[int] | None = None) -> list[Node]:
    """How often each number of heads came up with `count` coins, against the exact chances."""
    seen = seen or Counter()
    exact = coins.heads_odds(count)
    shares = {heads: Fraction(seen[heads], seen.total() or 1) for heads in exact}
    label, axis = _("Your tosses against the exact chances"), _("Number of heads")
    series = [Series(_("Your tosses"), shares), Series(_("Exact chance"), exact, line=True)]
    rows = [(number(k), number(seen[k]), percent(shares[k]), percent(exact[k], 2)) for k in exact]
    return [
        chart(label, series, x_title=axis),
        disclosure(
            _("As a table"), table(label, [axis, _("Times"), _("Your tosses"), _("Exact chance")], rows)
        ),
    ]
