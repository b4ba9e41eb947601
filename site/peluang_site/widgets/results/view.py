"""Names as a result: team cards, a ranked list, and the same as text for a chat."""

from collections.abc import Sequence

from peluang_site.views.language import _
from peluang_site.views.markup import Node, h


def numbered(names: Sequence[str]) -> str:
    return "\n".join(f"{at}. {name}" for at, name in enumerate(names, 1))


def ranked(names: Sequence[str], start: int = 1) -> Node:
    return h("ol.ranked", (h("li", name) for name in names), start=start)


def _title(at: int) -> str:
    return _("Team {number}", number=at + 1)


def team_cards(teams: Sequence[Sequence[str]]) -> list[Node]:
    return [
        h(
            f"div.team.colour-{at % 8}",
            h("p", _title(at), h("span", str(len(team)))),
            h("ul", (h("li", name) for name in team)),
        )
        for at, team in enumerate(teams)
    ]


def teams_as_text(teams: Sequence[Sequence[str]]) -> str:
    return "\n\n".join(f"{_title(at)}\n{numbered(team)}" for at, team in enumerate(teams))
