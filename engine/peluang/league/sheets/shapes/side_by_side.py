"""A small table for each night, side by side.

3 Aug            17 Aug
Place  Player    Place  Player
1      Ani       1      Budi
"""

from bisect import bisect_right

from peluang.league import places
from peluang.league.sheets import headings, roles
from peluang.league.sheets.gathered import Gathered, date_and_title
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work
from peluang.tables.grid import NO_LINE, Cell


def propose(table: Table) -> Columns | None:
    """The roles, if the same heading for players comes again and again, each time with one that ranks."""
    known = table.roles_by_heading()
    players = roles.having(known, "player")
    if len(players) < 2 or len({table.headings.text(at) for at in players}) > 1:
        return None
    ranking = next((role for role in roles.RANKINGS if len(roles.having(known, role)) == len(players)), None)
    if not ranking:
        return None
    kept = ("player", ranking, *roles.OF_A_RESULT, roles.LEFT_OUT)
    left_out = Column(roles.LEFT_OUT, roles.SAID_ELSEWHERE)
    return {at: column if column.role in kept else left_out for at, column in known.items()}


def gather(table: Table, columns: Columns) -> Work[Gathered]:
    """A night for each small table, named on the row above its headings."""
    gathered = Gathered(table)
    blocks = list(zip(roles.having(columns, "player"), roles.having(columns, *roles.RANKINGS), strict=False))
    above = table.above[-1] if table.above else NO_LINE
    labels = [above.cell(at) for at, text in above.cells.items() if headings.role(text) != "date"]
    if len(labels) != len(blocks):
        labels = [Cell("", 0, player) for player, _rank in blocks]
    gathered.announce_prices_above((labels[0].row,))
    starts = [min(block) for block in blocks]
    beside: list[dict[str, int]] = [{} for _block in blocks]
    for at in roles.having(columns, *roles.OF_A_RESULT):
        beside[max(0, bisect_right(starts, at) - 1)][columns[at].role] = at
    for (player, rank), label, its_beside in zip(blocks, labels, beside, strict=True):
        night = gathered.night(player, *date_and_title(label), columns[rank].role)
        for at, name in table.cells.get(player, []):
            line = table.grid.lines[at]
            is_result = at >= table.start and not places.is_absent(name) and not headings.is_total(name)
            if is_result:
                cells = {
                    role: line.cell(column) for role, column in its_beside.items() if column in line.cells
                }
                gathered.add(night, line.cell(player), line.cell(rank), cells)
            yield
    return gathered
