"""Carries a list from one tool to the next, in memory only."""

from typing import NamedTuple

from peluang import ladder
from peluang.draw.rules import Rule
from peluang.names import Entry
from peluang_site.browser import links
from peluang_site.browser.page import Page


class Parcel(NamedTuple):
    """The names, and for a sealed draw what to draw them for."""

    entries: list[Entry]
    rule: Rule | None = None


class _Waiting:
    """The parcels that have been sent, by the tool that is to take each."""

    def __init__(self) -> None:
        self.parcels: dict[str, Parcel] = {}


def send(page: Page, to_tool: str, parcel: Parcel) -> None:
    """Open another tool, which will find the parcel."""
    if to_tool == "ladder":
        ladder.check_players(len(parcel.entries))
    page.visit.state(_Waiting).parcels[to_tool] = parcel
    links.open_tool(to_tool)


def receive(page: Page, tool: str) -> Parcel | None:
    """Take the parcel that was sent to this tool, if any."""
    return page.visit.state(_Waiting).parcels.pop(tool, None)
