"""Turns grids into nights, with all that was left out, is wrong, or has to be asked."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from peluang.errors import InputError, Message
from peluang.league import model, places
from peluang.league.model import Night, Result
from peluang.league.sheets import cells, dates
from peluang.league.sheets import layout as layouts
from peluang.league.sheets.gathering import Gathered, Walk
from peluang.league.sheets.layout import Layout
from peluang.league.sheets.table import Cell, Grid, letter
from peluang.numerals import parse_amount
from peluang.text import comparable, shortened
from peluang.work import Work

MAX_PROBLEMS = 50
_SUMMARY_TAB = re.compile(
    "standing|total|summary|leaderboard|overall|roster|klasemen|rekap|ringkasan|keseluruhan", re.IGNORECASE
)


class Choices(NamedTuple):
    """What the organiser has settled.

    `roles` reassigns columns in every tab; an empty role leaves one out.
    """

    roles: Mapping[int, str] = {}
    day_first: bool | None = None
    points: bool | None = None


class Reading:
    """Where `questions` names "dates" or "numbers", the nights stand on a provisional answer."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.nights: list[Night] = []
        self.layouts: list[tuple[Grid, Layout]] = []
        self.left_out: list[Message] = []
        self.problems: list[Message] = []
        self.questions: dict[str, str] = {}

    @property
    def unanswered(self) -> list[str]:
        answers = {"dates": self.choices.day_first, "numbers": self.choices.points}
        return [question for question in self.questions if answers[question] is None]

    @contextmanager
    def blaming(self, night: Gathered, cell: Cell) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(night.grid.at(cell.row, cell.column, error.message))


def read(grids: Sequence[Grid], choices: Choices) -> Work[Reading]:
    reading = Reading(choices)
    gathered: list[Gathered] = []
    filled = [grid for grid in grids if grid.lines]
    for grid in sorted(filled, key=_derived):
        if _derived(grid) and gathered:
            reading.left_out.append(Message("The tab “{name}”", name=grid.name))
        else:
            gathered += yield from _gather(grid, reading, alone=len(filled) == 1)
            model.check_size(sum(len(night.results) for night in gathered))
    day_first = _day_first(gathered, reading)
    doubtful = next((night for night in gathered if not _holds_places(night)), None)
    if doubtful:
        reading.questions["numbers"] = ", ".join(result["place"].text for result in doubtful.results[:6])
    for night in gathered:
        by_points = night.layout.holds_points or bool(
            doubtful and choices.points and not night.layout.labelled
        )
        made = yield from _night(night, day_first, by_points, reading)
        reading.nights += [made] * bool(made.results)
        if len(reading.problems) > MAX_PROBLEMS:
            break
    if not reading.nights and not reading.problems:
        reading.problems.append(Message("No results were found in this sheet."))
    return reading


def _derived(grid: Grid) -> int:
    """A tab named "Points" or "Prizes" repeats the nights of another.

    It is read only for want of that one.
    """
    role = cells.role(grid.name)
    return (role == "points") + 2 * (role in cells.OF_A_RESULT)


def _gather(grid: Grid, reading: Reading, alone: bool) -> Work[list[Gathered]]:
    layout = (yield from layouts.find(grid)).reassigned(reading.choices.roles)
    walk = Walk(grid, layout)
    skipped = Message("The tab “{name}”", name=grid.name)
    of_the_season = (
        _SUMMARY_TAB.search(grid.name)
        or not layout.labelled
        or any(map(cells.is_summary, layout.headings.cells))
    )
    undated = walk.date < 0 and len(walk.slots) < 2 and not dates.names_a_night(grid.name)
    if not alone and (grid.hidden or not walk.usable or (undated and of_the_season)):
        reading.left_out.append(skipped)
        return []
    reading.layouts.append((grid, layout))
    if not walk.usable:
        reading.problems.append(
            Message(
                "No columns of players and places were found. Give them headings such as Player and Place."
            )
        )
        return []
    yield from walk.run()
    tab = f"{grid.name}: " if grid.name else ""
    used = {column for line in grid.lines[layout.start :] for column, cell in enumerate(line.cells) if cell}
    for column in sorted(used - layout.roles.keys()):
        reading.left_out.append(
            Message(
                "{tab}Column {column} {text}",
                tab=tab,
                column=letter(column),
                text=layout.headings.cell(column)[:40],
            )
        )
    for line in walk.left_out:
        reading.left_out.append(
            Message(
                "{tab}Row {row}: {text}",
                tab=tab,
                row=str(line.number),
                text=shortened(" · ".join(line.filled[:6]), 50),
            )
        )
    reading.problems += walk.problems
    return walk.gathered()


