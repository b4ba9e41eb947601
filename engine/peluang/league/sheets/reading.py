"""Runs the stages, and keeps all that was assumed, left out, is wrong or has to be asked."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import Message
from peluang.league import editing, model
from peluang.league.importing import OwnScoring
from peluang.league.model import Night
from peluang.league.sheets import checks, comparing, dates, numbers, roles, values
from peluang.league.sheets import tabs as tab_roles
from peluang.league.sheets.checks import Doubt
from peluang.league.sheets.gathered import NightCells
from peluang.league.sheets.planning import Plan, TabChoices
from peluang.league.sheets.results import NightReader
from peluang.league.sheets.tabs import Tab
from peluang.slicing.work import Work, each
from peluang.tables.grid import Grid, letter
from peluang.text import shortened

MAX_PROBLEMS = 50
MAX_LEFT_OUT = 200
EXAMPLE_NUMBERS = 6


class Choices(NamedTuple):
    """What the organiser has settled. `roles` holds for every tab, and `tabs` are by name.

    `points` says what unlabelled numbers are. With `overrule_headings`, it says so of labelled ones too.
    If the lowest wins and they `are_strokes`, they rank the players but are no places.
    `accepted` has the keys of doubts that the organiser has looked at.
    """

    roles: Mapping[int, str] = {}
    day_first: bool | None = None
    points: bool | None = None
    overrule_headings: bool = False
    tabs: Mapping[str, TabChoices] = {}
    are_strokes: bool = False
    zero_is_played: bool | None = None
    keeps_points: bool | None = None
    accepted: frozenset[str] = frozenset()

    def for_tab(self, name: str) -> TabChoices:
        """The choices that hold for this tab."""
        own = self.tabs.get(name, TabChoices())
        return own._replace(roles={**self.roles, **own.roles})

    def settled(self, names: Sequence[str], plan: Plan) -> "Choices":
        """The choices, with these tabs read by this plan's heading row and shape."""
        tabs = dict(self.tabs)
        for name in names:
            tabs[name] = tabs.get(name, TabChoices())._replace(
                heading_row=plan.table.headings.number, shape=plan.shape
            )
        return self._replace(tabs=tabs)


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
        self.doubts: list[Doubt] = []
        self.questions: dict[str, str] = {}
        self.why_numbers_are_asked: Message | None = None
        self.example_numbers = ""
        self.has_unlabelled_numbers = False
        self.highest_wins = False
        # Whether a 0 counts as a night played, where some result is 0.
        self.zero_is_played: bool | None = None
        # The sheet's own way of scoring, if it gives points for each result.
        self.own_scoring: OwnScoring | None = None

    @property
    def unanswered(self) -> list[str]:
        """The questions that are still open."""
        answers = {"dates": self.choices.day_first, "numbers": self.choices.points}
        asked = [question for question in self.questions if answers[question] is None]
        return ["shape", *asked] if self.tab_with_rivals else asked

    @property
    def numbers_are_open(self) -> bool:
        """Whether nothing shows what the numbers are. The page asks even where they are likely places."""
        return bool(self.example_numbers) and self.choices.points is None

    @property
    def tab_with_rivals(self) -> Tab | None:
        """The first tab that can be read in several ways."""
        return next((tab for tab in self.tabs_read if tab.rivals), None)

    def alike(self, tab: Tab) -> list[str]:
        """The names of the tabs that have this one's row of headings, and so are read in the same way."""
        row = tab.plan.table.headings
        return [other.name for other in self.tabs if other.name == tab.name or row in other.grid.lines[:30]]

    @property
    def open_doubts(self) -> list[Doubt]:
        """The doubts that have not been accepted."""
        return [doubt for doubt in self.doubts if doubt.key not in self.choices.accepted]

    @property
    def tabs_read(self) -> list[Tab]:
        """The tabs that are not left out."""
        return [tab for tab in self.tabs if not tab.left_out_because]


def read(grids: Sequence[Grid], choices: Choices) -> Work[Reading]:
    """The reading of a sheet's tabs."""
    return (yield from read_tabs((yield from _tabs(grids, choices)), choices))


def read_tabs(tabs: list[Tab], choices: Choices) -> Work[Reading]:
    """The reading of tabs that have their plans. Only answers that change no plan may differ in `choices`."""
    reading = Reading(choices)
    reading.tabs = tabs
    for tab in tabs:
        _note_left_out(tab, reading)
    all_nights = [night for tab in reading.tabs_read for night in tab.nights]
    model.check_size(sum(len(night.results) for night in all_nights))
    day_first = _settle_dates(all_nights, reading)
    highest_wins = {}
    found: list[Night] = []
    for tab in reading.tabs_read:
        yield
        highest_wins[tab.name] = yield from _read_nights(tab, reading, day_first, found)
    reading.highest_wins = any(highest_wins.values())
    reading.own_scoring = _own_scoring(reading.tabs_read, found)
    keeps_points = choices.keeps_points or all(tab.plan.shape == "export" for tab in reading.tabs_read)
    reading.nights = found if keeps_points else (yield from each(editing.by_formula, found))
    if not found and not reading.problems:
        reading.problems.append(Message("No results were found in this sheet."))
    if not reading.problems and not {"shape", "numbers"}.intersection(reading.unanswered):
        reading.doubts = yield from checks.doubts(tabs, found, highest_wins)
    return reading


