"""The results as we export them, where every row says all there is to say and nothing is guessed."""

from peluang.league import exports
from peluang.league.sheets import roles
from peluang.league.sheets.gathered import Gathered, ResultCells
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work

_ROLES = ("date", "title", "player", "place", *roles.OF_A_RESULT, *exports.NIGHT_NUMBERS, roles.OWN_POINTS)


def propose(table: Table) -> Columns | None:
    """The roles, if the headings are exactly ours."""
    ours = (exports.RESULT_HEADINGS, (*exports.RESULT_HEADINGS, exports.POINTS_HEADING))
    if tuple(table.headings.filled) not in ours or 0 not in table.headings.cells:
        return None
    return {at: Column(role, roles.BY_HEADING) for at, role in enumerate(_ROLES[: len(table.headings.cells)])}


def gather(table: Table, _columns: Columns) -> Work[Gathered]:
    """A night for each date and title."""
    gathered = Gathered(table)
    gathered.announce_prices_above()
    for line in table.body:
        yield
        if gathered.is_too_wide(line):
            continue
        cells = {role: line.cell(at) for at, role in enumerate(_ROLES)}
        title = cells["title"].text
        night = gathered.night((cells["date"].text, title), cells["date"], title, "place")
        night.results.append(
            ResultCells(
                cells["player"],
                cells["place"],
                {role: cells[role] for role in (*roles.OF_A_RESULT, roles.OWN_POINTS)},
            )
        )
        for role in roles.OF_A_NIGHT:
            night.add_fact(role, cells[role])
    return gathered
