"""Refuses, before any roll, what could divide by zero or grow absurdly large."""

from peluang.dice import counting
from peluang.dice.distribution import Budget
from peluang.dice.tree import OPERATORS, Expression, Group, Negation, Operation
from peluang.errors import InputError, Span

MAX_TOTAL = 10**18
_DIVISOR_STEPS = 100_000  # For counting the totals of all the divisors in one expression.


def check(expression: Expression, span: Span) -> None:
    """Raises an `InputError` if a divisor could be 0, or if any part could pass `MAX_TOTAL`."""
    _limits(expression, Budget(_DIVISOR_STEPS), span)


def _limits(part: Expression, budget: Budget, span: Span) -> tuple[int, int]:
    """A lowest and a highest total. No total lies outside these, though they need not be reached."""
    if isinstance(part, int):
        low, high = part, part
    elif isinstance(part, Group):
        low, high = _group_limits(part)
    elif isinstance(part, Negation):
        operand_low, operand_high = _limits(part.operand, budget, span)
        low, high = -operand_high, -operand_low
    else:
        left = _limits(part.left, budget, span)
        right = _limits(part.right, budget, span)
        low, high = _operation_limits(part, left, right, budget)
    if low < -MAX_TOTAL or high > MAX_TOTAL:
        raise InputError("The total could pass {limit}.", limit=MAX_TOTAL, span=span)
    return low, high


def _group_limits(group: Group) -> tuple[int, int]:
    most_throws = group.kept * (group.depth + 1)
    if group.success:
        return 0, most_throws
    return group.kept * group.faces[0], most_throws * group.faces[-1]


def _operation_limits(
    operation: Operation, left: tuple[int, int], right: tuple[int, int], budget: Budget
) -> tuple[int, int]:
    right_low, right_high = right
    right_extremes = {right_low, right_high}
    if operation.symbol == "/" and right_low <= 0 <= right_high:
        if _can_be_zero(operation.right, budget):
            raise InputError("This divisor could be 0.", span=operation.right_span)
        # The divisors nearest to 0 give the largest quotients.
        right_extremes = {right_low, -1, 1, right_high} - {0}
    apply = OPERATORS[operation.symbol]
    results = [apply(a, b) for a in left for b in right_extremes]
    return min(results), max(results)


def _can_be_zero(divisor: Expression, budget: Budget) -> bool:
    """Whether 0 is one of the totals. If there are too many to count, it is taken to be.

    The limits alone cannot tell: `2*d6-7` goes from −5 to 5, but is never 0.
    """
    try:
        return 0 in counting.weights(divisor, budget)
    except InputError:
        return True
