"""All that is shown of a sheet, worked out in slices."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.league import editing, importing, repeats, standings
from peluang.league.importing import Import
from peluang.league.model import League, Night
from peluang.league.repeats import Likeness, Repeat
from peluang.league.sheets import meanings, memory, reading
from peluang.league.sheets.meanings import Meaning
from peluang.league.sheets.reading import Choices, Reading
from peluang.league.sheets.tabs import Tab
from peluang.league.standings import Row
from peluang.slicing.work import Work
from peluang.tables.grid import Grid

# Each used cell, by row and column: a "player", a "night", a "result", or an "extra" such as a prize.
Marks = Mapping[tuple[int, int], str]


class Preview(NamedTuple):
    """What the `choices` give in this `league`. `ways` are the readings to choose from, if that is open.

    `repeats` and `actions` go by the sheet's nights. `rows` are the standings that would follow.
    """

    league: League
    choices: Choices
    sheet: Reading
    ways: Sequence[Meaning]
    marks: Mapping[str, Marks]
    repeats: Sequence[Repeat | None]
    actions: Sequence[str]
    imported: Import
    rows: Sequence[Row] = ()
    newcomers: Sequence[str] = ()
    error: InputError | None = None
    changes_the_league: bool = False

    @property
    def is_open(self) -> bool:
        """Whether something is wrong, or waits for an answer."""
        return bool(self.ways or self.sheet.problems or self.sheet.unanswered or self.sheet.open_doubts)

    @property
    def can_import(self) -> bool:
        """Whether nothing is wrong or open, and there is something to import."""
        return self.changes_the_league and not self.is_open


def night_key(at: int, night: Night) -> str:
    """What an action is kept under, so that it never passes to another night when the reading changes."""
    return f"{at} {night.label}"


def can_replace(repeat: Repeat | None) -> bool:
    """Whether the sheet's night differs from the league's that it repeats."""
    return repeat is not None and repeat.likeness not in (Likeness.SAME, Likeness.TWICE_IN_THE_SHEET)


def make(
    league: League, grids: Sequence[Grid], choices: Choices, actions: Mapping[str, str], last: Preview | None
) -> Work[Preview]:
    """The preview. The `last` one saves reading the sheet again, if the choices are the same."""
    if last and last.choices == choices:
        sheet, ways, marks = last.sheet, last.ways, last.marks
    else:
        sheet = yield from reading.read(grids, choices)
        ways = yield from _ways(sheet)
        if choices.keeps_points is None and _should_keep_points(league, sheet):
            sheet = yield from reading.read_tabs(sheet.tabs, choices._replace(keeps_points=True))
        marks = {}
        for tab in sheet.tabs_read:
            marks[tab.name] = yield from _marks(tab)
    found = yield from repeats.find(league, sheet.nights)
    taken, nights = [], []
    for at, (night, repeat) in enumerate(zip(sheet.nights, found, strict=True)):
        action = actions.get(night_key(at, night), "skip" if repeat else "add")
        if action == "replace" and repeat and can_replace(repeat):
            nights.append(night._replace(id=repeat.of.id))
        elif action == "add":
            nights.append(night)
        taken.append(action)
    scoring = sheet.own_scoring if sheet.choices.keeps_points else None
    imported = Import(editing.with_ids(nights), scoring, memory.dumps(sheet))
    preview = Preview(league, choices, sheet, ways, marks, found, taken, imported)
    if sheet.problems or ways:
        return preview
    yield
    try:
        after = importing.apply(league, imported)
    except InputError as error:
        return preview._replace(error=error)
    season = yield from standings.season(after)
    newcomers = after.roster[len(league.roster) :] if league.roster else ()
    is_changed = bool(nights) or (after.adjustments, after.rules) != (league.adjustments, league.rules)
    return preview._replace(rows=season.rows, newcomers=newcomers, changes_the_league=is_changed)


def _should_keep_points(league: League, sheet: Reading) -> bool:
    """A league goes on as it began, and a first import shows the table that the sheet adds up to."""
    if not sheet.own_scoring:
        return False
    if league.nights:
        return any(map(editing.has_own_points, league.nights))
    return any(tab.account.having("sum") for tab in sheet.tabs_read if tab.account)


def _ways(sheet: Reading) -> Work[list[Meaning]]:
    if "shape" in sheet.unanswered:
        return (yield from meanings.of_shapes(sheet))
    if sheet.numbers_are_open and ("numbers" in sheet.unanswered or not sheet.problems):
        return (yield from meanings.of_numbers(sheet)) + (yield from meanings.as_strokes(sheet))
    return []


def _marks(tab: Tab) -> Work[Marks]:
    marks = {}
    headings = tab.plan.table.headings.cells if tab.plan.shape == "players" else {}
    headed = {text: at for at, text in headings.items()}
    for night in tab.nights:
        for cell in (
            *night.announced.values(),
            *(cell for cells in night.facts.values() for cell in cells.values()),
        ):
            marks[cell.row, cell.column] = "extra"
        for result in night.results:
            marks[result.player.row, headed.get(result.player.text, result.player.column)] = "player"
            marks[result.rank.row, result.rank.column] = "result"
            for cell in result.beside.values():
                marks[cell.row, cell.column] = "extra"
            yield
        if tab.plan.shape not in ("rows", "export"):  # There, a column or the tab's name has the nights.
            marks[night.date.row, night.date.column] = "night"
    return marks
