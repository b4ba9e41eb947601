"""The columns of a wide table, in a group for each night or player that their headings name.

Ani  Ani $  Budi  Budi $        Ani          Budi            Ani      Budi
                                Place Prize  Place Prize     1   $40  2    $20
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from peluang.league.sheets import headings, roles, values
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.table import Table
from peluang.tables.grid import Cell, Line

_MOST_LINES_BETWEEN_HEADINGS = 8


class Group(NamedTuple):
    """The column that ranks, the heading that names its night or player, and the columns beside it."""

    rank: int
    ranking: str
    label: Cell
    beside: dict[str, int]


def label_line(table: Table) -> Line | None:
    """The row that names the groups, where the headings only say "Place" and "Prize" again and again."""
    repeated = Counter(headings.role(heading) for heading in table.headings.filled)
    ranking = next((role for role in roles.RANKINGS if repeated[role] > 1), None)
    ranks = [at for at, heading in table.headings.cells.items() if headings.role(heading) == ranking]
    for line in reversed(table.above[-_MOST_LINES_BETWEEN_HEADINGS:]) if ranking else ():
        labels = [text for at, text in line.cells.items() if at >= ranks[0]]
        names = [text for text in labels if values.number(text) is None or len(table.above) == 1]
        if len(names) > 1 and not headings.fact_role(line.filled[0]):
            return line
    return None


def propose(table: Table, is_label: Callable[[int, str], bool]) -> Columns:
    """The roles of the columns in groups. `is_label` says whether a column's heading names a group."""
    above = label_line(table)
    parts = _under_labels(table, above) if above else _from_headings(table)
    by_label: dict[tuple[int, str], dict[str, int]] = {}
    start = None
    for at, (label, ending) in parts.items():
        starts_a_group = start is None or label != start[1] or ending in by_label[start]
        if starts_a_group:
            start = at, label
        assert start
        by_label.setdefault(start, {})[ending] = at
    columns = {}
    for (_start, label), endings in by_label.items():
        ranking = next((role for role in roles.RANKINGS if role in endings), None)
        if not ranking or not is_label(endings[ranking], label):
            continue
        for ending, at in endings.items():
            if ending == ranking:
                columns[at] = Column(ranking, roles.BY_HEADING, label)
            elif ending in roles.OF_A_RESULT:
                columns[at] = Column(ending, roles.BY_NEIGHBOUR, label)
            elif ending == "points":
                columns[at] = Column(roles.OWN_POINTS, roles.BY_NEIGHBOUR, label)
            else:
                columns[at] = Column(roles.LEFT_OUT, roles.SAID_ELSEWHERE)
    return columns


def _under_labels(table: Table, labels: Line) -> dict[int, tuple[str, str]]:
    """Each column's label, which holds until the next, and the role of its own heading."""
    starts = list(labels.cells)
    parts = {}
    for at, heading in table.headings.cells.items():
        nearest = bisect_right(starts, at) - 1
        if nearest >= 0 and headings.role(heading) in (*roles.RANKINGS, *roles.OF_A_RESULT):
            parts[at] = labels.text(starts[nearest]), headings.role(heading)
    return parts


def _from_headings(table: Table) -> dict[int, tuple[str, str]]:
    """Each column's label and role, where one row has both."""
    repeated = Counter(headings.role(heading) for heading in table.headings.filled)
    parts: dict[int, tuple[str, str]] = {}
    for at in sorted({*table.headings.cells, *table.used_columns}):
        heading, before = table.headings.text(at), parts.get(at - 1)
        role = headings.role(heading)
        if not heading:
            if before and before[1] == "numbers":
                parts[at] = before[0], "winnings"
        elif role:
            # A single "Rebuys" at the end is the whole row's total.
            if before and role in (*roles.OF_A_RESULT, *roles.RANKINGS) and repeated[role] > 1:
                parts[at] = before[0], role
        else:
            label, ending = headings.stem_and_ending(heading)
            parts[at] = label, ending or "numbers"
    return parts


def find(table: Table, columns: Columns) -> list[Group]:
    """The groups that these roles make. A count or a prize goes with its label, or the rank before it."""
    row = (label_line(table) or table.headings).number
    groups = []
    for at in roles.having(columns, *roles.RANKINGS):
        label = columns[at].label or table.headings.text(at)
        groups.append(Group(at, columns[at].role, Cell(label, row, at), {}))
    ranks = [group.rank for group in groups]
    for at in roles.having(columns, *roles.OF_A_RESULT, roles.OWN_POINTS) if groups else ():
        before = max(0, bisect_right(ranks, at) - 1)
        neighbours = groups[before : before + 2]
        owner = next((group for group in neighbours if group.label.text == columns[at].label), groups[before])
        owner.beside[columns[at].role] = at
    return groups


def by_column(groups: list[Group]) -> dict[int, Group]:
    """The group that each column is in."""
    return {at: group for group in groups for at in (group.rank, *group.beside.values())}


def filled_in(line: Line, group_of: dict[int, Group]) -> list[Group]:
    """The groups that have a cell on this line. Going by the filled cells keeps a sparse table cheap."""
    return list({group_of[at].rank: group_of[at] for at in line.cells if at in group_of}.values())


def cells_beside(line: Line, group: Group) -> dict[str, Cell]:
    """A result's counts and prize."""
    return {role: line.cell(at) for role, at in group.beside.items() if at in line.cells}
