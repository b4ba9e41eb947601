"""A row for each result. A date that is written once holds until the next.

Date    Player  Place
3 Aug   Ani     1
        Budi    2
"""

from collections.abc import Callable
from itertools import pairwise

from peluang.league import places
from peluang.league.sheets import dates, headings, roles, sums, values
from peluang.league.sheets import table as tables
from peluang.league.sheets.gathered import Gathered, NightCells, date_and_title
from peluang.league.sheets.roles import Column, Columns
from peluang.league.sheets.table import Table
from peluang.slicing.work import Work
from peluang.tables.grid import Cell, Line

_SAMPLED_LINES = 200
_MOST_PARTS = 40


def propose(table: Table) -> Columns | None:
    """The roles, if a heading names the players or their places."""
    known = table.roles_by_heading()
    if not roles.having(known, "player", "place"):
        return None
    columns = propose_by_values(table)
    has_both = roles.having(columns, "player") and roles.having(columns, *roles.RANKINGS)
    return columns if has_both else None


def propose_by_values(table: Table) -> Columns:
    """The roles of cells that were pasted without headings, or under headings that we do not know."""
    columns = table.roles_by_heading()
    tests: dict[str, Callable[[str], object]] = {"date": dates.readings, "title": dates.names_a_night}
    of_names = []
    for at in table.used_columns:
        role = next((role for role, test in tests.items() if table.mostly(test, at)), None)
        if role and at not in columns and not roles.having(columns, role):
            columns[at] = Column(role, roles.BY_VALUES)
        elif at not in columns and table.mostly(values.is_name, at):
            of_names.append(at)
    if of_names and not roles.having(columns, "player"):
        player = min(of_names, key=lambda at: _comes_in_runs(table, at))
        columns[player] = Column("player", roles.BY_VALUES)
    return _completed(table, columns)


def _comes_in_runs(table: Table, column: int) -> bool:
    """Whether most rows repeat the row above, as a venue does and a player does not."""
    sample = table.sample(column)
    return 2 * sum(above == below for above, below in pairwise(sample)) >= len(sample) > 0


def _find_the_nights(table: Table, columns: Columns) -> None:
    """Where players come again, a column in runs that tells their rows apart names the nights."""
    for at in roles.having(columns, "round"):
        if table.mostly(values.is_name, at):  # Such as "am" and "pm".
            columns[at] = Column("title", roles.BY_VALUES)
    player = roles.first(columns, "player")
    lines = [line for line in table.body[:_SAMPLED_LINES] if line.text(player)]
    if roles.having(columns, *roles.NAMES_A_NIGHT) or len({line.text(player) for line in lines}) == len(
        lines
    ):
        return
    for at in table.used_columns:
        is_free = at not in columns or not columns[at].role
        if (
            is_free
            and len({(line.text(at), line.text(player)) for line in lines}) == len(lines)
            and _comes_in_runs(table, at)
        ):
            columns[at] = Column("title", roles.BY_VALUES)
            return


def _take_a_total(table: Table, columns: Columns) -> bool:
    """Where one column adds up several others, as holes or parts of a score, it is the result."""
    open_columns = [
        at for at in table.used_columns if at not in columns or columns[at].reason is roles.A_TOTAL
    ]
    numeric = [at for at in open_columns[:_MOST_PARTS] if table.mostly(values.is_figure, at)]
    rows = [[values.number(line.text(at)) for at in numeric] for line in table.body[:12]]
    found = sums.summed_run([row for row in rows if any(row)]) if len(numeric) > 2 else None
    if not found:
        return False
    parts, total = found
    columns |= {numeric[at]: Column(roles.LEFT_OUT, roles.A_PART) for at in parts}
    columns[numeric[total]] = Column("numbers", roles.BY_VALUES)
    return True


def _completed(table: Table, columns: Columns) -> Columns:
    """The columns, with one that ranks if any can, and without those that are not needed."""
    _find_the_nights(table, columns)
    ranking = next((role for role in roles.RANKINGS if roles.having(columns, role)), None)
    if not ranking and roles.having(columns, *roles.NAMES_A_NIGHT) and _take_a_total(table, columns):
        ranking = "numbers"
    if not ranking:
        unlabelled = _unlabelled_numbers(table, columns)
        ranking = "numbers"
        if unlabelled is not None:
            ranking = "time" if table.mostly(values.is_a_stopwatch_time, unlabelled) else "numbers"
            columns[unlabelled] = Column(ranking, roles.BY_VALUES)
    for rank in roles.having(columns, ranking)[:1]:
        _settle_double_meanings(table, columns, rank)
    surnames = {
        at: columns[at] for at, heading in table.headings.cells.items() if headings.is_surname(heading)
    }
    return (
        tables.only(columns, "player", ranking, *roles.NAMES_A_NIGHT, *roles.BESIDE_A_RANK, *roles.OF_A_NIGHT)
        | surnames
    )


def _unlabelled_numbers(table: Table, columns: Columns) -> int | None:
    """The first column of figures with no known heading. One that only numbers the rows comes last."""
    candidates = [at for at in table.used_columns if at not in columns and table.mostly(values.is_figure, at)]
    player = roles.first(columns, "player") or 0
    is_headed = table.has_headings

    def doubt(at: int) -> tuple[bool, bool, bool]:
        is_timed = table.mostly(values.is_a_stopwatch_time, at)
        return not is_timed, headings.numbers_the_rows(table.headings.text(at)), is_headed and at < player

    return min(candidates, key=doubt, default=None)


