"""Carries a list from one tool to the next, in memory only."""

from typing import NamedTuple

from peluang import ladder
from peluang.names import Entry
from peluang_site.browser import links


class Parcel(NamedTuple):
    entries: list[Entry]
    rule: str = ""


_waiting: dict[str, Parcel] = {}


def send(tool: str, parcel: Parcel) -> None:
    if tool == "ladder":
        ladder.check_players(len(parcel.entries))
    _waiting[tool] = parcel
    links.open_tool(tool)


def receive(tool: str) -> Parcel | None:
    return _waiting.pop(tool, None)
