"""Names as a result: team cards, a ranked list, and the same as text for a chat."""

from collections.abc import Sequence

from peluang_site.views.language import _
from peluang_site.views.markup import Node, h

# style.css has the classes colour-0 to colour-7.
COLOURS = 8


def numbered(names: Sequence[str]) -> str:
    """The names as text, one on each line, numbered from 1."""
    return "\n".join(f"{place}. {name}" for place, name in enumerate(names, 1))


def ranked(names: Sequence[str], start: int = 1) -> Node:
    """The names as a list, numbered from `start`."""
    return h("ol.ranked", [h("li", name) for name in names], start=start)


def _team_name(at: int) -> str:
    return _("Team {number}", number=at + 1)


def _team_card(at: int, team: Sequence[str]) -> Node:
    heading = h("p", _team_name(at), h("span", str(len(team))))
    members = h("ul", [h("li", name) for name in team])
    return h(f"div.team.colour-{at % COLOURS}", heading, members)


def team_cards(teams: Sequence[Sequence[str]]) -> list[Node]:
    """A coloured card for each team, with its number, size and members."""
    return [_team_card(at, team) for at, team in enumerate(teams)]


def teams_as_text(teams: Sequence[Sequence[str]]) -> str:
    """The teams as text, with a blank line between them."""
    return "\n\n".join(f"{_team_name(at)}\n{numbered(team)}" for at, team in enumerate(teams))
