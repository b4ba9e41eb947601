"""What one tool tells the next as it opens it, in memory only."""

from typing import NamedTuple

from peluang import ladder
from peluang.draw.rules import Rule
from peluang.names.model import Person
from peluang_site.loop.requests import OpenTool


class Parcel(NamedTuple):
    """`names` go to and from amidakuji, which has no part in the shared list. The rest is for a draw."""

    names: list[str] | None = None
    rule: Rule | None = None
    without_winners: bool = False


class Carry(NamedTuple):
    """Take the names to the tool of this slug. To "draw" is to make it a sealed draw."""

    tool: str


def with_people(tool: str, people: list[Person]) -> OpenTool:
    """Open another tool on these people of the shared list. Only amidakuji needs to be told who they are."""
    if tool == "ladder":
        ladder.check_players(len(people))
        return OpenTool(tool, parcel=Parcel(names=[person.label for person in people]))
    if tool == "prizes":
        return OpenTool(tool, {"new": "1"})
    return OpenTool(tool)
