"""What the shapes that have a row for each night share."""

from collections.abc import Iterator

from peluang.league.sheets import dates, headings, roles
from peluang.league.sheets import table as tables
from peluang.league.sheets.gathered import Gathered, NightCells, date_and_title
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.table import Table
from peluang.tables.grid import Cell, Line


def about_the_night(table: Table, known: Columns) -> Columns:
    """The columns that name the night or state its facts. Here, "Players" can only be a head count."""
    columns = dict(known)
    for at in roles.having(known, "player"):
        if table.mostly(str.isdecimal, at):
            columns[at] = Column("players", roles.BY_HEADING)
    if not roles.having(columns, *roles.NAMES_A_NIGHT):
        for at in table.used_columns[:2]:
            if table.mostly(dates.names_a_night, at):
                columns[at] = Column("title", roles.BY_VALUES)
    return tables.only(columns, *roles.NAMES_A_NIGHT, *roles.OF_A_NIGHT)


def each_night(gathered: Gathered, columns: Columns, ranking: str) -> Iterator[tuple[Line, NightCells]]:
    """Each row that is a night, with that night opened. A row to which nothing is added is left out."""
    table = gathered.table
    date_column, title_column = roles.first(columns, "date"), roles.first(columns, "title")
    facts = {columns[at].role: at for at in roles.having(columns, *roles.OF_A_NIGHT)}
    date = Cell("", 0, 0)
    for line in table.body:
        if any(
            headings.is_total(label)
            for label in (line.text(date_column), line.text(title_column), line.filled[0])
        ):
            gathered.left_out.append((line, roles.A_TOTAL))
            continue
        if line.filled == table.headings.filled:
            gathered.left_out.append((line, roles.NOT_A_RESULT))
            continue
        if gathered.is_too_wide(line):
            continue
        title = line.text(title_column)
        if date_column is None and title_column is not None:
            date, title = date_and_title(line.cell(title_column))
        elif date_column is not None and date_column in line.cells:
            date = line.cell(date_column)  # Otherwise it is a second game on the day above.
        night = gathered.night(line.number, date, title, ranking)
        for role, at in facts.items():
            night.add_fact(role, line.cell(at))
        yield line, night
        if not night.results:
            gathered.left_out.append((line, roles.NOT_A_RESULT))
