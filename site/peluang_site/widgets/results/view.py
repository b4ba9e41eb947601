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


def team_title(at: int, titles: Sequence[str] = ()) -> str:
    """The name or topic that the user gave this team, or else its number."""
    if at < len(titles) and titles[at]:
        return titles[at]
    return _("Team {number}", number=at + 1)


def team_card(at: int, title: str, rows: Sequence[Node], note: str = "") -> Node:
    """A coloured card with a team's title and size, and a row for each member."""
    heading = h("p", h("strong", title), h("span", str(len(rows))))
    return h(
        f"div.team.colour-{at % COLOURS}", heading, h("ul", rows), h("div.hint.setup", note) if note else None
    )


def team_cards(teams: Sequence[Sequence[str]]) -> list[Node]:
    """A card for each team."""
    return [team_card(at, team_title(at), [h("li", name) for name in team]) for at, team in enumerate(teams)]


def teams_as_text(teams: Sequence[Sequence[str]], titles: Sequence[str] = ()) -> str:
    """The teams as text, with a blank line between them."""
    return "\n\n".join(f"{team_title(at, titles)}\n{numbered(team)}" for at, team in enumerate(teams))