def _day_first(gathered: Sequence[Gathered], reading: Reading) -> bool:
    written = [night.date.text for night in gathered]
    settled = dates.day_comes_first(written)
    if settled is None:
        reading.questions["dates"] = next(text for text in written if len(set(dates.readings(text))) == 2)
        return reading.choices.day_first is not False
    return settled


def _holds_places(night: Gathered) -> bool:
    """A heading or a word such as "1st" says so, or the numbers form a ranking such as 1, 2, 2, 4."""
    written = [result["place"].text for result in night.results]
    numbers = [text for text in written if re.fullmatch("[-0-9.,]+", text)]
    if night.layout.labelled or any(places.place(text) for text in set(written) - set(numbers)):
        return True
    ranks = sorted(filter(None, (-1 if (place := places.place(text)) is None else place for text in numbers)))
    return all(rank == at + 1 or (at and rank == ranks[at - 1]) for at, rank in enumerate(ranks))


def _date(night: Gathered, day_first: bool) -> tuple[str, str]:
    """A date without its year is kept as the night's title, rather than given a year by guess."""
    text, title = dates.split(night.date.text)
    options = dates.readings(text)
    date = options[0 if day_first else -1] if options else ""
    if date is None or (title and not date and not dates.names_a_night(title) and not title.isdecimal()):
        raise InputError("“{text}” is not a date.", text=night.date.text[:40])
    title = f"{title} {night.title}".strip()
    return date, title and model.read_name(title)


def _place(text: str, by_points: bool) -> float:
    """Under points, a higher number is a better place, which `_ranked` works out. 0 did not play."""
    if places.is_absent(text):
        raise InputError("This player has winnings or counts, but no place.")
    if by_points:
        return parse_amount(text)
    if (place := places.place(text)) is None:
        raise InputError("“{text}” is not a place.", text=text[:40])
    return place


def _ranked(results: list[tuple[float, Result]], by_points: bool) -> tuple[Result, ...]:
    results.sort(key=lambda pair: -pair[0] if by_points else pair[0])
    first: dict[float, int] = {}
    return tuple(
        result._replace(place=first.setdefault(number, at) if by_points else int(number))
        for at, (number, result) in enumerate(results, 1)
    )


def _night(night: Gathered, day_first: bool, by_points: bool, reading: Reading) -> Work[Night]:
    date = title = ""
    with reading.blaming(night, night.date):
        date, title = _date(night, day_first)
    results, rows = [], dict[str, int]()
    for found in night.results:
        values: dict[str, Any] = {}
        try:
            for role, cell in found.items():
                values[role] = _value(role, cell.text, by_points)
            cell, number = found["player"], values.pop("place")
            if number or (by_points and night.layout.labelled):
                if (key := comparable(values["player"])) in rows:
                    raise InputError(
                        "{name} is already in this night, in row {row}.",
                        name=values["player"],
                        row=str(rows[key]),
                    )
                rows[key] = cell.row
                results.append(
                    (number, Result(**{role: value for role, value in values.items() if value is not None}))
                )
        except InputError as error:
            reading.problems.append(night.grid.at(cell.row, cell.column, error.message))
        yield
    made = Night(date, title, _ranked(results, by_points), **_facts(night, reading))
    if len(results) == len(night.results):
        with reading.blaming(night, night.results[0]["place"]):
            model.check_night(made)
            if night.layout.labelled and not by_points and _several_winners(made):
                raise InputError("These look like several nights. Give each its date or name.")
    return made


def _several_winners(night: Night) -> bool:
    """A tie for first leaves no room for a tie for second."""
    ranks = [result.place for result in night.results]
    return ranks.count(1) > 1 and ranks.count(2) > 1


def _value(role: str, text: str, by_points: bool) -> object:
    if role != "player":
        return _place(text, by_points) if role == "place" else cells.value(role, text)
    if not text:
        raise InputError("The player’s name is missing.")
    return model.read_name(text)


def _facts(night: Gathered, reading: Reading) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    first: dict[str, Cell] = {}
    for (role, text), cell in night.facts.items():
        with reading.blaming(night, cell):
            value = cells.value(role, text)
            if value is not None:
                earlier = first.setdefault(role, cell)
                if facts.setdefault(role, value) != value:
                    raise InputError(
                        "This column holds one value for a whole night, but row {row} has “{text}”.",
                        row=str(earlier.row),
                        text=earlier.text,
                    )
    for role, cell in night.announced.items():
        with reading.blaming(night, cell):
            if (value := cells.value(role, cell.text)) is not None:
                facts.setdefault(role, value)
    return facts
