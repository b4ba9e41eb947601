"""Teams as cards and as text."""

from collections.abc import Sequence

from peluang_site.views.markup import Node, h
from peluang_site.widgets.results.view import team_cards

CAPTAIN = " ★"
MOST_PLANNED = 24


def waiting(sizes: Sequence[int] = (4, 4)) -> list[Node]:
    return team_cards([["?"] * size for size in sizes[:MOST_PLANNED]]) or [h("p.quiet", "?")]
