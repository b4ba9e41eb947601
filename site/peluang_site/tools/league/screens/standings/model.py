"""What the standings screen knows, and its messages."""

from typing import NamedTuple


class Standings(NamedTuple):
    """`pages` is how many pages of rows are shown. `link_is_short` if the last link left the nights out."""

    pages: int = 1
    links_money: bool = False
    link_is_short: bool = False


class ShowAllRows(NamedTuple):
    """The page is about to be printed."""


class CopyNewNight(NamedTuple):
    """Copy the message of the night that was just saved or imported."""


class Export(NamedTuple):
    """As "text", "link", "print", "standings-csv" or "results-csv"."""

    to: str
