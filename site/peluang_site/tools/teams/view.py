"""Teams as cards and as text."""

from collections.abc import Sequence

from peluang_site.views.language import _
from peluang_site.views.markup import Node, h
from peluang_site.views.names import numbered

CAPTAIN = " ★"
MOST_PLANNED = 24


def _title(at: int) -> str:
    return _("Team {number}", number=at + 1)


def cards(teams: Sequence[Sequence[str]]) -> list[Node]:
    return [
        h(
            f"div.team.colour-{at % 8}",
            h("p", _title(at), h("span", str(len(team)))),
            h("ul", (h("li", name) for name in team)),
        )
        for at, team in enumerate(teams)
    ]


def waiting(sizes: Sequence[int] = (4, 4)) -> list[Node]:
    return cards([["?"] * size for size in sizes[:MOST_PLANNED]]) or [h("p.quiet", "?")]


def as_text(teams: Sequence[Sequence[str]]) -> str:
    return "\n\n".join(f"{_title(at)}\n{numbered(team)}" for at, team in enumerate(teams))
