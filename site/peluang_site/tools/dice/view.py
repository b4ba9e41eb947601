"""A dice expression in words, and its odds."""

from collections.abc import Mapping

from peluang import dice
from peluang.dice.distribution import Odds
from peluang.dice.notation import FUDGE, parse
from peluang.dice.tree import Condition, Expression, Group, Keep, Negation, Operation, groups
from peluang_site.views.language import _, listed, ngettext, number, short
from peluang_site.views.markup import Node, facts, h
from peluang_site.views.odds import odds_chart, precise_percent
from peluang_site.widgets.dice_faces import view as dice_faces

DEFAULT = "2d6"
SIDES = (4, 6, 8, 10, 12, 20, 100)


def side_choices() -> list[tuple[int, str]]:
    """The dice that can be tapped, each as its number of sides and its label."""
    return [(sides, f"d{sides}") for sides in SIDES]


def _condition_in_words(condition: Condition) -> str:
    value = condition.target
    by_symbol = {
        "=": number(value),
        "<": _("under {value}", value=value),
        ">": _("over {value}", value=value),
        "<=": _("{value} or less", value=value),
        ">=": _("{value} or more", value=value),
    }
    return by_symbol[condition.symbol]


def _keep_in_words(keep: Keep) -> str:
    if keep.keeping and keep.highest:
        return _("keep the highest {count}", count=keep.amount)
    if keep.keeping:
        return _("keep the lowest {count}", count=keep.amount)
    if keep.highest:
        return _("drop the highest {count}", count=keep.amount)
    return _("drop the lowest {count}", count=keep.amount)


def _dice_in_words(group: Group) -> str:
    if group.faces == FUDGE:
        return ngettext("{count} Fudge die (−1, 0, +1)", "{count} Fudge dice (−1, 0, +1)", group.dice)
    sides = len(group.faces)
    return ngettext("{count} die of {sides} sides", "{count} dice of {sides} sides", group.dice, sides=sides)


def _reroll_in_words(reroll: Condition, once: bool) -> str:
    faces = _condition_in_words(reroll)
    if once:
        return _("reroll {faces} once", faces=faces)
    return _("reroll {faces} every time", faces=faces)


def _explosion_in_words(group: Group) -> str:
    if group.explode == "!":
        return _("the top face rolls an extra die (at most {depth} times)", depth=group.depth)
    return _("the top face adds another roll to that die (at most {depth} times)", depth=group.depth)


def _group_in_words(group: Group) -> str:
    parts = [_dice_in_words(group)]
    if group.reroll:
        parts.append(_reroll_in_words(group.reroll, group.once))
    if group.explode:
        parts.append(_explosion_in_words(group))
    if group.keep:
        parts.append(_keep_in_words(group.keep))
    if group.success:
        parts.append(_("count those that show {faces}", faces=_condition_in_words(group.success)))
    return listed(parts)


def _needs_brackets(operand: Expression, bare_symbols: tuple[str, ...]) -> bool:
    """Whether an operand could be misread. Numbers, plain dice and the `bare_symbols` operations cannot."""
    if isinstance(operand, int):
        return False
    if isinstance(operand, Group):
        plain_dice = Group(operand.dice, operand.faces)
        return operand != plain_dice
    if isinstance(operand, Operation):
        return operand.symbol not in bare_symbols
    return True


def _operand_in_words(operand: Expression, bare_symbols: tuple[str, ...] = ()) -> str:
    words = in_words(operand)
    return f"({words})" if _needs_brackets(operand, bare_symbols) else words


def _operation_in_words(operation: Operation) -> str:
    # A chain such as a + b − c, or a × b × c, reads from left to right without brackets.
    is_sum = operation.symbol in ("+", "-")
    bare_symbols = ("+", "-") if is_sum else ("*",)
    left = _operand_in_words(operation.left, bare_symbols)
    right = _operand_in_words(operation.right)
    if operation.symbol == "+":
        return _("{a} plus {b}", a=left, b=right)
    if operation.symbol == "-":
        return _("{a} minus {b}", a=left, b=right)
    if operation.symbol == "*":
        return _("{a} times {b}", a=left, b=right)
    return _("{a} divided by {b}, rounded down", a=left, b=right)


def in_words(expression: Expression) -> str:
    """An expression as a phrase, such as "2 dice of 6 sides plus 3"."""
    if isinstance(expression, int):
        return number(expression)
    if isinstance(expression, Group):
        return _group_in_words(expression)
    if isinstance(expression, Negation):
        return _("the negative of {value}", value=_operand_in_words(expression.operand))
    return _operation_in_words(expression)


def at_rest(text: str) -> list[Node]:
    """The dice before a roll, with their top faces up."""
    group_of_each_die = []
    for group in groups(parse(text)):
        # Nothing has been rolled, so no die is marked as a success.
        group_of_each_die += [group._replace(success=None)] * group.dice
    return [dice_faces.face(group, group.faces[-1]) for group in group_of_each_die[: dice_faces.MAX_DRAWN]]


def luck(odds: Odds | None = None, total: int | None = None) -> Node:
    """The chances of at most, exactly and at least a total. Without odds or a total, dashes."""
    if odds is None or total is None:
        return facts((_("At most"), "–"), (_("Exactly"), "–"), (_("At least"), "–"))
    return facts(
        (f"{_('At most')} {number(total)}", precise_percent(odds.at_most(total))),
        (f"{_('Exactly')} {number(total)}", precise_percent(odds[total])),
        (f"{_('At least')} {number(total)}", precise_percent(odds.at_least(total))),
    )


def _statistics(named: Mapping[str, Odds]) -> Node:
    means = [short(odds.mean(), 3) for odds in named.values()]
    spreads = [short(odds.deviation()) for odds in named.values()]
    ranges = [f"{number(min(odds))}…{number(max(odds))}" for odds in named.values()]
    return facts(
        (_("Mean"), " / ".join(means)),
        (_("Spread (σ)"), " / ".join(spreads)),
        (_("Range"), " / ".join(ranges)),
    )


def _head_to_head(named: Mapping[str, Odds]) -> Node:
    """How often each of two rolls is the higher, in words."""
    first, second = named
    wins = named[first].beats(named[second])
    losses = named[second].beats(named[first])
    text = _(
        "Rolled together, {a} is higher {wins} of the time and {b} {losses}. They tie {ties}.",
        a=first,
        b=second,
        wins=precise_percent(wins),
        losses=precise_percent(losses),
        ties=precise_percent(1 - wins - losses),
    )
    return h("p.hint", text)


def overview(named: Mapping[str, Odds], marked: int | None = None) -> list[Node]:
    """The chart and the statistics of one roll, or of two with how they compare. `marked` is a total."""
    parts = [odds_chart(named, marked), _statistics(named)]
    if len(named) == 2:
        parts.append(_head_to_head(named))
    return parts


def first_overview() -> list[Node]:
    """The overview that the page is built with."""
    return overview({DEFAULT: dice.odds(DEFAULT)})
