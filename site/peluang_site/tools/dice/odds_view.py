"""The odds card: the chart of the roll, its target, and the rolls that it is compared with."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from peluang.dice.distribution import Odds
from peluang.dice.taps import Notation
from peluang.dice.tree import Comparison, Expression, is_test, is_whole, unlabelled
from peluang.errors import Message
from peluang_site.tools.dice import grid_view, read
from peluang_site.tools.dice.meaning_view import meaning
from peluang_site.tools.dice.model import Dice
from peluang_site.tools.dice.read import COMPARED, Counted
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.faults import Fault, FieldError, with_fault
from peluang_site.views.fields import Fields
from peluang_site.views.language import _, number, say, short
from peluang_site.views.markup import Child, Node, facts, h, table
from peluang_site.views.odds import in_ways, odds_chart, odds_table, precise_percent


class Charted(NamedTuple):
    """The odds of each roll by its text, with the main roll first. `notice` says why there are none.

    A fault in a compared roll leaves the others on the chart.
    """

    named: Mapping[str, Odds] = {}
    faults: tuple[Fault, ...] = ()
    notice: Message | None = None
    shows_tested_total: bool = False


def parts(model: Dice) -> list[Node]:
    """The parts of the card."""
    compared = read.only(model.settled, *COMPARED, "dialect")
    charted = _charted(_rolls(model.plan.notation if model.plan else None, compared), model.counted)
    aimed = model.settled.text("aimed")
    target = int(aimed) if aimed else read.target_if_valid(model.settled)
    at_least = model.settled.text("chart") == "at-least"
    typed = read.only(model.typed, *COMPARED, "chart", "comparing")
    return [
        _progress(model.counting.percent if model.counting else None),
        _overview(charted, _marked_total(model, charted), target, at_least),
        _aim(model.typed.text("target"), read.only(model.settled, "target"), target, charted.named),
        grid_view.part(model),
        _comparing(typed, compared, charted.faults),
        _table(charted.named, model.settled.is_on("table")),
    ]


def wanted(model: Dice) -> list[Expression]:
    """The rolls whose odds the page shows."""
    if model.plan is None:
        return []
    rolls = _rolls(model.plan.notation, read.only(model.settled, *COMPARED, "dialect"))
    return [*(roll.expression for roll in rolls.by_field.values()), model.plan.notation.expression]


class _Rolls(NamedTuple):
    """The rolls to chart, with the main one first."""

    by_field: Mapping[str, Notation]
    faults: tuple[Fault, ...]
    shows_tested_total: bool = False


@remembered
def _rolls(notation: Notation | None, fields: Fields) -> _Rolls:
    compared = {}
    faults = []
    for field in COMPARED:
        if fields.text(field).strip():
            try:
                compared[field] = read.notation(fields, field)
            except FieldError as refusal:
                faults.append(refusal.fault)
    if notation is None:
        return _Rolls({}, tuple(faults))

    # Tests are compared by their chances. Otherwise the totals that are tested say more than 0 and 1.
    rolls = {"notation": notation} | compared
    if not compared or not all(is_test(roll.expression) for roll in rolls.values()):
        rolls = {field: _tested_total(roll) for field, roll in rolls.items()}
    return _Rolls(rolls, tuple(faults), rolls["notation"] is not notation)


@remembered
def _charted(rolls: _Rolls, counted: Counted) -> Charted:
    named = {}
    faults = list(rolls.faults)
    for field, roll in rolls.by_field.items():
        odds = read.odds(roll.expression, counted)
        if isinstance(odds, Odds):
            named[roll.text] = odds
        elif field == "notation":
            return Charted({}, rolls.faults, odds.message if odds else None)
        elif odds:
            faults.append(Fault(field, odds))
    return Charted(named, tuple(faults), shows_tested_total=rolls.shows_tested_total)


@remembered
def _progress(percent: int | None) -> Node:
    label = _("Counting the odds…")
    bar = h("progress", max=100, value=percent or 0, aria_label=label)
    return h("div.stack", h("p.hint", label), bar, id="counting-odds", hidden=percent is None)


def _tested_total(roll: Notation) -> Notation:
    """The total that a test tests, or the roll itself if it is no test."""
    whole = unlabelled(roll.expression)
    if isinstance(whole, Comparison) and is_whole(whole.left):
        return Notation(roll.text[: whole.left_end], whole.left)
    return roll


def _marked_total(model: Dice, charted: Charted) -> int | None:
    """Where the last roll to land is on the chart."""
    roll = model.landed.only_roll if model.landed else None
    if roll is None:
        return None
    if charted.shows_tested_total and roll.compared:
        return int(roll.compared[0])
    return roll.total


@remembered
def _overview(charted: Charted, marked: int | None, target: int | None, at_least: bool) -> Node:
    content = []
    if charted.notice:
        content = [h("p.notice", say(charted.notice))]
    elif charted.named:
        chart = odds_chart(charted.named, marked, target=target, at_least=at_least)
        content = [chart, *_figures(charted.named)]
    return h("div.stack", content, id="odds")


@remembered
def _figures(named: Mapping[str, Odds]) -> list[Node]:
    """The statistics of one roll, or of several with how they compare."""
    head = [_("Mean"), _("Spread (σ)"), _("Range")]
    if len(named) == 1:
        (odds,) = named.values()
        return [facts(*zip(head, _statistics(odds), strict=True))]
    rows = [[name, *_statistics(odds)] for name, odds in named.items()]
    return [table(_("Compare"), [_("Dice notation"), *head], rows), *_head_to_head(named)]


def _statistics(odds: Odds) -> list[str]:
    return [
        short(odds.mean(), 3),
        short(odds.deviation()),
        f"{number(min(odds.weights))}…{number(max(odds.weights))}",
    ]


def _head_to_head(named: Mapping[str, Odds]) -> list[Node]:
    """How often the first roll is higher than each other one, in words."""
    first, *others = named
    lines = []
    for other in others:
        wins = named[first].beats(named[other])
        losses = named[other].beats(named[first])
        text = _(
            "Rolled together, {a} is higher {wins} of the time and {b} {losses}. They tie {ties}.",
            a=first,
            b=other,
            wins=precise_percent(wins),
            losses=precise_percent(losses),
            ties=precise_percent(1 - wins - losses),
        )
        lines.append(h("p.hint", text))
    return lines


@remembered
def _aim(typed: str, settled: Fields, target: int | None, named: Mapping[str, Odds]) -> Node:
    field = controls.text_field("target", _("Target"), typed, "target-error", inputmode="numeric")
    chances = _chance_of_target(named, target) if named else None
    aim = h("div", field, h("div", chances, id="reached", aria_live="polite"), id="aim")
    content = [aim, controls.error_line("target-error")]
    return h("div", with_fault(content, read.fault_in(read.target, settled)), id="aiming")


def _chance_of_target(named: Mapping[str, Odds], target: int | None) -> Child:
    """Each roll's chance of reaching the target."""
    if target is None:
        return h("p.hint", _("Tap a bar to see its chance. With a target, each roll succeeds or fails."))
    label = _("{value} or more", value=target)
    if len(named) == 1:
        return [facts((label, in_ways(odds, odds.at_least(target)))) for odds in named.values()]
    rows = [
        h("div", h("dt", name), h("dd", precise_percent(odds.at_least(target))))
        for name, odds in named.items()
    ]
    return [h("p.label", label), h("dl.pairs", rows)]


