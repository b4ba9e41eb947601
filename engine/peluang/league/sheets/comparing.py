"""Tries every plan that fits a grid, and keeps the one that accounts for most of its numbers."""

from typing import NamedTuple

from peluang.errors import Message
from peluang.league.sheets import accounting, dates, headings, planning, roles, values
from peluang.league.sheets.gathered import Gathered, NightCells
from peluang.league.sheets.planning import Plan, TabChoices
from peluang.league.sheets.results import NightReader
from peluang.league.sheets.tabs import Tab
from peluang.slicing.work import Work
from peluang.tables.grid import Grid

# The plans for a longer grid are compared on this many of its lines.
_COMPARED_LINES = 200
# What counts against a plan, for each cell: one that cannot be read, one that nothing explains, and one that
# is used though neither its heading, its order nor a total shows it to be a result.
_BAD, _UNEXPLAINED, _UNSURE = 4, 2, 1


class _Trial(NamedTuple):
    tab: Tab
    cost: int
    has_bad_cells: bool


def best(grid: Grid, choices: TabChoices) -> Work[Tab]:
    """The tab as its best plan reads it, with the rivals that no evidence rules out."""
    chosen = planning.chosen_lines(grid, choices)
    sample = chosen._replace(lines=chosen.lines[:_COMPARED_LINES])
    is_long = len(sample.lines) < len(chosen.lines)
    plans = yield from planning.candidates(sample, choices._replace(last_row=0) if is_long else choices)
    plan, rivals = plans[0], []
    if len(plans) > 1:
        trials = []
        for each in plans:
            trials.append((yield from _try(each, grid)))
        winner = min(trials, key=lambda trial: trial.cost)
        plan = winner.tab.plan
        rivals = [] if choices.shape or choices.roles else _rivals(winner, trials)
        if not is_long and not choices.roles:
            return winner.tab._replace(rivals=tuple(rivals))
    if is_long:
        settled = choices._replace(heading_row=plan.table.headings.number, shape=plan.shape, last_row=0)
        plan, *_others = yield from planning.candidates(chosen, settled)
    tab = yield from _read(planning.with_choices(plan, choices), grid)
    return tab._replace(rivals=tuple(rivals))


def _read(plan: Plan, whole: Grid) -> Work[Tab]:
    if not plan.can_be_read:
        return Tab(whole, plan, None, None)
    gathered = yield from planning.SHAPES[plan.shape].gather(plan.table, plan.columns)
    holds_places = True
    for night in gathered.nights:
        holds_places = holds_places and values.forms_a_ranking([each.rank.text for each in night.results])
        yield
    plan = plan._replace(holds_places=holds_places)
    return Tab(whole, plan, gathered, (yield from accounting.account(plan, gathered)))


def _try(plan: Plan, whole: Grid) -> Work[_Trial]:
    tab = yield from _read(plan, whole)
    if not tab.gathered or not tab.account or not tab.gathered.nights:
        return _Trial(tab, _BAD * sum(len(line.cells) for line in whole.lines[:_COMPARED_LINES]), True)
    problems: list[Message] = list(tab.gathered.problems)
    reader = NightReader(whole, True, problems, [])
    for night in tab.gathered.nights:
        either_order = night._replace(date=night.date._replace(text=""))
        yield from reader.read(either_order, night.ranking in ("points", "profit"), zero_is_absent=False)
    cost = _BAD * len(problems) + _UNEXPLAINED * sum(
        block.size for block in tab.account.having("unexplained")
    )
    if not tab.plan.holds_places and not tab.account.having("sum"):
        cost += _UNSURE * sum(len(night.results) for night in tab.gathered.nights if _is_unlabelled(night))
    cut_off = {line.number for line in plan.cut_off}
    for block in tab.account.having("sum", "other"):
        if (
            block.row in cut_off
            and not headings.is_total(block.label)
            and not tab.account.having("unexplained")
        ):
            cost -= 1  # It follows from the rows above, which a player or a night would not.
    return _Trial(tab, cost, bool(problems))


def _is_unlabelled(night: NightCells) -> bool:
    return night.ranking == "numbers" and not values.says_points(night.results[0].rank.text)


def _rivals(winner: _Trial, trials: list[_Trial]) -> list[Tab]:
    """Those that read other results, cleanly, and that cost no more or are what the headings say."""
    found = [winner.tab]
    for trial in trials:
        plan = trial.tab.plan
        if (
            trial.has_bad_cells
            or plan.cut_off
            or any(_results(trial.tab) == _results(other) for other in found)
        ):
            continue
        is_as_good = trial.cost == winner.cost or (_is_by_headings(plan) and not _is_vouched_for(winner.tab))
        if is_as_good and (plan.shape, plan.table.start) != (
            winner.tab.plan.shape,
            winner.tab.plan.table.start,
        ):
            found.append(trial.tab)
    return found[1:]


def _results(tab: Tab) -> set[tuple[str, int, int]]:
    nights = tab.gathered.nights if tab.gathered else []
    return {(each.player.text, each.rank.row, each.rank.column) for night in nights for each in night.results}


def _is_by_headings(plan: Plan) -> bool:
    return bool(roles.having(plan.columns, "place", "points", "profit"))


def _is_vouched_for(tab: Tab) -> bool:
    """Whether a total of the sheet's own, or the names of its nights, show this reading to be the one."""
    assert tab.gathered and tab.account
    return bool(tab.account.having("sum")) or has_named_nights(tab.gathered) or _is_by_headings(tab.plan)


def has_named_nights(gathered: Gathered) -> bool:
    """Whether each night has a date, a number or a month."""
    return all(night.date.text or dates.is_numbered(night.title) for night in gathered.nights)
