"""A row for each night, and a column for each player.

Date    Ani  Budi  Buy-in
3 Aug   1    2     20
"""

from collections import Counter

from peluang.league import places
from peluang.league.sheets import headings, roles, values
from peluang.league.sheets.gathered import Gathered
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.shapes import column_groups, night_rows
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work

_SAMPLED_LINES = 200
_MOST_DETAILS = 4


def propose(table: Table) -> Columns | None:
    """The roles, if names head columns of figures, and the rows are different nights."""
    labels = column_groups.label_line(table)
    known = table.roles_by_heading()
    if labels:
        known = table._replace(start=table.grid.lines.index(labels) + 1).roles_by_heading() | known
    if any(table.mostly(values.is_name, at) for at in roles.having(known, "player")):
        return None

    times_headed = Counter((labels or table.headings).filled)

    def is_player(at: int, label: str) -> bool:
        is_something_else = headings.is_total_column(label) or headings.holds_no_result(label)
        if is_something_else or headings.role(label) or headings.numbers_the_rows(label):
            return False
        return values.is_name(label) and times_headed[label] < 2 and table.mostly(values.is_figure, at)

    players = _those_who_rank(table, column_groups.propose(table, is_player))
    about = night_rows.about_the_night(table, {at: known[at] for at in known if at not in players})
    first = min(table.used_columns, default=0)
    counts_up = table.sample(first, 3) == ["1", "2", "3"]
    is_a_label = counts_up or (first not in players and _are_places(table, players))
    if is_a_label and not roles.having(about, *roles.NAMES_A_NIGHT):
        players.pop(first, None)
        about[first] = Column("title", roles.BY_VALUES)  # Such as a track or a venue.
    naming = roles.having(about, *roles.NAMES_A_NIGHT)
    if len(roles.having(players, *roles.RANKINGS)) < 2 or not naming:
        return None
    names = [tuple(line.text(at) for at in naming) for line in table.body[:_SAMPLED_LINES]]
    named = [name for name in names if any(name)]
    return about | players if 2 * len(set(named)) >= len(named) else None


def _are_places(table: Table, players: Columns) -> bool:
    """Whether these columns run 1, 2, 3 on each row."""
    ranks = roles.having(players, *roles.RANKINGS)
    rows = [[line.text(at) for at in ranks] for line in table.body[:_SAMPLED_LINES]]
    return len(ranks) > 1 and all(map(values.forms_a_ranking, rows))


def _those_who_rank(table: Table, players: Columns) -> Columns:
    """A game's own details may come first. If the rest run 1, 2, 3 without them, they are no players."""
    for start in roles.having(players, *roles.RANKINGS)[: _MOST_DETAILS + 1]:
        rest = {at: column for at, column in players.items() if at >= start}
        if _are_places(table, rest):
            return rest
    return players


def gather(table: Table, columns: Columns) -> Work[Gathered]:
    """A night for each row."""
    gathered = Gathered(table)
    groups = column_groups.find(table, columns)
    group_of = column_groups.by_column(groups)
    gathered.announce_prices_above((groups[0].label.row,))
    # One column that is known to hold places or points speaks for all.
    ranking = min((group.ranking for group in groups), key=roles.RANKINGS.index)
    for line, night in night_rows.each_night(gathered, columns, ranking):
        for group in column_groups.filled_in(line, group_of):
            before = group.rank - 1
            if (
                table.headings.text(before) == group.label.text
                and line.text(before)
                and places.is_absent(line.text(before))
            ):
                continue  # "away", in a column that is headed by the player's name.
            gathered.add(night, group.label, line.cell(group.rank), column_groups.cells_beside(line, group))
        yield
    return gathered
