"""Finds the tables that a grid may hold, with their shapes and the role of each column.

Friday league
Player  Seat  Result   →   headings in row 2; a row for each result;
Ani     4     1            A is the player, B is left out, C holds numbers
"""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import places
from peluang.league.sheets import dates, headings, roles, values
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
from peluang.tables.grid import Grid, Line

# Headings are looked for this far down.
SEARCHED_LINES = 30
MOST_TABLES = 4
MOST_ENDS = 2
_WIDE = ("nights", "players")
MOST_ROWS_OF_STATISTICS = 3


class Shape(NamedTuple):
    """A way in which a table holds results."""

    name: Message
    propose: Callable[[Table], Columns | None]
    gather: Callable[[Table, Columns], Work[Gathered]]


# Where two account for a sheet equally well, the earlier is proposed.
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
    """What the organiser has settled about one tab. Rows go by their numbers in the sheet.

    A `heading_row` of 0 means that there is none.
    """

    included: bool | None = None
    heading_row: int | None = None
    shape: str | None = None
    roles: Mapping[int, str] = {}
    last_row: int | None = None
    skipped_rows: frozenset[int] = frozenset()


class Plan(NamedTuple):
    """How a grid is to be read. `columns` has every column that holds something.

    The table's grid lacks the lines that we propose to `cut_off` below the results.
    """

    table: Table
    shape: str
    columns: Columns
    cut_off: tuple[Line, ...] = ()
    holds_places: bool = False

    @property
    def can_be_read(self) -> bool:
        """Whether the columns that its shape needs are there."""
        has_players = self.shape == "players" or bool(roles.having(self.columns, "player"))
        has_ranks = self.shape == "by_place" or bool(roles.having(self.columns, *roles.RANKINGS))
        return has_players and has_ranks


def chosen_lines(grid: Grid, choices: TabChoices) -> Grid:
    """The grid without the rows that the organiser has left out or cut off."""
    if choices.last_row is None and not choices.skipped_rows:
        return grid
    last = choices.last_row or grid.lines[-1].number
    lines = [line for line in grid.lines if line.number <= last and line.number not in choices.skipped_rows]
    return grid._replace(lines=lines)


def candidates(grid: Grid, choices: TabChoices) -> Work[list[Plan]]:
    """Every plan that fits what was chosen, and at least one.

    Results may end at a blank row, or just above the last.
    """
    plans = yield from _fitting(grid, choices)
    for end, shapes in _ends(grid, plans).items() if choices.last_row is None else ():
        shorter = yield from _fitting(grid._replace(lines=grid.lines[:end]), choices)
        plans += [plan._replace(cut_off=tuple(grid.lines[end:])) for plan in shorter if plan.shape in shapes]
    if all(plan.cut_off for plan in plans):
        table = _chosen_table(grid, (yield from tables.by_column(grid)), choices)
        plans.insert(0, Plan(table, choices.shape or "rows", _starting_roles(table, choices.shape)))
    return [_completed(plan) for plan in plans]


def _ends(grid: Grid, plans: list[Plan]) -> dict[int, Collection[str]]:
    """How many lines the results may take, most first, each with the shapes for which that is likely."""
    least = 2 + (plans[0].table.start if plans else 1)
    count = len(grid.lines)
    ends: dict[int, Collection[str]] = {}
    if not plans or any(plan.shape in _WIDE for plan in plans):
        ends = dict.fromkeys(range(max(least, count - MOST_ROWS_OF_STATISTICS), count), _WIDE)
    gaps = [at for at in range(least, count) if grid.lines[at].number > grid.lines[at - 1].number + 1]
    ends |= dict.fromkeys(gaps[:MOST_ENDS], SHAPES)
    return dict(sorted(ends.items(), reverse=True))


def with_choices(plan: Plan, choices: TabChoices) -> Plan:
    """What was chosen always wins over what is proposed."""
    return _completed(_with_chosen_roles(plan, choices), has_choices=True) if choices.roles else plan


def _completed(plan: Plan, has_choices: bool = False) -> Plan:
    unknown = dict.fromkeys(plan.table.used_columns, Column(roles.LEFT_OUT, roles.NOT_KNOWN))
    return plan._replace(columns=unknown | (plan.columns if has_choices else _without_misfit_money(plan)))


def _chosen_table(grid: Grid, cells: tables.ByColumn, choices: TabChoices) -> Table:
    if choices.heading_row is None:
        return _table_by_values(grid, cells)
    start = sum(1 for line in grid.lines if line.number <= choices.heading_row)
    return Table(grid, cells, start, has_headings=start > 0)


def _fitting(grid: Grid, choices: TabChoices) -> Work[list[Plan]]:
    """Every shape proposes. Below a row that fits, only rows with a known heading are tried."""
    cells = yield from tables.by_column(grid)
    found = [_chosen_table(grid, cells, choices)] if choices.heading_row is not None else _tables(grid, cells)
    plans: list[Plan] = []
    for table in found:
        fitted = {plan.table.start: plan.table.headings.filled for plan in plans}
        if fitted and (table.headings.filled in fitted.values() or not _could_head(table.headings)):
            continue
        for shape in [choices.shape] if choices.shape else SHAPES:
            columns = SHAPES[shape].propose(table)
            if columns and shape == "export":
                return [Plan(table, shape, columns)]
            if columns:
                plans.append(Plan(table, shape, columns))
            yield
        if len(fitted) >= MOST_TABLES:
            break
    return plans


def _could_head(line: Line) -> bool:
    return any(headings.role(text) in ("player", "place") for text in line.filled[:20])


def _tables(grid: Grid, cells: tables.ByColumn) -> list[Table]:
    """A table for each row that could hold headings. One under a row of labels is tried before that row."""
    found = []
    for at, line in enumerate(grid.lines[:SEARCHED_LINES]):
        if len(line.cells) > 1 and not values.stated_fact(line)[0] and at + 1 < len(grid.lines):
            found.append(Table(grid, cells, at + 1))
    return sorted(found, key=lambda table: column_groups.label_line(table) is None)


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
    return plan._replace(shape="rows" if shape == "export" else shape, columns=columns)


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
