"""A column of names for each night, with the places down the side.

Place  3 Aug  17 Aug
1      Ani    Budi
"""

from peluang.league import places
from peluang.league.sheets import dates, headings, roles, values
from peluang.league.sheets.gathered import Gathered, date_and_title
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work


def propose(table: Table) -> Columns | None:
    """The roles, if columns of names follow a column of places. Nights head them, or they share names."""
    nights = [at for at, heading in table.headings.cells.items() if dates.names_a_night(heading)]
    if len(nights) < 2:
        nights = _with_the_same_names(table)
    if len(nights) < 2 or not table.mostly(values.is_name, nights[0]):
        return None
    if not table.mostly(places.place, nights[0] - 1):
        return None
    columns = dict.fromkeys(nights, Column("player", roles.BY_HEADING))
    return columns | {nights[0] - 1: Column("place", roles.BY_VALUES)}


def _with_the_same_names(table: Table) -> list[int]:
    headed = [at for at, heading in table.headings.cells.items() if not headings.role(heading)]
    if not headed or not table.mostly(values.is_name, headed[0]):
        headed = headed[1:]
    first = set(table.sample(headed[0])) if headed else set()
    return [at for at in headed if 2 * len(first.intersection(table.sample(at))) > len(table.sample(at))]


def gather(table: Table, columns: Columns) -> Work[Gathered]:
    """A night for each column of names."""
    gathered = Gathered(table)
    gathered.announce_prices_above()
    rank = roles.having(columns, *roles.RANKINGS)[0]
    nights = {}
    for at in roles.having(columns, "player"):
        nights[at] = gathered.night(at, *date_and_title(table.headings.cell(at)), columns[rank].role)
    for line in table.body:
        yield
        fact = headings.fact_role(line.text(rank))
        if headings.is_total(line.text(rank)):
            gathered.left_out.append((line, roles.A_TOTAL))
            continue
        for at, name in line.cells.items():
            if at in nights and fact:
                nights[at].add_fact(fact, line.cell(at))
            elif at in nights and not places.is_absent(name):
                gathered.add(nights[at], line.cell(at), line.cell(rank), {})
    return gathered
