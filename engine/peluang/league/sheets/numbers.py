"""Whether numbers under no known heading are places or points.

1, 2, 2, 4                            places
the same, on a tab named "Points"     a question
10, 7, 7                              a question
"""

import re

from peluang.errors import Message
from peluang.league import places
from peluang.league.sheets import headings, roles, values
from peluang.league.sheets.gathered import NightCells
from peluang.league.sheets.tabs import Tab
from peluang.text import comparable


def reason_to_ask(tab: Tab) -> tuple[NightCells, Message] | None:
    """A night whose numbers may be points, and what speaks for that. None if they are places."""
    assert tab.gathered
    unlabelled = [night for night in tab.gathered.nights if night.ranking == "numbers"]
    if not unlabelled or any(_has_a_word_for_a_place(night) for night in unlabelled):
        return None
    for night in unlabelled:
        if not values.forms_a_ranking([result.rank.text for result in night.results]):
            return night, Message("They do not run 1, 2, 3.")
    table = tab.plan.table
    texts = [tab.name, *table.headings.filled, *(text for line in table.above for text in line.filled)]
    for text in texts:
        if headings.mentions_points(text):
            return unlabelled[0], Message("The sheet says “{text}”.", text=text[:40])
    if _add_up_to_a_total(tab):
        return unlabelled[0], Message("They add up to a total.")
    return None


def _has_a_word_for_a_place(night: NightCells) -> bool:
    """Whether a cell says "1st" or the like, which no number of points does."""
    texts = {result.rank.text for result in night.results}
    return any(places.place(text) and not re.fullmatch("[-0-9.,]+", text) for text in texts)


def _add_up_to_a_total(tab: Tab) -> bool:
    """Whether a column or a row of totals has, for most players, the sum of their numbers."""
    assert tab.gathered
    sums: dict[str, float] = {}
    by_row, by_column = {}, {}
    for night in tab.gathered.nights:
        for result in night.results:
            player = comparable(result.player.text)
            sums[player] = sums.get(player, 0) + (values.number(result.rank.text) or 0)
            by_row[result.rank.row] = by_column[result.rank.column] = player
    for totals in _totals(tab, by_row, by_column):
        matching = [player for player, total in totals.items() if values.number(total) == sums[player]]
        if len(matching) > 1 and 2 * len(matching) > len(sums):
            return True
    return False


def _totals(tab: Tab, by_row: dict[int, str], by_column: dict[int, str]) -> list[dict[str, str]]:
    """Each left-out column or row, as the text that it has for each player."""
    gathered = tab.gathered
    assert gathered
    found = []
    if tab.plan.shape == "nights":
        lines = gathered.table.grid.lines
        for at in roles.having(tab.plan.columns, roles.LEFT_OUT):
            cells = gathered.table.cells.get(at, [])
            found.append(
                {by_row[lines[row].number]: text for row, text in cells if lines[row].number in by_row}
            )
    if tab.plan.shape == "players":
        for line, _reason in gathered.left_out:
            found.append({by_column[at]: text for at, text in line.cells.items() if at in by_column})
    return found
