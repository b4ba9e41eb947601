"""Walks a grid by its layout, and gathers the cells of each night and result. Nothing is interpreted yet."""

import re
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import places
from peluang.league.model import check_size
from peluang.league.sheets import cells, dates, slots
from peluang.league.sheets.layout import Layout
from peluang.league.sheets.slots import Slot
from peluang.league.sheets.table import Cell, Grid, Line
from peluang.work import Work


class Gathered(NamedTuple):
    """One night. Each result is its cells by role; `facts` are cells about the whole night, by role and text.

    They overrule what was `announced` above the results.
    """

    grid: Grid
    layout: Layout
    date: Cell
    title: str
    results: list[dict[str, Cell]]
    facts: dict[tuple[str, str], Cell]
    announced: dict[str, Cell]


def _named_by(cell: Cell) -> tuple[Cell, str]:
    date, title = dates.split(cell.text)
    return cell._replace(text=date), title


class Walk:
    def __init__(self, grid: Grid, layout: Layout) -> None:
        self.grid, self.layout = grid, layout
        self.nights: dict[object, Gathered] = {}
        self.left_out: list[Line] = []
        self.problems: list[Message] = []
        self.count = 0
        self.dated_on_every_row = False
        self.player, self.date, self.title = (
            min(layout.columns(role), default=-1) for role in ("player", "date", "title")
        )
        self.facts = [(layout.roles[column], column) for column in layout.columns(*cells.OF_A_NIGHT)]
        self.slots = slots.find(grid, layout)
        self.nights_across = any(slot.night for slot in self.slots)
        self.row_is_a_night = len(self.slots) > 1 and not self.nights_across
        # Under a place or a night, a column of names simply ends.
        self.names_may_end = len({slot.player[0] for slot in self.slots if isinstance(slot.player, list)}) > 1
        self.current = _named_by(Cell(grid.name, 1, 0))
        self.announced: dict[str, Cell] = {}

    @property
    def usable(self) -> bool:
        return bool(self.slots)

    @property
    def current_key(self) -> tuple[str, str]:
        return self.current[0].text, self.current[1]

    def run(self) -> Work[None]:
        headings = self.layout.headings.number
        labels = {slot.night.row for slot in self.slots if slot.night and slot.night.text}
        for line in self.grid.lines[: self.layout.start]:
            if line.number not in (headings, *labels) and not self.announces(line):
                self.left_out += [line] * (line.number < headings or not headings)
        for line in self.grid.lines[self.layout.start :]:
            self.take(line)
            check_size(self.count)
            yield

    def announces(self, line: Line) -> bool:
        return self.starts_a_night(line) or self.states_a_fact(line)

    def starts_a_night(self, line: Line) -> bool:
        """A date or "Game 3" on a line of its own, as in "Date: | 3 Aug 2026" too."""
        label = [
            (column, cell) for column, cell in enumerate(line.cells) if cell and cells.role(cell) != "date"
        ]
        if self.nights_across or len(label) != 1 or not dates.names_a_night(label[0][1]):
            return False
        self.current = _named_by(line.located(label[0][0]))
        return True

    def states_a_fact(self, line: Line) -> bool:
        """As in "Buy-in: | 20" above the results.

        A price holds until the next, and anything else for one named night.
        """
        role, text = cells.stated_fact(line.filled)
        if not role or (self.nights_across and line.number > self.layout.headings.number):
            return False
        self.announced.pop(role, None)
        named = self.current[0].text or dates.names_a_night(self.current[1])
        if self.current_key in self.nights or not (named or role in cells.PRICES):
            return False
        self.announced[role] = Cell(text, line.number, line.cells.index(line.filled[-1]))
        return True

    def is_summary(self, line: Line) -> bool:
        """A total's row, but not the dated result of a player who happens to be called Total."""
        name, night = line.cell(self.player), (line.cell(self.date), line.cell(self.title))
        labels = [cell for cell in (name, *night, line.filled[0]) if cell]
        if not any(map(cells.is_summary, labels)):
            return False
        placed = name and any(night) and places.place(self.slots[0].result(line)["place"].text)
        return not placed or cells.is_summary(labels[1])

    def take(self, line: Line) -> None:
        headings = self.layout.headings
        if self.announces(line):
            return
        if (
            self.nights_across
            and not self.names_may_end
            and (role := cells.fact_role(line.cell(self.player)))
        ):
            for at, slot in enumerate(self.slots):
                cell = slot.result(line)["place"]
                self.night(at, line).facts[role, cell.text] = cell
        elif len(line.filled) == 1 and line.cell(self.title) and not self.is_summary(line):
            self.follow_night(line)
        elif self.is_summary(line) or line.filled == headings.filled or len(line.filled) < 2:
            self.left_out.append(line)
        elif (
            not self.grid.name
            and headings.number
            and any(line.cells[max(len(headings.cells), max(self.layout.roles) + 1) :])
        ):
            reason = Message(
                "This row has more cells than the headings. A comma may have cut a name or an amount in two."
            )
            self.problems.append(self.grid.at(line.number, len(line.cells) - 1, reason))
        else:
            self.follow_night(line)
            if not sum([self.take_result(line, at, slot) for at, slot in enumerate(self.slots)]):
                self.without_results(line)

    def without_results(self, line: Line) -> None:
        """It may be a night's own row, with its buy-in, above the results."""
        if line.cell(self.player) or self.row_is_a_night or self.nights_across or not self.facts:
            self.left_out.append(line)
        else:
            night = self.night(0, line)
            night.facts.update({(role, line.cell(c)): line.located(c) for role, c in self.facts})

    def follow_night(self, line: Line) -> None:
        """A date written once holds until the next."""
        date, title = line.located(self.date), line.located(self.title)
        if date.text:
            self.dated_on_every_row |= date.text == self.current[0].text and bool(self.nights)
            self.current = date, title.text or self.current[1] * (date.text == self.current[0].text)
        elif title.text:
            found = _named_by(title)
            same_day = self.date >= 0 and not found[0].text and not self.dated_on_every_row
            self.current = (self.current[0], title.text) if same_day else found

    def take_result(self, line: Line, at: int, slot: Slot) -> bool:
        result = slot.result(line)
        place = result["place"].text
        if self.names_may_end and places.is_absent(result["player"].text) and places.place(place) is not None:
            return False
        if places.is_absent(place) and not any(
            re.search("[1-9]", c.text) for role, c in result.items() if role != "player"
        ):
            return False
        night = self.night(at, line)
        night.results.append(result)
        for role, column in self.facts:
            night.facts.setdefault((role, line.cell(column)), line.located(column))
        self.count += 1
        return True

    def night(self, at: int, line: Line) -> Gathered:
        heading = self.slots[at].night
        key = at if heading else line.number if self.row_is_a_night else self.current_key
        if key not in self.nights:
            date, title = _named_by(heading) if heading else self.current
            self.nights[key] = Gathered(self.grid, self.layout, date, title, [], {}, self.announced)
            self.announced = {role: cell for role, cell in self.announced.items() if role in cells.PRICES}
        return self.nights[key]

    def gathered(self) -> list[Gathered]:
        keys = range(len(self.slots)) if self.nights_across else self.nights
        return [self.nights[key] for key in keys if key in self.nights and self.nights[key].results]
