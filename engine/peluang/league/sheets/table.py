"""The table within a grid: a row of headings, the lines above it, and the body below.

Friday league      above
Player  Place      headings
Ani     1          body
"""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from peluang.league.sheets import headings, roles, values
from peluang.league.sheets.roles import Column, Columns
from peluang.slicing.work import Work
from peluang.tables.grid import NO_LINE, Grid, Line

SAMPLED_CELLS = 40

# For each column, its cells as (index of the line, text).
ByColumn = dict[int, list[tuple[int, str]]]


def by_column(grid: Grid) -> Work[ByColumn]:
    """The grid's cells by column, without titles, which stand alone on their rows."""
    found: ByColumn = {}
    for at, line in enumerate(grid.lines):
        if len(line.cells) > 1:
            for column, text in line.cells.items():
                found.setdefault(column, []).append((at, text))
        yield
    return found


class Table(NamedTuple):
    """The body is the grid's lines from `start`. The line before it, if there is one, has the headings."""

    grid: Grid
    cells: ByColumn
    start: int
    has_headings: bool = True

    @property
    def headings(self) -> Line:
        """The row of headings, which is empty if there is none."""
        return self.grid.lines[self.start - 1] if self.has_headings else NO_LINE

    @property
    def above(self) -> list[Line]:
        """The lines above the headings."""
        return self.grid.lines[: self.start - 1 if self.has_headings else self.start]

    @property
    def body(self) -> list[Line]:
        """The lines below the headings."""
        return self.grid.lines[self.start :]

    @property
    def used_columns(self) -> list[int]:
        """The columns that hold something in the body."""
        return sorted(column for column, cells in self.cells.items() if cells[-1][0] >= self.start)

    def sample(self, column: int, most: int = SAMPLED_CELLS) -> list[str]:
        """The first cells of a column's body, without any heading that is repeated among them."""
        cells = self.cells.get(column, [])
        first = bisect_left(cells, (self.start, ""))
        heading = self.headings.text(column)
        return [text for _at, text in cells[first : first + most] if text != heading or text.isdecimal()]

    def mostly(self, test: Callable[[str], object], column: int) -> bool:
        """Whether most of a column's first cells pass the test."""
        sample = self.sample(column)
        return 2 * sum(1 for text in sample if test(text)) > len(sample)

    def roles_by_heading(self) -> Columns:
        """The role that each known heading gives its column. Two headings have two meanings each."""
        columns = {}
        for at, heading in self.headings.cells.items():
            role = headings.role(heading)
            can_be_a_count = heading.lower() in ("players", "pemain", "peserta")
            if can_be_a_count and self.mostly(str.isdecimal, at):
                columns[at] = Column("players", roles.BY_HEADING)
            elif role == "place" and self.mostly(values.is_name, at):
                columns[at] = Column(roles.LEFT_OUT, roles.NOT_A_RESULT)  # A venue.
            elif role:
                columns[at] = Column(role, roles.BY_HEADING)
            elif headings.holds_no_result(heading):
                columns[at] = Column(roles.LEFT_OUT, roles.NOT_A_RESULT)
            elif headings.is_bonus(heading):
                columns[at] = Column(roles.BONUS, roles.BY_HEADING)
            elif headings.is_total_column(heading):
                columns[at] = Column(roles.LEFT_OUT, roles.A_TOTAL)
        return columns


def only(columns: Columns, *kept_roles: str) -> Columns:
    """The columns, with the first of each of these roles kept and all others left out."""
    kept = {roles.first(columns, role) for role in kept_roles}
    remaining = {}
    for at, column in columns.items():
        if at in kept or not column.role or (column.role == roles.BONUS and roles.BONUS in kept_roles):
            remaining[at] = column
        elif (
            column.role == "points"
            and roles.OWN_POINTS in kept_roles
            and not roles.having(remaining, roles.OWN_POINTS)
        ):
            remaining[at] = column._replace(role=roles.OWN_POINTS)
        elif column.role in roles.AMOUNTS and column.role not in kept_roles:
            remaining[at] = Column(roles.LEFT_OUT, roles.NOT_A_RESULT)
        else:
            remaining[at] = Column(roles.LEFT_OUT, roles.SAID_ELSEWHERE)
    return remaining
