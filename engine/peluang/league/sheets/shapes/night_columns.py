"""A row for each player, and a column for each night.

Player  3 Aug  17 Aug
Ani     1      2
Buy-in  20     20
"""

from peluang.league.sheets import dates, headings, roles, sums, values
from peluang.league.sheets import table as tables
from peluang.league.sheets.gathered import Gathered, date_and_title
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.shapes import column_groups
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work
from peluang.tables.grid import Cell

_MOST_UNNAMED_NIGHTS = 80
_SAMPLED_LINES = 12


def propose(table: Table) -> Columns | None:
    """The roles, if the headings name nights, or could, beside a column of players."""
    known = table.roles_by_heading()
    has_players = bool(roles.having(known, "player"))
    is_long = has_players and any(table.sample(at) for at in roles.having(known, *roles.NAMES_A_NIGHT))

    def is_named_night(at: int, label: str) -> bool:
        is_night = dates.names_a_night(label) or (has_players and dates.is_month(label))
        return is_night and not table.mostly(values.is_name, at)

    def could_be_night(at: int, label: str) -> bool:
        """Nights also go by numbers or venues, to the right of the players."""
        if at < (roles.first(known, "player") or 0):
            return False
        is_something_else = headings.is_total_column(label) or headings.numbers_the_rows(label)
        return (
            (at not in known or bool(labels)) and not is_something_else and table.mostly(values.is_figure, at)
        )

    labels = column_groups.label_line(table)
    nights = column_groups.propose(table, is_named_night)
    is_ranked_elsewhere = not labels and bool(roles.having(known, "place", "points", "profit"))
    least = 1 if nights and has_players and not is_ranked_elsewhere else 2
    if not nights and (has_players or labels):
        nights = _without_sums(table, column_groups.propose(table, could_be_night))
    ranks = roles.having(nights, *roles.RANKINGS)
    if is_long or len(ranks) < least:
        return None
    players = _players(table, known, ranks[0])
    if not players:
        return None
    return tables.only(known, roles.BONUS) | nights | players


def _without_sums(table: Table, nights: Columns) -> Columns:
    """Where no heading says which columns are nights, a total or an average of some of them shows it."""
    ranks = roles.having(nights, *roles.RANKINGS)
    if not 2 < len(ranks) <= _MOST_UNNAMED_NIGHTS:
        return nights
    rows = [[values.quantity(line.text(at)) for at in ranks] for line in table.body[:_SAMPLED_LINES]]
    found = sums.summed_run([row for row in rows if any(row)])
    if not found:
        return nights
    labels = {nights[ranks[at]].label for at in found[0]}
    return {at: column for at, column in nights.items() if column.label in labels}


def _players(table: Table, known: Columns, first_night: int) -> Columns:
    """The column headed as players, with any surnames; or else the last column of names before the nights."""
    headed = roles.having(known, "player")
    if headed:
        surnames = [at for at in headed if headings.is_surname(table.headings.text(at))]
        return {at: known[at] for at in (headed[0], *surnames)}
    for at in reversed(range(first_night)):
        if table.mostly(values.is_name, at):
            return {at: Column("player", roles.BY_VALUES)}
    return {}


def gather(table: Table, columns: Columns) -> Work[Gathered]:
    """A night for each group of columns. A row labelled "Buy-in" or the like is about the nights."""
    gathered = Gathered(table)
    players = roles.having(columns, "player")
    groups = column_groups.find(table, columns)
    group_of = column_groups.by_column(groups)
    facts_above = [line for line in table.above if headings.fact_role(line.filled[0]) and len(line.cells) > 2]
    gathered.announce_prices_above((groups[0].label.row, *(line.number for line in facts_above)))
    nights = {}
    for group in groups:
        nights[group.rank] = gathered.night(group.rank, *date_and_title(group.label), group.ranking)
        yield
    for line in facts_above + table.body:
        yield
        name = " ".join(line.text(at) for at in players if line.text(at))
        filled = column_groups.filled_in(line, group_of)
        fact = headings.fact_role(name or line.filled[0])
        has_figures = any(values.is_figure(line.text(group.rank)) for group in filled)
        is_remark = not has_figures and headings.holds_no_result(name)  # Such as a row of hosts.
        if fact:
            for group in filled:
                nights[group.rank].add_fact(fact, line.cell(group.rank))
        elif headings.is_total(name) or headings.is_total(line.filled[0]):
            gathered.left_out.append((line, roles.A_TOTAL))
        elif line.filled == table.headings.filled or not filled or is_remark:
            gathered.left_out.append((line, roles.NOT_A_RESULT))
        elif not gathered.is_too_wide(line):
            player = Cell(name, line.number, players[0])
            for group in filled:
                gathered.add(
                    nights[group.rank], player, line.cell(group.rank), column_groups.cells_beside(line, group)
                )
    return gathered
