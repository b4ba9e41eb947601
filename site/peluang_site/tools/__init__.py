"""The list of tools and occasions. A slug is a route, and names a folder here."""

from importlib import import_module
from typing import NamedTuple

from peluang.errors import Message

CLASS = Message("In class")
EVENT = Message("An event or a gathering")
GAME_NIGHT = Message("Game night")
LEARN = Message("Learn and play")


class Tool(NamedTuple):
    """A tool as the menus show it. Its words are `NAME`, `TITLE` and `SUMMARY` in its own folder.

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
    def title(self) -> Message:
        """Its page's title, in the words that people search for."""
        title: Message = import_module(self.package).TITLE
        return title

    @property
    def summary(self) -> Message:
        summary: Message = import_module(self.package).SUMMARY
        return summary


TOOLS = (
    Tool("wheel", CLASS, embeddable=True),
    Tool("teams", CLASS, embeddable=True),
    Tool("call", CLASS),
    Tool("rota", CLASS, occasion_of="teams"),
    Tool("seats", CLASS, occasion_of="teams"),
    Tool("prizes", EVENT),
    Tool("arisan", EVENT, occasion_of="prizes"),
    Tool("gifts", EVENT),
    Tool("tournament", EVENT),
    Tool("draw", EVENT),
    Tool("ladder", EVENT, embeddable=True),
    Tool("dice", GAME_NIGHT, embeddable=True),
    Tool("clock", GAME_NIGHT, occasion_of="league"),
    Tool("league", GAME_NIGHT),
    Tool("formula", GAME_NIGHT),
    Tool("coin", LEARN, embeddable=True),
    Tool("numbers", LEARN, embeddable=True),
    Tool("plinko", LEARN),
    Tool("guide", LEARN),
    Tool("data", LEARN, on_home_page=False),
)


def package_of(slug: str) -> str:
    """The package of a tool, an occasion or "home"."""
    return next((tool.package for tool in TOOLS if tool.slug == slug), f"{__name__}.{slug}")
