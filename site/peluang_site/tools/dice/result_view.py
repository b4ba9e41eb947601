"""A roll on the table, what it came to, how lucky that was, and the history."""

from collections.abc import Sequence

from peluang.dice.distribution import Odds
from peluang.dice.rolling import Roll
from peluang.dice.taps import Notation
from peluang.dice.tree import Expression, Group, is_test, unlabelled
from peluang_site.tools.dice import read, table_view
from peluang_site.tools.dice.model import ClearHistory, Dice, Result
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, listed, number, short
from peluang_site.views.markup import Node, facts, h
from peluang_site.views.odds import in_ways, precise_percent
from peluang_site.widgets.dice_faces import view as dice_faces

LONGEST_HISTORY_LINE = 120
RECENT_ROLLS = 6


def parts(model: Dice) -> list[Node]:
    """While the dice tumble, nothing else gives their result away."""
    notation = model.plan.notation if model.plan else None
    result = None if model.tumbling else model.landed
    return [
        _table(notation, model.tumbling or model.landed),
        _result(result, read.target_if_valid(model.settled)),
        _luck(notation, read.odds_if_known(notation.expression, model.counted) if notation else None, result),
        _recent(model.history[1 if model.tumbling or model.landed else 0 :][:RECENT_ROLLS]),
        _clear_button(bool(model.history_on_show)),
        _history(model.history_on_show),
    ]


def spoken(result: Result, target: int | None) -> str:
    """What a screen reader says when the dice land."""
    nodes = _verdict(result.notation.expression, result.rolls, target)
    if len(result.rolls) > 1:
        nodes = _chips(result) + nodes
    return " ".join(str(node.children[0]) for node in nodes)


@remembered
def _table(notation: Notation | None, result: Result | None) -> Node:
    dice = []
    if result and result.only_roll:
        dice = table_view.rolled(result.notation.expression, result.only_roll)
    elif result:
        dice = _chips(result)
    elif notation:
        dice = table_view.at_rest(notation.expression)
    return h("div.dice-table", dice, id="dice", tabindex=0, role="group", aria_label=_("Dice"))


def _chips(result: Result) -> list[Node]:
    """The total of each of several rolls."""
    chips = []
    for roll in result.rolls:
        text = number(roll.total)
        if is_test(result.notation.expression):
            text = "✓" if roll.total else "✗"
            if roll.compared:
                text = f"{short(roll.compared[0])} {text}"
        chips.append(h("span.chip", text))
    return chips


@remembered
def _result(result: Result | None, target: int | None) -> Node:
    said = _verdict(result.notation.expression, result.rolls, target) if result else None
    return h("p.verdict", h("span.name", result.name) if result and result.name else None, said, id="result")


@remembered
def _recent(results: Sequence[Result]) -> Node:
    """The totals of the rolls before this one, newest first."""
    totals = [h("span", " ".join(filter(None, [each.name, _totals(each)]))) for each in results]
    return h("p", [_("Before:"), *totals] if totals else None, id="earlier-rolls")


def _totals(result: Result) -> str:
    return listed(_total_text(result.notation.expression, roll.total) for roll in result.rolls)


def as_text(result: Result, target: int | None) -> str:
    """A result for a chat."""
    heading = " · ".join(filter(None, [result.name, result.notation.text]))
    return f"🎲 {heading}\n{_faces(result)}\n{spoken(result, target)}"


def _total_text(expression: Expression, total: int) -> str:
    """A total as it is said: a number, or a word for a test."""
    if is_test(expression):
        return _("Success") if total else _("Failure")
    return number(total)


def _test_verdict(expression: Expression, roll: Roll) -> list[Node]:
    nodes = [h("strong", _total_text(expression, roll.total))]
    if roll.compared:
        total, target = roll.compared
        nodes.append(h("span", _("{total} against {target}", total=total, target=target)))
    return nodes


def _against_target(rolls: Sequence[Roll], target: int) -> list[Node]:
    reached = sum(1 for roll in rolls if roll.total >= target)
    if len(rolls) > 1:
        return [
            h("span", _("{value} or more", value=target)),
            h("strong", f"{number(reached)} / {number(len(rolls))}"),
        ]
    against = _("{total} against {target}", total=rolls[0].total, target=target)
    return [h("strong", _("Success") if reached else _("Failure")), h("span", against)]


def _verdict(expression: Expression, rolls: Sequence[Roll], target: int | None) -> list[Node]:
    """The line under the dice."""
    if target is not None and not is_test(expression):
        return _against_target(rolls, target)
    total = sum(roll.total for roll in rolls)
    if len(rolls) > 1 and is_test(expression):
        return [h("span", _("Successes")), h("strong", f"{number(total)} / {number(len(rolls))}")]
    if len(rolls) > 1:
        return [h("span", _("Sum of {count} rolls", count=len(rolls))), h("strong", number(total))]
    if is_test(expression):
        return _test_verdict(expression, rolls[0])
    whole = unlabelled(expression)
    counts_successes = isinstance(whole, Group) and whole.scoring.success is not None
    return [h("span", _("Successes") if counts_successes else _("Total")), h("strong", number(total))]


@remembered
def _luck(notation: Notation | None, odds: Odds | None, result: Result | None) -> Node:
    chances = None
    if odds and notation and is_test(notation.expression):
        chances = _chance_of_success(odds)
    elif odds and result and result.only_roll:
        chances = _chances_around(odds, result.only_roll.total)
    return h("div.card", chances, id="luck")


def _chances_around(odds: Odds, total: int) -> Node:
    """The chances of at most, exactly and at least a total."""
    return facts(
        (_("{value} or less", value=total), in_ways(odds, odds.at_most(total))),
        (f"{_('Exactly')} {number(total)}", in_ways(odds, odds[total])),
        (_("{value} or more", value=total), in_ways(odds, odds.at_least(total))),
    )


def _chance_of_success(odds: Odds) -> Node:
    """The chances that a test succeeds and fails."""
    success = odds.at_least(1)
    return facts(
        (_("Chance of success"), precise_percent(success)),
        (_("Chance of failure"), precise_percent(1 - success)),
    )


@remembered
def _clear_button(has_history: bool) -> Node:
    return button(_("Clear the history"), "small", has_history, id="clear", sends=ClearHistory())


@remembered
def _history(results: Sequence[Result]) -> Node:
    return h("ol", map(_history_line, results), id="history", tabindex=0, aria_label=_("History"))


def _faces(result: Result) -> str:
    faces = " · ".join(map(dice_faces.as_text, result.rolls))
    return faces[:LONGEST_HISTORY_LINE] + "…" if len(faces) > LONGEST_HISTORY_LINE else faces


def _history_line(result: Result) -> Node:
    """What a press came to, and the dice."""
    name = h("span", result.name) if result.name not in result.notation.text else None
    dice = h("span.quiet", h("code", result.notation.text), " ", _faces(result))
    return h("li", h("strong", _totals(result)), name, dice)
