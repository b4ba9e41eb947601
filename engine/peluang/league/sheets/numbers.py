"""Whether numbers under no known heading are places or points.

1st, 2nd, 3rd                               places
1, 2, 3, with a prize for the 1             places
1, 2, 3 or 10, 7, 7                         a question
10, 7, 7, with a total that gives the rank  points
"""

import re
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import places
from peluang.league.sheets import headings, values
from peluang.league.sheets.accounting import Account
from peluang.league.sheets.gathered import NightCells
from peluang.league.sheets.tabs import Tab


class Open(NamedTuple):
    """A night whose numbers may be either, and why. If they `are_likely_places`, the command assumes so."""

    night: NightCells
    why: Message
    are_likely_places: bool = False


def highest_wins(tab: Tab) -> bool | Open:
    """What the sheet shows of this tab's unlabelled numbers."""
    unlabelled = [night for night in tab.nights if night.ranking == "numbers"]
    texts = {result.rank.text for night in unlabelled for result in night.results}
    if not tab.account or not texts or any(map(_is_a_word_for_a_place, texts)):
        return False
    if any(map(values.says_points, texts)):
        return True
    leaning = _leaning(tab.account)
    if leaning and tab.account.having("sum") and _rank_follows_the_sum(tab.account):
        return True
    for night in unlabelled:
        if not values.forms_a_ranking([result.rank.text for result in night.results]):
            return Open(night, Message("They do not run 1, 2, 3."))
    if tab.account.having("sum"):
        return Open(unlabelled[0], Message("They add up to a total."))
    if leaning:
        return Open(unlabelled[0], Message("The sheet’s own standings favour the high numbers."))
    table = tab.plan.table
    for text in (tab.name, *table.headings.filled, *(text for line in table.above for text in line.filled)):
        if headings.mentions_points(text) and (leaning is None or text not in table.headings.filled):
            return Open(unlabelled[0], Message("The sheet says “{text}”.", text=text[:40]))
    if leaning is False or any(_pays_the_lowest(night) for night in unlabelled):
        return False
    return Open(unlabelled[0], Message("They could be either."), are_likely_places=True)


def _pays_the_lowest(night: NightCells) -> bool:
    prizes = {}
    for result in night.results:
        prize = result.beside.get("winnings")
        prizes[result.rank.text] = (values.number(prize.text) or 0) if prize else 0
    return prizes.get("1", 0) == max(prizes.values()) > min(prizes.values())


def _is_a_word_for_a_place(text: str) -> bool:
    """Whether it says "1st" or the like, which no number of points does."""
    return bool(places.place(text)) and not re.fullmatch("[-0-9.,]+", text)


def _leaning(account: Account) -> bool | None:
    """Whether the sheet's ranks and totals agree better with high numbers winning, if they lean at all."""
    margins = []
    for block in account.having("rank", "total"):
        margins.append((account.agreement(block, True) or 0) - (account.agreement(block, False) or 0))
    if any(margin > 0 for margin in margins):
        return True
    return False if any(margins) else None


def _rank_follows_the_sum(account: Account) -> bool:
    ranks = account.having("rank")
    return any(
        len(rank.figures) == len(account.season.numbers) and account.agreement(rank, True) == 1
        for rank in ranks
    )