@remembered
def _comparing(typed: Fields, settled: Fields, faults: tuple[Fault, ...]) -> Node:
    """A further field appears as the one before it is filled."""
    rows = []
    earlier_is_filled = True
    for field in COMPARED:
        is_filled = bool(typed.text(field))
        rows.append(_compared_row(field, typed.text(field), settled, earlier_is_filled or is_filled))
        earlier_is_filled = is_filled
    for fault in faults:
        rows = with_fault(rows, fault)
    choices = {"exactly": _("Exactly"), "at-least": _("At least")}
    chart = controls.segments("chart", _("The chart shows"), choices, typed.text("chart"))
    return controls.fold("comparing", _("Compare"), typed.is_on("comparing"), rows, chart, kind="options")


def _compared_row(field: str, typed: str, settled: Fields, is_shown: bool) -> Node:
    if field == COMPARED[0]:
        box = controls.code_field(field, _("Compare with"), typed, placeholder="d12")
    else:
        box = controls.code_field(field, _("And with"), typed)
    words = None
    with suppress(FieldError):
        words = meaning(settled, field)
    return h("div", box, h("div.hint", words, id=f"{field}-words"), id=f"{field}-row", hidden=not is_shown)


@remembered
def _table(named: Mapping[str, Odds], is_open: bool) -> Node:
    content = odds_table(named) if named and is_open else None
    return controls.fold("table", _("As a table"), is_open, h("div", content, id="odds-table"))
