"""The cells of each night and result, as a shape gathers them. Nothing in them is interpreted yet."""

import re
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import model, places
from peluang.league.sheets import dates, roles, values
from peluang.league.sheets.table import Table
from peluang.tables.grid import Cell, Line


class ResultCells(NamedTuple):
    """`beside` has the counts and the prize, by role."""

    player: Cell
    rank: Cell
    beside: dict[str, Cell]


class NightCells(NamedTuple):
    """`ranking` is the role of its `rank` cells. `facts` are by role, and overrule what was `announced`."""

    date: Cell
    title: str
    ranking: str
    results: list[ResultCells]
    facts: dict[str, dict[str, Cell]]
    announced: dict[str, Cell]

    def add_fact(self, role: str, cell: Cell) -> None:
        """Note a cell about the whole night. Each different text is kept once."""
        if cell.text:
            self.facts.setdefault(role, {}).setdefault(cell.text, cell)


def date_and_title(label: Cell) -> tuple[Cell, str]:
    """The two parts of a label such as "Game 3 (3 Aug 2026)"."""
    date, title = dates.split(label.text)
    return label._replace(text=date), title


class Gathered:
    """What one table gave: its nights, the rows that were left out with the reason, and its faults."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.left_out: list[tuple[Line, Message]] = []
        self.problems: list[Message] = []
        # Facts stated on lines of their own, which the next night takes.
        self.announced: dict[str, Cell] = {}
        self._nights: dict[object, NightCells] = {}
        self._result_count = 0

    @property
    def nights(self) -> list[NightCells]:
        """The nights that have results, in the order that they were opened."""
        return [night for night in self._nights.values() if night.results]

    @property
    def leaves_absence_blank(self) -> bool:
        """Whether some player has no result on some night. If none is missing, a 0 stands for absence."""
        players = {result.player.text for night in self.nights for result in night.results}
        return self._result_count < len(players) * len(self.nights)

    def has_night(self, key: object) -> bool:
        """Whether a night has been opened under this key."""
        return key in self._nights

    def night(self, key: object, date: Cell, title: str, ranking: str) -> NightCells:
        """The night under this key, opened if it is new. A price that was announced holds for later ones."""
        if key not in self._nights:
            self._nights[key] = NightCells(date, title, ranking, [], {}, self.announced)
            self.announced = {role: cell for role, cell in self.announced.items() if role in roles.PRICES}
        return self._nights[key]

    def add(self, night: NightCells, player: Cell, rank: Cell, beside: dict[str, Cell]) -> bool:
        """Add a result, unless it only says that the player was not there."""
        place, prize = values.place_and_prize(rank.text)
        if prize:
            beside = {"winnings": rank._replace(text=prize)} | beside
        if places.is_absent(place) and not any(re.search("[1-9]", cell.text) for cell in beside.values()):
            return False
        night.results.append(ResultCells(player, rank._replace(text=place), beside))
        self._result_count += 1
        model.check_size(self._result_count)
        return True

    def announce_prices_above(self, used_rows: tuple[int, ...] = ()) -> None:
        """Take a price that is stated above the table, and leave out the other lines there."""
        for line in self.table.above:
            role, text = values.stated_fact(line)
            if role in roles.PRICES:
                self.announced[role] = Cell(text, line.number, max(line.cells))
            elif line.number not in used_rows:
                self.left_out.append((line, roles.ABOVE_THE_TABLE))

    def is_too_wide(self, line: Line) -> bool:
        """Whether a row of text has cells beyond the headings, which is then noted as a fault."""
        width = self.table.headings.width
        last = max(line.cells)
        if not width or last < width:
            return False
        reason = Message(
            "This row has more cells than the headings. A comma may have cut a name or an amount in two."
        )
        self.problems.append(self.table.grid.at(line.cell(last), reason))
        return True
