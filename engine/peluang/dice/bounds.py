"""Refuses, before any roll, what could divide by zero or grow absurdly large."""

from peluang.dice import counting
from peluang.dice.distribution import Budget
from peluang.dice.tree import (
    EXACT_DIVISION,
    OPERATORS,
    ROUNDINGS,
    Comparison,
    Expression,
    Group,
    Labelled,
    Negation,
    Operation,
    RolledCount,
    Rounded,
    Selection,
    Value,
    operands,
)
from peluang.errors import InputError, Span
from peluang.slicing.work import finish

MAX_TOTAL = 10**18
_DIVISOR_STEPS = 100_000  # For counting the totals of all the divisors in one expression.
_COUNT_STEPS = 2_000  # For counting the totals of one computed number of dice.

Limits = tuple[Value, Value]


def check(expression: Expression, span: Span) -> None:
    """Raises an `InputError` if a divisor could be 0, or if any part could pass `MAX_TOTAL`."""
    _limits(expression, Budget(_DIVISOR_STEPS), span)


def totals(expression: Expression, span: Span) -> list[int]:
    """Every total of a small expression, such as a number of dice, from low to high."""
    _limits(expression, Budget(_COUNT_STEPS), span)
    try:
        return sorted(finish(counting.weights(expression, Budget(_COUNT_STEPS))))
    except InputError:
        raise InputError("This number of dice has too many possibilities.", span=span) from None


def _limits(part: Expression, budget: Budget, span: Span) -> Limits:
    """A lowest and a highest total. No total lies outside these, though they need not be reached."""
    inner = [_limits(operand, budget, span) for operand in operands(part)]
    low, high = _limits_from_operands(part, inner, budget)
    if low < -MAX_TOTAL or high > MAX_TOTAL:
        raise InputError("The total could pass {limit}.", limit=MAX_TOTAL, span=span)
    return low, high


def _limits_from_operands(part: Expression, inner: list[Limits], budget: Budget) -> Limits:
    match part:
        case int():
            return part, part
        case Group():
            return _group_limits(part)
        case RolledCount():
            low, high = inner[1]
            return min(0, low), max(0, high)
        case Labelled():
            return inner[0]
        case Negation():
            low, high = inner[0]
            return -high, -low
        case Rounded():
            low, high = inner[0]
            return ROUNDINGS[part.rounding](low), ROUNDINGS[part.rounding](high)
        case Comparison():
            return 0, 1
        case Selection():
            return _selection_limits(part, inner)
        case Operation():
            return _operation_limits(part, inner[0], inner[1], budget)


def _group_limits(group: Group) -> Limits:
    die = group.die
    kept = len(group.kept)
    most_throws = die.depth() + 1
    if group.scoring.success:
        return -kept * most_throws if group.scoring.failure else 0, kept * most_throws
    totals = []
    for face in (die.faces[0], die.faces[-1]):
        for throws in (1, most_throws):
            one_die = die.clamped(face * throws) if die.compounds else die.clamped(face) * throws
            totals.append(kept * one_die)
    return min(totals), max(totals)


def _selection_limits(selection: Selection, items: list[Limits]) -> Limits:
    kept = selection.kept
    if selection.scoring.success:
        return -len(kept), len(kept)
    lows = sorted(low for low, _high in items)
    highs = sorted(high for _low, high in items)
    return sum(lows[rank] for rank in kept), sum(highs[rank] for rank in kept)


def _operation_limits(operation: Operation, left: Limits, right: Limits, budget: Budget) -> Limits:
    right_values = list(right)
    if operation.symbol in ("/", EXACT_DIVISION) and right[0] <= 0 <= right[1]:
        right_values = _divisors(operation, budget)
    apply = OPERATORS[operation.symbol]
    results = [apply(a, b) for a in left for b in right_values]
    return min(results), max(results)


def _divisors(division: Operation, budget: Budget) -> list[Value]:
    """The divisors that give the largest and smallest quotients. An `InputError` if one could be 0.

    The limits alone cannot tell: `2*d6-7` goes from −5 to 5, but is never 0. If there are too many totals
    to count, 0 is taken to be one of them.
    """
    try:
        values = sorted(finish(counting.weights(division.right, budget)))
    except InputError:
        values = [0]
    if 0 in values:
        raise InputError("This divisor could be 0.", span=division.right_span)
    negative = [value for value in values if value < 0]
    positive = [value for value in values if value > 0]
    return negative[:1] + negative[-1:] + positive[:1] + positive[-1:]
