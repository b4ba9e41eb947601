"""The teams as they are shown before the names are shuffled."""

from collections.abc import Sequence

from peluang_site.views.markup import Node, h
from peluang_site.widgets.results.view import team_cards

CAPTAIN = " ★"
MOST_PLANNED = 24


def waiting(sizes: Sequence[int] = (4, 4)) -> list[Node]:
    """Cards of the planned sizes, with a question mark for each member. With no plan, one question mark."""
    if not sizes:
        return [h("p.quiet", "?")]
    return team_cards([["?"] * size for size in sizes[:MOST_PLANNED]])
