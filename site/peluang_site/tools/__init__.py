"""The list of tools and occasions. A slug is a route, and names a folder here."""

from importlib import import_module
from typing import NamedTuple

from peluang.errors import Message

PLAY = Message("Play and learn")
DECIDE = Message("Decide")
LEAGUE = Message("Run a league")


class Tool(NamedTuple):
    """A tool as the menus show it. Its words are `NAME` and `SUMMARY` in its own folder.

    An occasion is a tool opened with its own words and defaults. Its folder is inside that tool's.
    """

    slug: str
    group: Message
    embeddable: bool = False
    on_home_page: bool = True
    occasion_of: str = ""

    @property
    def folder(self) -> str:
        """Such as "wheel" or "prizes/arisan"."""
        return f"{self.occasion_of}/{self.slug}" if self.occasion_of else self.slug

    @property
    def package(self) -> str:
        """The name that imports its folder."""
        return f"{__name__}.{self.folder.replace('/', '.')}"

    @property
    def name(self) -> Message:
        name: Message = import_module(self.package).NAME
        return name

    @property
    def summary(self) -> Message:
        summary: Message = import_module(self.package).SUMMARY
        return summary


TOOLS = (
    Tool("plinko", PLAY),
    Tool("coin", PLAY, embeddable=True),
    Tool("dice", PLAY, embeddable=True),
    Tool("numbers", PLAY, embeddable=True),
    Tool("guide", PLAY),
    Tool("ladder", DECIDE, embeddable=True),
    Tool("teams", DECIDE, embeddable=True),
    Tool("wheel", DECIDE, embeddable=True),
    Tool("prizes", DECIDE),
    Tool("arisan", DECIDE, occasion_of="prizes"),
    Tool("gifts", DECIDE),
    Tool("draw", DECIDE),
    Tool("tournament", LEAGUE),
    Tool("clock", LEAGUE, occasion_of="league"),
    Tool("league", LEAGUE),
    Tool("formula", LEAGUE),
    Tool("data", LEAGUE, on_home_page=False),
)


def package_of(slug: str) -> str:
    """The package of a tool, an occasion or "home"."""
    return next((tool.package for tool in TOOLS if tool.slug == slug), f"{__name__}.{slug}")
