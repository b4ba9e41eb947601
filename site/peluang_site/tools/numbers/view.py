"""Drawn numbers, and their odds."""

from collections.abc import Sequence
from fractions import Fraction

from peluang.numbers import Request
from peluang_site.views.language import _, number
from peluang_site.views.markup import Node, h
from peluang_site.views.odds import one_in, precise_percent

DEFAULT = Request(1, 100, 1, distinct=False)
MAX_BALLS = 100


def balls(drawn: Sequence[int]) -> list[Node]:
    if len(drawn) > MAX_BALLS:
        return [h("p", ", ".join(map(str, drawn)))]
    return [h("span", number(value), style=f"--digits:{len(number(value))}") for value in drawn]


def odds(request: Request) -> Node:
    rows = [(_("Each number, in one draw"), one_in(Fraction(1, request.size)))]
    if request.amount > 1:
        rows.append((_("A given number comes up"), precise_percent(request.chance_to_appear())))
        rows.append((_("Some number comes up twice"), precise_percent(request.chance_of_a_repeat())))
    return h("dl.pairs", (h("div", h("dt", label), h("dd", value)) for label, value in rows))
