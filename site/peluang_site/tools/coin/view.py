"""Coins, and the tally of a visit. A toss is `True` for heads."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from peluang import coins
from peluang_site.views.charts import Series, chart
from peluang_site.views.language import _, number, percent
from peluang_site.views.markup import Node, disclosure, facts, h, table

_STAR = "M50 20l6.5 14 15 1.8-11 10.4 2.9 15-13.4-7.4-13.4 7.4 2.9-15-11-10.4 15-1.8z"


def side_name(heads: bool) -> str:
    """The word for heads, or for tails."""
    return _("Heads") if heads else _("Tails")


def _side(heads: bool) -> Node:
    if heads:
        selector, emblem = "svg.heads", h("path", d=_STAR)
    else:
        selector, emblem = "svg.tails", h("text.value", "1", x=50, y=58)
    return h(
        selector,
        h("circle.rim", cx=50, cy=50, r=48),
        h("circle.field", cx=50, cy=50, r=41),
        emblem,
        h("text", side_name(heads).upper(), x=50, y=77),
        viewBox="0 0 100 100",
    )


def coin(heads: bool) -> Node:
    """A coin with the given side up. The other side is behind it, and shows as it spins."""
    return h("div.coin", _side(heads), _side(not heads), role="img", aria_label=side_name(heads))


def summary(tossed: Sequence[bool]) -> str:
    """A toss in words: the side of one coin, or how many of several show each side."""
    if len(tossed) == 1:
        return side_name(tossed[0])
    return _("Heads {heads}, tails {tails}", heads=tossed.count(True), tails=tossed.count(False))


def verdict(tossed: Sequence[bool]) -> list[Node]:
    """A toss in words, and the chance of that number of heads."""
    chance = coins.heads_odds(len(tossed))[tossed.count(True)]
    return [h("strong", summary(tossed)), h("span", percent(chance), title=_("Chance"))]


def _count_and_share(count: int, total: int) -> str:
    if total == 0:
        return "0"
    return f"{number(count)} · {percent(Fraction(count, total))}"


def totals(heads: int, tails: int) -> Node:
    """The heads and the tails so far, each with its share, and their sum."""
    tossed = heads + tails
    return facts(
        (_("Heads"), _count_and_share(heads, tossed)),
        (_("Tails"), _count_and_share(tails, tossed)),
        (_("Coins tossed"), number(tossed)),
    )


def tally(count: int, seen: Counter[int] | None = None) -> list[Node]:
    """How often each number of heads came up with `count` coins, against the exact chances."""
    if seen is None:
        seen = Counter()
    tosses = seen.total()
    exact = coins.heads_odds(count)
    shares = {}
    rows = []
    for heads in exact:
        shares[heads] = Fraction(seen[heads], tosses) if tosses else Fraction(0)
        rows.append((number(heads), number(seen[heads]), percent(shares[heads]), percent(exact[heads], 2)))

    label = _("Your tosses against the exact chances")
    x_title = _("Number of heads")
    series = [Series(_("Your tosses"), shares), Series(_("Exact chance"), exact, line=True)]
    head = [x_title, _("Times"), _("Your tosses"), _("Exact chance")]
    return [
        chart(label, series, x_title=x_title),
        disclosure(_("As a table"), table(label, head, rows)),
    ]