def _settle_double_meanings(table: Table, columns: Columns, rank: int) -> None:
    """Rounds that each have a winner are nights. A "total prize" that differs is a player's."""
    sample = table.body[:_SAMPLED_LINES]
    winners = [line for line in sample if places.place(line.text(rank)) == 1]
    for at in roles.having(columns, "round"):
        has_several_winners = len({line.text(at) for line in winners}) > 1
        if has_several_winners and not roles.having(columns, *roles.NAMES_A_NIGHT):
            columns[at] = Column("title", roles.BY_VALUES)
    for at in roles.having(columns, "pool"):
        of_winners = {line.text(at) for line in winners}
        differs = any(values.number(line.text(at)) and line.text(at) not in of_winners for line in sample)
        if differs and any(of_winners) and not roles.having(columns, "winnings"):
            columns[at] = Column("winnings", roles.BY_VALUES)


def gather(table: Table, columns: Columns) -> Work[Gathered]:
    """A night for each date and title, whether in a column, on a line of its own, or in the tab's name."""
    rows = _Rows(table, columns)
    for line in table.above:
        if not rows.starts_a_night(line) and not rows.states_a_fact(line):
            rows.gathered.left_out.append((line, roles.ABOVE_THE_TABLE))
    for line in table.body:
        if not rows.starts_a_night(line) and not rows.states_a_fact(line):
            rows.take(line)
        yield
    return rows.gathered


class _Rows:
    """Goes down the rows, and remembers which night they belong to."""

    def __init__(self, table: Table, columns: Columns) -> None:
        self.table = table
        self.gathered = Gathered(table)
        self.players = roles.having(columns, "player")
        self.rank = roles.having(columns, *roles.RANKINGS)[0]
        self.ranking = columns[self.rank].role
        self.date_column = roles.first(columns, "date")
        self.title_column = roles.first(columns, "title")
        self.beside = {columns[at].role: at for at in roles.having(columns, *roles.BESIDE_A_RANK)}
        self.facts = {columns[at].role: at for at in roles.having(columns, *roles.OF_A_NIGHT)}
        self.dates_repeat = self._is_written_on_every_row(self.date_column)
        self.titles_repeat = self._is_written_on_every_row(self.title_column)
        self.date, self.title = date_and_title(Cell(table.grid.name, 1, 0))

    def _is_written_on_every_row(self, column: int | None) -> bool:
        """Whether a night's rows each have this cell, so that a blank one means "none" and not "the same"."""
        texts = [line.text(column) for line in self.table.body[:_SAMPLED_LINES]]
        return any(above and above == below for above, below in pairwise(texts))

    def night(self) -> NightCells:
        return self.gathered.night((self.date.text, self.title), self.date, self.title, self.ranking)

    def starts_a_night(self, line: Line) -> bool:
        """Take a date or "Game 3" that stands on a line of its own, perhaps after "Date:"."""
        if len(line.cells) > 2:
            return False
        labels = [at for at, text in line.cells.items() if headings.role(text) != "date"]
        if len(labels) != 1 or not dates.names_a_night(line.text(labels[0])):
            return False
        self.date, self.title = date_and_title(line.cell(labels[0]))
        return True

    def states_a_fact(self, line: Line) -> bool:
        """Take "Buy-in: 20" above a night's results. Any fact but a price needs the night to have a name."""
        role, text = values.stated_fact(line)
        if not role:
            return False
        self.gathered.announced.pop(role, None)
        is_named = self.date.text or dates.names_a_night(self.title)
        if self.gathered.has_night((self.date.text, self.title)) or not (is_named or role in roles.PRICES):
            return False
        self.gathered.announced[role] = Cell(text, line.number, max(line.cells))
        return True

    def take(self, line: Line) -> None:
        if self.is_total(line):
            self.gathered.left_out.append((line, roles.A_TOTAL))
        elif len(line.cells) == 1 and line.text(self.title_column):
            self.follow_night(line)
        elif line.filled == self.table.headings.filled or len(line.cells) == 1:
            self.gathered.left_out.append((line, roles.NOT_A_RESULT))
        elif not self.gathered.is_too_wide(line):
            self.follow_night(line)
            self.take_result(line)

    def is_total(self, line: Line) -> bool:
        """Whether it is a row of totals, and not the dated result of a player who is called Total."""
        night = line.text(self.date_column) or line.text(self.title_column)
        if headings.is_total(night):
            return True
        if night and places.place(line.text(self.rank)):
            return False
        return headings.is_total(line.text(self.players[0])) or headings.is_total(line.filled[0])

    def follow_night(self, line: Line) -> None:
        date, title = (line.text(at) for at in (self.date_column, self.title_column))
        title = "" if title in values.DITTO else title
        if self.date_column is not None and date and date not in values.DITTO:
            same_night_goes_on = date == self.date.text and not title and not self.titles_repeat
            if not same_night_goes_on:
                self.date, self.title = line.cell(self.date_column), title
        elif self.title_column is not None and title:
            own_date, own_title = date_and_title(line.cell(self.title_column))
            same_day_goes_on = self.date_column is not None and not own_date.text and not self.dates_repeat
            if same_day_goes_on:
                self.title = title
            else:
                self.date, self.title = own_date, own_title

    def take_result(self, line: Line) -> None:
        name = " ".join(line.text(at) for at in self.players if line.text(at))
        night = self.night()
        beside = {role: line.cell(at) for role, at in self.beside.items() if at in line.cells}
        is_result = self.gathered.add(
            night, Cell(name, line.number, self.players[0]), line.cell(self.rank), beside
        )
        is_the_nights_own_row = not name and bool(self.facts)
        if not is_result and not is_the_nights_own_row:
            self.gathered.left_out.append((line, roles.NOT_A_RESULT))
            return
        for role, at in self.facts.items():
            night.add_fact(role, line.cell(at))
