"""Walks a grid by its layout, and gathers the cells of each night and result. Nothing is interpreted yet."""

import re
from bisect import bisect
from typing import NamedTuple

from peluang.errors import Message
from peluang.league.model import check_size
from peluang.league.sheets import cells, dates
from peluang.league.sheets.layout import Layout
from peluang.league.sheets.table import Grid, Line
from peluang.work import Work


class Cell(NamedTuple):
    text: str
    row: int
    column: int


class Gathered(NamedTuple):
    """One night. Each result is its cells by role; `facts` are cells about the whole night, by role and text."""

    grid: Grid
    layout: Layout
    date: Cell
    title: str
    results: list[dict[str, Cell]]
    facts: dict[tuple[str, str], Cell]


def _cell(line: Line, column: int) -> Cell:
    return Cell(line.cell(column), line.number, column)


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
        self.places = layout.columns("place") or layout.columns("points")
        self.facts = [(layout.roles[column], column) for column in layout.columns(*cells.OF_A_NIGHT)]
        self.beside: dict[int, dict[str, int]] = {place: {} for place in self.places}
        for column in layout.columns(*cells.OF_A_RESULT) if self.places else ():
            self.beside[self.places[max(0, bisect(self.places, column) - 1)]][layout.roles[column]] = column
        first = layout.headings.cell(self.places[0]) if self.places else ""
        self.nights_across = self.player >= 0 and (
            len(self.places) > 1 or (self.date < 0 and dates.names_a_night(first))
        )
        self.current = self.named_by(Cell(grid.name, 1, 0))

    @staticmethod
    def named_by(cell: Cell) -> tuple[Cell, str]:
        date, title = dates.split(cell.text)
        return cell._replace(text=date), title

    @property
    def usable(self) -> bool:
        return len(self.places) > (self.player < 0)

    def run(self) -> Work[None]:
        for line in self.grid.lines[: self.layout.start]:
            if line is not self.layout.headings and not self.starts_a_night(line):
                self.left_out += [line] * (
                    line.number < self.layout.headings.number or not self.layout.headings.number
                )
        for line in self.grid.lines[self.layout.start :]:
            self.take(line)
            check_size(self.count)
            yield

    def starts_a_night(self, line: Line) -> bool:
        """A date or "Game 3" on a line of its own, as in "Date: | 3 Aug 2026" too."""
        label = [
            (column, cell) for column, cell in enumerate(line.cells) if cell and cells.role(cell) != "date"
        ]
        if self.nights_across or len(label) != 1 or not dates.names_a_night(label[0][1]):
            return False
        self.current = self.named_by(_cell(line, label[0][0]))
        return True

    def take(self, line: Line) -> None:
        headings, name = self.layout.headings, line.cell(self.player)
        if self.starts_a_night(line):
            return
        labels = [
            cell for cell in (name, line.cell(self.date), line.cell(self.title), line.filled[0]) if cell
        ]
        dated_result = (
            name
            and (line.cell(self.date) or line.cell(self.title))
            and cells.place(line.cell(self.places[0]))
        )
        summary = any(map(cells.is_summary, labels)) and not (
            dated_result and not cells.is_summary(labels[1])
        )
        if (
            self.nights_across
            and (role := cells.role(name))
            and (role in cells.OF_A_NIGHT or name.lower() == "players")
        ):
            for column in self.places:
                self.night(column, line).facts["players" if role == "player" else role, line.cell(column)] = (
                    _cell(line, column)
                )
        elif summary or line.filled == headings.filled or len(line.filled) < 2:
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
            if not sum([self.take_result(line, column) for column in self.places]):
                self.left_out.append(line)

    def follow_night(self, line: Line) -> None:
        """A date written once holds until the next."""
        date, title = _cell(line, self.date), _cell(line, self.title)
        if date.text:
            self.dated_on_every_row |= date.text == self.current[0].text and bool(self.nights)
            self.current = date, title.text or self.current[1] * (date.text == self.current[0].text)
        elif title.text:
            found = self.named_by(title)
            same_day = self.date >= 0 and not found[0].text and not self.dated_on_every_row
            self.current = (self.current[0], title.text) if same_day else found

    def take_result(self, line: Line, column: int) -> bool:
        player = _cell(line, self.player) if self.player >= 0 else _cell(self.layout.headings, column)
        result = {"player": player, "place": _cell(line, column)}
        result |= {role: _cell(line, at) for role, at in self.beside[column].items() if line.cell(at)}
        if cells.is_absent(line.cell(column)) and not any(
            re.search("[1-9]", c.text) for role, c in result.items() if role != "player"
        ):
            return False
        night = self.night(column, line)
        night.results.append(result)
        for role, at in self.facts:
            night.facts.setdefault((role, line.cell(at)), _cell(line, at))
        self.count += 1
        return True

    def night(self, column: int, line: Line) -> Gathered:
        key: object = (
            column
            if self.nights_across
            else line.number
            if self.player < 0
            else (self.current[0].text, self.current[1])
        )
        if key not in self.nights:
            date, title = (
                self.named_by(_cell(self.layout.headings, column)) if self.nights_across else self.current
            )
            self.nights[key] = Gathered(self.grid, self.layout, date, title, [], {})
        return self.nights[key]

    def gathered(self) -> list[Gathered]:
        nights = (
            [self.nights[c] for c in self.places if c in self.nights]
            if self.nights_across
            else self.nights.values()
        )
        return [night for night in nights if night.results]
