"""Finds the table in a grid, its shape, and the role of each column.

Friday league
Player  Seat  Result   →   headings in row 2; a row for each result;
Ani     4     1            A is the player, B is left out, C holds numbers
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import places
from peluang.league.sheets import dates, roles, values
from peluang.league.sheets import table as tables
from peluang.league.sheets.gathered import Gathered
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.shapes import (
    column_groups,
    names_under_nights,
    names_under_places,
    night_columns,
    own_export,
    player_columns,
    result_rows,
    side_by_side,
)
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work
from peluang.tables.grid import Grid

# Headings are looked for this far down.
SEARCHED_LINES = 30


class Shape(NamedTuple):
    """A way in which a table holds results."""

    name: Message
    propose: Callable[[Table], Columns | None]
    gather: Callable[[Table, Columns], Work[Gathered]]


# The more particular come first.
SHAPES = {
    "export": Shape(Message("Peluang’s own export"), own_export.propose, own_export.gather),
    "blocks": Shape(Message("nights side by side"), side_by_side.propose, side_by_side.gather),
    "by_place": Shape(
        Message("names under their places"), names_under_places.propose, names_under_places.gather
    ),
    "by_night": Shape(
        Message("names under each night"), names_under_nights.propose, names_under_nights.gather
    ),
    "nights": Shape(Message("a column for each night"), night_columns.propose, night_columns.gather),
    "rows": Shape(Message("a row for each result"), result_rows.propose, result_rows.gather),
    "players": Shape(Message("a column for each player"), player_columns.propose, player_columns.gather),
}


class TabChoices(NamedTuple):
    """What the organiser has settled about one tab. A `heading_row` of 0 means that there is none."""

    included: bool | None = None
    heading_row: int | None = None
    shape: str | None = None
    roles: Mapping[int, str] = {}


class Plan(NamedTuple):
    """How a grid is to be read. `columns` has every column that holds something."""

    table: Table
    shape: str
    columns: Columns

    @property
    def can_be_read(self) -> bool:
        """Whether the columns that its shape needs are there."""
        has_players = self.shape == "players" or bool(roles.having(self.columns, "player"))
        has_ranks = self.shape == "by_place" or bool(roles.having(self.columns, *roles.RANKINGS))
        return has_players and has_ranks


def make(grid: Grid, choices: TabChoices) -> Work[Plan]:
    """The plan for a grid. What was chosen always wins over what is proposed."""
    cells = yield from tables.by_column(grid)
    if choices.heading_row is None:
        candidates = _candidate_tables(grid, cells)
        fallback = _table_by_values(grid, cells)
    else:
        start = sum(1 for line in grid.lines if line.number <= choices.heading_row)
        fallback = Table(grid, cells, start, has_headings=start > 0)
        candidates = [fallback]
    plan = yield from _first_that_fits(candidates, [choices.shape] if choices.shape else list(SHAPES))
    if not plan:
        plan = Plan(fallback, choices.shape or "rows", _starting_roles(fallback, choices.shape))
    plan = plan._replace(columns=_without_misfit_money(plan))
    if choices.roles:
        plan = _with_chosen_roles(plan, choices)
    unknown = dict.fromkeys(plan.table.used_columns, Column(roles.LEFT_OUT, roles.NOT_KNOWN))
    return plan._replace(columns=unknown | plan.columns)


def _candidate_tables(grid: Grid, cells: tables.ByColumn) -> list[Table]:
    """A table for each row that could hold headings. One under a row of labels is tried before that row."""
    found = []
    for at, line in enumerate(grid.lines[:SEARCHED_LINES]):
        if len(line.cells) > 1 and not values.stated_fact(line)[0] and at + 1 < len(grid.lines):
            found.append(Table(grid, cells, at + 1))
    return sorted(found, key=lambda table: column_groups.label_line(table) is None)


def _first_that_fits(candidates: list[Table], shapes: list[str]) -> Work[Plan | None]:
    for table in candidates:
        for shape in shapes:
            columns = SHAPES[shape].propose(table)
            if columns:
                return Plan(table, shape, columns)
            yield
    return None


def _table_by_values(grid: Grid, cells: tables.ByColumn) -> Table:
    """The table that starts at the first row with a figure, under headings if a full row stands above it."""
    lines = grid.lines[:SEARCHED_LINES]
    with_figure = (
        at for at, line in enumerate(lines) if len(line.cells) > 1 and any(map(values.is_figure, line.filled))
    )
    start = next(with_figure, 0)
    return Table(grid, cells, start, has_headings=start > 0 and len(lines[start - 1].cells) > 1)


def _starting_roles(table: Table, shape: str | None) -> Columns:
    """Roles to start from, where no heading gives the shape away."""
    columns = result_rows.propose_by_values(table)
    if shape in (None, "rows", "export", "blocks"):
        return columns
    first, *others = table.used_columns or [0]
    first_role, other_role = {
        "nights": ("player", "numbers"),
        "players": ("title", "numbers"),
        "by_place": ("title", "player"),
        "by_night": ("place", "player"),
    }[shape]
    known = {at: column for at, column in table.roles_by_heading().items() if not column.role}
    return (
        {first: Column(first_role, roles.BY_VALUES)}
        | dict.fromkeys(others, Column(other_role, roles.BY_VALUES))
        | known
    )


def _without_misfit_money(plan: Plan) -> Columns:
    """The roles, without counts that hold money, or the money of a cash game."""
    columns = dict(plan.columns)
    if plan.shape == "export":
        return columns
    is_cash_game = bool(roles.having(columns, "profit"))
    for at in roles.having(columns, *roles.COUNTS):
        if values.look_like_money(plan.table.sample(at, most=500)):
            columns[at] = Column(roles.LEFT_OUT, roles.NOT_A_COUNT)
    for at in roles.having(columns, "winnings", *roles.PRICES):
        has_losses = any((values.number(text) or 0) < 0 for text in plan.table.sample(at, most=500))
        if is_cash_game or has_losses:
            columns[at] = Column(roles.LEFT_OUT, roles.NOT_A_TOURNAMENT)
    return columns


def _with_chosen_roles(plan: Plan, choices: TabChoices) -> Plan:
    """The plan with the chosen roles, in the shape that they then make."""
    columns = dict(plan.columns)
    chosen = set(choices.roles.values())
    if chosen.intersection(roles.RANKINGS):
        chosen.update(roles.RANKINGS)
    if plan.shape in ("rows", "export"):  # There, a role has one column.
        for at in roles.having(columns, *(chosen - {roles.LEFT_OUT})):
            columns[at] = Column(roles.LEFT_OUT, roles.SAID_ELSEWHERE)
    for at, role in choices.roles.items():
        columns[at] = Column(role, roles.BY_CHOICE, columns[at].label if at in columns else "")
    shape = choices.shape or _shape_of(plan._replace(columns=columns))
    return Plan(plan.table, "rows" if shape == "export" else shape, columns)


def _shape_of(plan: Plan) -> str:
    players, ranks = roles.having(plan.columns, "player"), roles.having(plan.columns, *roles.RANKINGS)
    labels = [plan.table.headings.text(at) for at in players]
    if not players:
        return "players" if len(ranks) > 1 else plan.shape
    if not ranks:
        return "by_place" if all(map(places.place, labels)) else "rows"
    if len(players) == len(ranks) > 1:
        return "blocks"
    if len(ranks) == 1 and all(map(dates.names_a_night, labels)):
        return "by_night"
    return "nights" if len(ranks) > 1 or plan.shape == "nights" else "rows"
