"""Runs the stages, and keeps all that was assumed, left out, is wrong or has to be asked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import model
from peluang.league.model import Night
from peluang.league.sheets import checks, dates, numbers, planning, roles, values
from peluang.league.sheets import tabs as tab_roles
from peluang.league.sheets.gathered import NightCells
from peluang.league.sheets.planning import TabChoices
from peluang.league.sheets.results import NightReader
from peluang.league.sheets.tabs import Tab
from peluang.slicing.work import Work
from peluang.tables.grid import Grid, letter
from peluang.text import shortened

MAX_PROBLEMS = 50
MAX_LEFT_OUT = 200
EXAMPLE_NUMBERS = 6


class Choices(NamedTuple):
    """What the organiser has settled. `roles` holds for every tab, and `tabs` are by name.

    `points` says what unlabelled numbers are. With `overrule_headings`, it says so of labelled ones too.
    """

    roles: Mapping[int, str] = {}
    day_first: bool | None = None
    points: bool | None = None
    overrule_headings: bool = False
    tabs: Mapping[str, TabChoices] = {}

    def for_tab(self, name: str) -> TabChoices:
        """The choices that hold for this tab."""
        own = self.tabs.get(name, TabChoices())
        return own._replace(roles={**self.roles, **own.roles})


class Reading:
    """The nights of a sheet. Where a question is open, they stand on a provisional answer.

    `questions` has an example for "dates" and for "numbers", if they need an answer.
    """

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.tabs: list[Tab] = []
        self.nights: list[Night] = []
        self.left_out: list[Message] = []
        self.problems: list[Message] = []
        self.doubts: list[Message] = []
        self.questions: dict[str, str] = {}
        self.why_numbers_are_asked: Message | None = None
        self.has_unlabelled_numbers = False
        self.highest_wins = False

    @property
    def unanswered(self) -> list[str]:
        """The questions that are still open."""
        answers = {"dates": self.choices.day_first, "numbers": self.choices.points}
        return [question for question in self.questions if answers[question] is None]

    @property
    def tabs_read(self) -> list[Tab]:
        """The tabs that are not left out."""
        return [tab for tab in self.tabs if not tab.left_out_because]


def read(grids: Sequence[Grid], choices: Choices) -> Work[Reading]:
    """The reading of a sheet's tabs."""
    reading = Reading(choices)
    reading.tabs = yield from _tabs(grids, choices)
    for tab in reading.tabs:
        _note_left_out(tab, reading)
    gathered = [(tab, night) for tab in reading.tabs_read if tab.gathered for night in tab.gathered.nights]
    model.check_size(sum(len(night.results) for _tab, night in gathered))
    day_first = _settle_dates([night for _tab, night in gathered], reading)
    yield
    _ask_about_numbers(reading)
    for tab, cells in gathered:
        reader = NightReader(tab.plan.table.grid, day_first, reading.problems, reading.left_out)
        highest_wins = _highest_wins(cells, choices)
        night = yield from reader.read(cells, highest_wins, _zero_is_absent(cells, highest_wins))
        reading.highest_wins = reading.highest_wins or highest_wins
        if night.results:
            reading.nights.append(night)
        if len(reading.problems) > MAX_PROBLEMS:
            break
    if not reading.nights and not reading.problems:
        reading.problems.append(Message("No results were found in this sheet."))
    if not reading.problems and "numbers" not in reading.unanswered:
        reading.doubts = yield from checks.doubts(reading.tabs_read, reading.nights)
    return reading


def _tabs(grids: Sequence[Grid], choices: Choices) -> Work[list[Tab]]:
    tabs = []
    for grid in grids:
        if grid.lines:
            plan = yield from planning.make(grid, choices.for_tab(grid.name))
            gather = planning.SHAPES[plan.shape].gather
            gathered = (yield from gather(plan.table, plan.columns)) if plan.can_be_read else None
            tabs.append(Tab(plan, gathered))
    chosen = []
    for tab in tab_roles.with_reasons(tabs):
        included = choices.for_tab(tab.name).included
        if included is not None:
            tab = tab._replace(left_out_because=None if included else roles.BY_CHOICE)
        chosen.append(tab)
    return chosen


def _note_left_out(tab: Tab, reading: Reading) -> None:
    table, grid = tab.plan.table, tab.plan.table.grid
    if tab.left_out_because:
        reading.left_out.append(
            Message("The tab “{name}”: {reason}", name=tab.name, reason=tab.left_out_because)
        )
        return
    if not tab.gathered:
        reading.problems.append(
            Message(
                "No columns of players and places were found. Give them headings such as Player and Place."
            )
        )
        return
    reading.problems += tab.gathered.problems[:MAX_PROBLEMS]
    for at in roles.having(tab.plan.columns, roles.LEFT_OUT)[:MAX_LEFT_OUT]:
        if table.sample(at):
            note = Message(
                "{tab}Column {column} ({text}): {reason}",
                tab=grid.prefix,
                column=letter(at),
                text=shortened(table.headings.text(at) or table.sample(at)[0], 30),
                reason=tab.plan.columns[at].reason,
            )
            reading.left_out.append(note)
    for line, reason in tab.gathered.left_out[:MAX_LEFT_OUT]:
        text = shortened(" · ".join(line.filled[:6]), 50)
        reading.left_out.append(
            Message(
                "{tab}Row {row} ({text}): {reason}",
                tab=grid.prefix,
                row=str(line.number),
                text=text,
                reason=reason,
            )
        )


def hidden_rows(reading: Reading) -> list[Message]:
    """A note for each tab that has hidden rows, which are read like the others."""
    notes = []
    for tab in reading.tabs_read:
        grid = tab.plan.table.grid
        if grid.hidden_rows:
            rows = shortened(", ".join(map(str, grid.hidden_rows[:30])), 60)
            notes.append(Message("{tab}These hidden rows were read too: {rows}.", tab=grid.prefix, rows=rows))
    return notes


def _settle_dates(nights: Sequence[NightCells], reading: Reading) -> bool:
    """Whether the day comes first. If the dates do not show it, that is a question."""
    written = [dates.split(night.date.text)[0] for night in nights]
    settled = dates.day_comes_first(written)
    if settled is not None:
        return settled
    reading.questions["dates"] = next(text for text in written if len(set(dates.readings(text))) == 2)
    return reading.choices.day_first is not False


def _ask_about_numbers(reading: Reading) -> None:
    for tab in reading.tabs_read:
        if not tab.gathered or not any(night.ranking == "numbers" for night in tab.gathered.nights):
            continue
        reading.has_unlabelled_numbers = True
        found = numbers.reason_to_ask(tab)
        if found:
            night, reading.why_numbers_are_asked = found
            reading.questions["numbers"] = ", ".join(
                each.rank.text for each in night.results[:EXAMPLE_NUMBERS]
            )
            return


def _highest_wins(night: NightCells, choices: Choices) -> bool:
    if choices.points is not None and (night.ranking == "numbers" or choices.overrule_headings):
        return choices.points
    return night.ranking in ("points", "profit")


def _zero_is_absent(night: NightCells, highest_wins: bool) -> bool:
    """There is no place 0, and a grid of points has 0 for those who stayed away. Among losses, it is even."""
    if not highest_wins:
        return True
    has_losses = any((values.number(result.rank.text) or 0) < 0 for result in night.results)
    return night.ranking == "numbers" and not has_losses