def _read_nights(tab: Tab, reading: Reading, day_first: bool, found: list[Night]) -> Work[bool]:
    """Add a tab's nights to those `found`, and say whether the highest number wins in it."""
    if not tab.gathered:
        return False
    choices = reading.choices
    are_points = _settle_numbers(tab, reading)
    zero_is_played = choices.zero_is_played
    if zero_is_played is None:
        zero_is_played = tab.gathered.leaves_absence_blank
    reader = NightReader(tab.grid, day_first, reading.problems, reading.left_out)
    highest_wins = False
    for cells in tab.nights:
        if len(reading.problems) > MAX_PROBLEMS:
            break
        is_unlabelled = cells.ranking == "numbers"
        highest_wins = are_points if is_unlabelled else cells.ranking in ("points", "profit")
        if choices.overrule_headings and choices.points is not None:
            highest_wins = choices.points
        amounts = [values.number(result.rank.text) for result in cells.results] if is_unlabelled else []
        has_zeros = 0 in amounts and all((amount or 0) >= 0 for amount in amounts)  # Among losses, 0 is even.
        if has_zeros and highest_wins:
            reading.zero_is_played = zero_is_played
        if is_unlabelled and choices.are_strokes and not highest_wins:
            cells = cells._replace(ranking="time")
        night = yield from reader.read(cells, highest_wins, has_zeros and not zero_is_played)
        if night.results:
            found.append(night)
    return highest_wins


def _own_scoring(tabs: Sequence[Tab], nights: Sequence[Night]) -> OwnScoring | None:
    if not nights or not all(map(editing.has_own_points, nights)) or tabs[0].plan.shape == "export":
        return None
    best = 0
    bonuses: Counter[str] = Counter()
    labels = []
    for tab in tabs:
        if tab.account:
            summed = tab.account.having("sum")
            best = max([best, *(block.best for block in summed)])
            if tab.account.bonuses and (not summed or any(block.bonuses for block in summed)):
                bonuses.update(tab.account.bonuses)
                labels += [
                    tab.plan.table.headings.text(at) for at in roles.having(tab.plan.columns, roles.BONUS)
                ]
    return OwnScoring(
        best, dict(bonuses), shortened(" + ".join(dict.fromkeys(labels)), 60) or ("+" if bonuses else "")
    )


def _tabs(grids: Sequence[Grid], choices: Choices) -> Work[list[Tab]]:
    tabs = []
    for grid in grids:
        if grid.lines:
            tabs.append((yield from comparing.best(grid, choices.for_tab(grid.name))))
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
    reasons = {"sum": roles.A_TOTAL, "total": roles.A_TOTAL, "rank": roles.A_RANK}
    blocks = tab.account.having("sum", "total", "rank") if tab.account else []
    explained = {block.column: reasons[block.kind] for block in blocks}
    cut_off = [(line, roles.BELOW_THE_RESULTS) for line in tab.plan.cut_off]
    for at in roles.having(tab.plan.columns, roles.LEFT_OUT)[:MAX_LEFT_OUT]:
        if table.sample(at):
            note = Message(
                "{tab}Column {column} ({text}): {reason}",
                tab=grid.prefix,
                column=letter(at),
                text=shortened(table.headings.text(at) or table.sample(at)[0], 30),
                reason=explained.get(at, tab.plan.columns[at].reason),
            )
            reading.left_out.append(note)
    for line, reason in (tab.gathered.left_out + cut_off)[:MAX_LEFT_OUT]:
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


def _settle_numbers(tab: Tab, reading: Reading) -> bool:
    """Whether the highest of a tab's unlabelled numbers wins. That is asked, unless the sheet shows it."""
    if not any(night.ranking == "numbers" for night in tab.nights):
        return False
    reading.has_unlabelled_numbers = True
    shown = numbers.highest_wins(tab)
    if isinstance(shown, numbers.Open) and "numbers" not in reading.questions:
        reading.why_numbers_are_asked = shown.why
        reading.example_numbers = ", ".join(each.rank.text for each in shown.night.results[:EXAMPLE_NUMBERS])
        if not shown.are_likely_places:
            reading.questions["numbers"] = reading.example_numbers
    return shown is True if reading.choices.points is None else reading.choices.points
