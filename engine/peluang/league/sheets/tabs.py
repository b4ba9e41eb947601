"""Which tabs of a workbook hold nights.

Results   read
Ranking   left out: it is the season's table
Kitty     left out: it holds no results
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from peluang.errors import Message
from peluang.league.sheets import dates, headings, roles
from peluang.league.sheets.accounting import Account
from peluang.league.sheets.gathered import Gathered, NightCells
from peluang.league.sheets.planning import Plan
from peluang.tables.grid import Grid

_SEASON = re.compile(
    "(?i)standing|total|summary|leaderboard|overall|roster|rank|season|table|klasemen|rekap|ringkasan"
    "|keseluruhan|peringkat|kedudukan|carta"
)
_ACCOUNTS = re.compile(
    r"(?i)(?<![a-z])(?:dues|fees|kitty|ledger|accounts?|kas|iuran|yuran|keuangan|kewangan)(?![a-z])"
)
_SEASONS_TABLE = Message("it is the season’s table")


class Tab(NamedTuple):
    """A grid with its plan, what that gathered if it could be read, and why the tab is left out if it is.

    `rivals` read the same grid in other ways, and are as likely.
    """

    grid: Grid
    plan: Plan
    gathered: Gathered | None
    account: Account | None
    rivals: Sequence[Any] = ()  # Of `Tab`, which a named tuple cannot say of itself.
    left_out_because: Message | None = None

    @property
    def name(self) -> str:
        """The tab's name, which is empty for text."""
        return self.grid.name

    @property
    def nights(self) -> list[NightCells]:
        """The cells of its nights."""
        return self.gathered.nights if self.gathered else []


def with_reasons(tabs: Sequence[Tab]) -> list[Tab]:
    """The tabs, each with the reason to leave it out if there is one.

    A tab of points or prizes repeats the nights of another, so it is read only for want of a better one.
    """
    if len(tabs) == 1:
        return list(tabs)
    times_headed = Counter(tuple(tab.plan.table.headings.filled) for tab in tabs)
    judged = []
    for tab in tabs:
        is_one_of_a_series = times_headed[tuple(tab.plan.table.headings.filled)] > 1
        judged.append(tab._replace(left_out_because=_own_reason(tab, is_one_of_a_series)))
    if any(not _looks_like_standings(tab) for tab in judged if not tab.left_out_because):
        for at, tab in enumerate(judged):
            if _looks_like_standings(tab) and times_headed[tuple(tab.plan.table.headings.filled)] == 1:
                judged[at] = tab._replace(left_out_because=tab.left_out_because or _SEASONS_TABLE)
    best = min((_remoteness(tab) for tab in judged if not tab.left_out_because), default=0)
    repeats = Message("another tab has the places")
    return [
        tab._replace(left_out_because=repeats)
        if not tab.left_out_because and _remoteness(tab) > best
        else tab
        for tab in judged
    ]


def _looks_like_standings(tab: Tab) -> bool:
    """Whether it is one list, with no date or number, of ranks with their points."""
    if len(tab.nights) != 1 or not roles.having(tab.plan.columns, roles.OWN_POINTS):
        return False
    return not tab.nights[0].date.text and not dates.is_numbered(tab.nights[0].title)


def _own_reason(tab: Tab, is_one_of_a_series: bool) -> Message | None:
    if tab.plan.table.grid.hidden:
        return Message("it is hidden")
    if all(len(night.results) < 2 for night in tab.nights) or _ACCOUNTS.search(tab.name):
        return roles.NOT_A_RESULT
    (night, *others) = tab.nights
    if others or night.date.text or dates.mentions_a_night(night.title):
        return None
    has_totals = any(headings.is_total(heading) for heading in tab.plan.table.headings.filled)
    if _SEASON.search(tab.name) or has_totals:
        return _SEASONS_TABLE
    return roles.NOT_A_RESULT if night.ranking == "numbers" and not is_one_of_a_series else None


def _remoteness(tab: Tab) -> int:
    """0 for a tab of places, 1 for one of points, and 2 for counts, or numbers with no named night."""
    first = tab.nights[0]
    if headings.role(tab.name) in roles.OF_A_RESULT:
        return 2
    if len(tab.nights) == 1 or first.ranking != "numbers":
        return 1 if headings.role(tab.name) == "points" else 0
    if tab.plan.holds_places and not headings.mentions_points(tab.name):
        return 0
    return 1 if any(night.date.text or dates.is_numbered(night.title) for night in tab.nights) else 2
