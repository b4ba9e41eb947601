"""What lies on the table: the dice, with the signs, numbers and labels between them."""

from collections.abc import Iterator
from typing import NamedTuple

from peluang.dice.rolling import Roll
from peluang.dice.tree import (
    Comparison,
    Expression,
    Group,
    Labelled,
    Negation,
    Operation,
    RolledCount,
    Rounded,
    Selection,
    groups,
)
from peluang_site.views.language import MINUS, number
from peluang_site.views.markup import Node, h
from peluang_site.widgets.dice_faces import view as dice_faces

SIGNS = {"-": MINUS, "*": "×", "/": "÷", ">=": "≥", "<=": "≤", "!=": "≠"}


class _Label(NamedTuple):
    text: str


def _pieces(expression: Expression) -> Iterator[str | _Label | Group]:
    """The expression from left to right, in the order that its groups are rolled."""
    match expression:
        case int():
            yield number(expression)
        case Group():
            yield expression
        case RolledCount():
            yield from _bracketed(expression.amount)
            yield "→"
            yield expression.group
        case Labelled():
            yield from _bracketed(expression.operand)
            yield _Label(expression.label)
        case Negation():
            yield MINUS
            yield from _bracketed(expression.operand)
        case Rounded():
            yield from _pieces(expression.operand) if expression.rounding == "trunc" else _called(expression)
        case Selection():
            for at, item in enumerate(expression.items):
                yield "|" if at else "{"
                yield from _pieces(item)
            yield "}"
        case Operation() | Comparison():
            yield from _side(expression.left, expression, is_left=True)
            yield SIGNS.get(expression.symbol, expression.symbol)
            yield from _side(expression.right, expression, is_left=False)


def _called(rounded: Rounded) -> Iterator[str | _Label | Group]:
    yield f"{rounded.rounding}("
    yield from _pieces(rounded.operand)
    yield ")"


def _bracketed(operand: Expression) -> Iterator[str | _Label | Group]:
    if isinstance(operand, Operation | Comparison):
        yield "("
        yield from _pieces(operand)
        yield ")"
    else:
        yield from _pieces(operand)


def _side(side: Expression, whole: Operation | Comparison, is_left: bool) -> Iterator[str | _Label | Group]:
    """One side of a sign, in brackets unless it is worked out first anyway."""
    if not isinstance(side, Operation):
        return _bracketed(side)
    is_product = side.symbol not in "+-"
    in_a_sum = whole.symbol in ("+", "-")
    if isinstance(whole, Comparison) or (in_a_sum and (is_left or is_product)):
        return _pieces(side)
    return _bracketed(side)


def _laid_out(expression: Expression, dice_of_each_group: list[list[Node]]) -> list[Node]:
    nodes = []
    remaining = iter(dice_of_each_group)
    signs: list[str] = []
    for piece in _pieces(expression):
        if isinstance(piece, str):
            signs.append(piece)
            continue
        if signs:
            nodes.append(h("span.signs", " ".join(signs)))
            signs = []
        if isinstance(piece, Group):
            nodes += next(remaining)
        else:
            nodes.append(h("span.tag", piece.text))
    if signs:
        nodes.append(h("span.signs", " ".join(signs)))
    return nodes


def at_rest(expression: Expression) -> list[Node]:
    """The dice before a roll. They show no value, so that they cannot be taken for one."""
    found = list(groups(expression))
    is_crowded = sum(group.dice for group in found) > dice_faces.MAX_DRAWN
    dice = []
    for group in found:
        if is_crowded:
            dice.append([h("span.signs", f"{number(group.dice)} ×"), dice_faces.face(group, None)])
        else:
            dice.append([dice_faces.face(group, None)] * group.dice)
    return _laid_out(expression, dice)


def rolled(expression: Expression, roll: Roll) -> list[Node]:
    """A roll's dice as pictures, or as text when there are too many to show."""
    is_crowded = dice_faces.count_faces(roll) > dice_faces.MAX_DRAWN
    dice = []
    for group, fallen in roll.groups:
        if is_crowded:
            dice.append([h("p", dice_faces.dice_as_text(group, fallen))])
        else:
            dice.append(dice_faces.dice_as_faces(group, fallen))
    return _laid_out(expression, dice)
