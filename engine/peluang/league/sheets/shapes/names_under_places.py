"""A row for each night, with names under their places.

Date    Winner  2nd   Players
3 Aug   Ani     Budi  9
"""

from peluang.league import places
from peluang.league.sheets import roles, values
from peluang.league.sheets.gathered import Gathered
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.shapes import night_rows
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work


def propose(table: Table) -> Columns | None:
    """The roles, if the places 1, 2, 3 … head columns of names."""
    headed = {
        at: places.place(heading) for at, heading in table.headings.cells.items() if places.place(heading)
    }
    if len(headed) < 2 or list(headed.values()) != list(range(1, len(headed) + 1)):
        return None
    if not table.mostly(values.is_name, min(headed)):
        return None
    known = {at: column for at, column in table.roles_by_heading().items() if at not in headed}
    return night_rows.about_the_night(table, known) | dict.fromkeys(
        headed, Column("player", roles.BY_HEADING)
    )


def gather(table: Table, columns: Columns) -> Work[Gathered]:
    """A night for each row. Its names simply end where fewer played."""
    gathered = Gathered(table)
    gathered.announce_prices_above()
    players = set(roles.having(columns, "player"))
    for line, night in night_rows.each_night(gathered, columns, "place"):
        for at, name in line.cells.items():
            if at in players and not places.is_absent(name):
                gathered.add(night, line.cell(at), table.headings.cell(at), {})
        yield
    return gathered
