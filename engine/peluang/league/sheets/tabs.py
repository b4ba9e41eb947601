"""Which tabs of a workbook hold nights.

Results   read
Ranking   left out: it is the season's table
Kitty     left out: it holds no results
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from peluang.errors import Message
from peluang.league.sheets import dates, headings, roles, values
from peluang.league.sheets.gathered import Gathered
from peluang.league.sheets.planning import Plan

_SEASON = re.compile(
    "(?i)standing|total|summary|leaderboard|overall|roster|rank|season|table|klasemen|rekap|ringkasan"
    "|keseluruhan|peringkat|kedudukan|carta"
)
_ACCOUNTS = re.compile(
    r"(?i)(?<![a-z])(?:dues|fees|kitty|ledger|accounts?|kas|iuran|yuran|keuangan|kewangan)(?![a-z])"
)


class Tab(NamedTuple):
    """A tab's plan, what that gathered if it could be read, and why the tab is left out if it is."""

    plan: Plan
    gathered: Gathered | None
    left_out_because: Message | None = None

    @property
    def name(self) -> str:
        """The tab's name, which is empty for text."""
        return self.plan.table.grid.name


def with_reasons(tabs: Sequence[Tab]) -> list[Tab]:
    """The tabs, each with the reason to leave it out if there is one.

    A tab of points or prizes repeats the nights of another, so it is read only for want of a better one.
    """
    if len(tabs) == 1:
        return list(tabs)
    judged = [tab._replace(left_out_because=_own_reason(tab)) for tab in tabs]
    best = min((_remoteness(tab) for tab in judged if not tab.left_out_because), default=0)
    repeats = Message("another tab has the places")
    return [
        tab._replace(left_out_because=repeats)
        if not tab.left_out_because and _remoteness(tab) > best
        else tab
        for tab in judged
    ]


def _own_reason(tab: Tab) -> Message | None:
    if tab.plan.table.grid.hidden:
        return Message("it is hidden")
    if not tab.gathered or not tab.gathered.nights or _ACCOUNTS.search(tab.name):
        return roles.NOT_A_RESULT
    (night, *others) = tab.gathered.nights
    if others or night.date.text or dates.mentions_a_night(night.title):
        return None
    has_totals = any(headings.is_total(heading) for heading in tab.plan.table.headings.filled)
    if _SEASON.search(tab.name) or has_totals:
        return Message("it is the season’s table")
    return roles.NOT_A_RESULT if night.ranking == "numbers" else None


def _remoteness(tab: Tab) -> int:
    """0 for a tab of places, 1 for one of points or of numbers that rank nobody, and 2 for one of counts."""
    assert tab.gathered
    if headings.role(tab.name) in roles.OF_A_RESULT:
        return 2
    first = tab.gathered.nights[0]
    if len(tab.gathered.nights) == 1 or first.ranking != "numbers":
        return 1 if headings.role(tab.name) == "points" else 0
    ranks_anyone = any(
        values.forms_a_ranking([result.rank.text for result in night.results])
        for night in tab.gathered.nights
    )
    return 0 if ranks_anyone and not headings.mentions_points(tab.name) else 1
