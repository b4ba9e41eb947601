"""A night's cells, as a night.

Ani 10, Budi 7, Citra 7 (points)   →   Ani 1st, Budi 2nd, Citra 2nd
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from peluang.errors import InputError, Message
from peluang.league import model, places
from peluang.league.model import Night, Result
from peluang.league.sheets import dates, roles, values
from peluang.league.sheets.gathered import NightCells, ResultCells
from peluang.slicing.work import Work
from peluang.tables.grid import Cell, Grid
from peluang.text import comparable


class NightReader:
    """Reads the nights of one tab. Each bad cell becomes a problem, and each thing passed over a note."""

    def __init__(self, grid: Grid, day_first: bool, problems: list[Message], notes: list[Message]) -> None:
        self.grid = grid
        self.day_first = day_first
        self.problems = problems
        self.notes = notes

    @contextmanager
    def blaming(self, cell: Cell) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(self.grid.at(cell, error.message))

    def read(self, cells: NightCells, highest_wins: bool, zero_is_absent: bool) -> Work[Night]:
        """The night. Each result has the points that the sheet gives it, if any."""
        are_places = not highest_wins and _are_places(cells)
        problems_before = len(self.problems)
        night = Night()
        with self.blaming(cells.date):
            night = Night(*self._date_and_title(cells))
        scored: list[tuple[float | None, Result]] = []
        rows: dict[str, int] = {}
        for result_cells in cells.results:
            found = self._result(result_cells, highest_wins, are_places, rows)
            if found and (found[0] != 0 or not (zero_is_absent or are_places)):
                scored.append(found)
            yield
        night = night._replace(results=_ranked(scored, highest_wins, are_places), **self._facts(cells))
        if night.results and len(self.problems) == problems_before:
            with self.blaming(cells.results[0].rank):
                model.check_night(night)
        return night

    def _date_and_title(self, cells: NightCells) -> tuple[str, str]:
        """A date without its year is kept as the night's title, rather than given a year by guess."""
        written, rest = dates.split(cells.date.text)
        readings = dates.readings(written)
        date: str | None = ""
        if readings:
            date = readings[0] if self.day_first else readings[-1]
        elif rest and not dates.names_a_night(rest) and not rest.isdecimal():
            date = None
        if date is None:
            raise InputError("“{text}” is not a date.", text=cells.date.text[:40])
        title = f"{rest} {cells.title}".strip()
        return date, model.read_name(title) if title else ""

    def _result(
        self, cells: ResultCells, highest_wins: bool, are_places: bool, rows: dict[str, int]
    ) -> tuple[float | None, Result] | None:
        """The result with its number, or None if a cell is bad. `rows` has where each player was seen."""
        cell = cells.player  # The one to blame.
        try:
            if not cell.text:
                raise InputError("The player’s name is missing.")
            player = model.read_name(cell.text)
            cell = cells.rank
            number = _number(cell.text, are_places)
            counts: dict[str, Any] = {}
            for role, cell in cells.beside.items():
                value = values.count_or_amount(role, cell.text) if role in roles.OF_A_RESULT else None
                if value is not None:
                    counts[role] = value
            counts["points"] = _own_points(cells, (number or 0) if highest_wins else None)
            cell = cells.player
            if comparable(player) in rows:
                row = str(rows[comparable(player)])
                raise InputError("{name} is already in this night, in row {row}.", name=player, row=row)
        except InputError as error:
            self.problems.append(self.grid.at(cell, error.message))
            return None
        rows[comparable(player)] = cell.row
        return number, Result(player, **counts)

    def _facts(self, night: NightCells) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        for role, cell in night.announced.items():
            with self.blaming(cell):
                facts[role] = values.count_or_amount(role, cell.text)
        for role, cells in night.facts.items():
            found: dict[float, Cell] = {}
            for cell in cells.values():
                with self.blaming(cell):
                    value = values.count_or_amount(role, cell.text)
                    if value is not None:
                        found.setdefault(value, cell)
            if len(found) == 1:
                (facts[role],) = found
            elif found:
                self._note_differing(role, *list(found.values())[:2])
        return {role: value for role, value in facts.items() if value is not None}

    def _note_differing(self, role: str, first: Cell, second: Cell) -> None:
        """Money that differs by player is no tournament's, and is left out. Any other fact is a fault."""
        reason = Message(
            "This column holds one value for a whole night, but row {row} has “{text}”.",
            row=str(first.row),
            text=first.text,
        )
        if role in roles.PRICES:
            self.notes.append(self.grid.at(second, Message("{reason} It is left out.", reason=reason)))
        else:
            self.problems.append(self.grid.at(second, reason))


def _are_places(night: NightCells) -> bool:
    """Otherwise the lowest number wins, as with times or strokes."""
    if night.ranking != "numbers":
        return night.ranking != "time"
    texts = (result.rank.text for result in night.results)
    return all(places.place(text) is not None or values.quantity(text) is None for text in texts)


def _own_points(cells: ResultCells, ranked_by: float | None) -> float | None:
    beside = {role: values.number(cell.text) for role, cell in cells.beside.items()}
    points = beside.get(roles.OWN_POINTS) if ranked_by is None else ranked_by
    return None if points is None else points + (beside.get(roles.BONUS) or 0)


def _number(text: str, is_place: bool) -> float | None:
    """None, for someone who did not finish."""
    if places.is_absent(text):
        raise InputError("This player has winnings or counts, but no place.")
    if places.did_not_finish(text):
        return None
    number = places.place(text) if is_place else values.quantity(text)
    if number is None and is_place:
        raise InputError("“{text}” is not a place.", text=text[:40])
    if number is None:
        raise InputError("“{text}” is not a number.", text=text[:40])
    return number


def _ranked(
    scored: list[tuple[float | None, Result]], highest_wins: bool, are_places: bool
) -> tuple[Result, ...]:
    """The results in order. Equal numbers share a place, and those who did not finish share the last."""
    finished = [(number, result) for number, result in scored if number is not None]
    finished.sort(key=lambda pair: pair[0], reverse=highest_wins)
    place_of: dict[float, int] = {}
    for position, (number, _result) in enumerate(finished, 1):
        place_of.setdefault(number, int(number) if are_places else position)
    last = 1 + max([len(finished), *place_of.values()])
    results = [result._replace(place=place_of[number]) for number, result in finished]
    return (*results, *(result._replace(place=last) for number, result in scored if number is None))
