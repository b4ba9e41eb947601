"""Refuses, before any roll, what could divide by zero or grow absurdly large."""

from peluang.dice import counting
from peluang.dice.distribution import Budget
from peluang.dice.tree import OPERATORS, Expression, Group, Negation
from peluang.errors import InputError, Span

MAX_TOTAL = 10**18
_DIVISOR_STEPS = 100_000


def check(expression: Expression, span: Span) -> None:
    budget = Budget(_DIVISOR_STEPS)

    def limits(part: Expression) -> tuple[int, int]:
        """No total lies outside these, though they need not be reached."""
        if isinstance(part, int):
            ends = [part]
        elif isinstance(part, Group):
            ends = [part.kept * end for end in _die_limits(part)]
        elif isinstance(part, Negation):
            ends = [-end for end in limits(part.operand)]
        else:
            lefts, (low, high) = limits(part.left), limits(part.right)
            rights = {low, high}
            if part.symbol == "/" and low <= 0 <= high:
                if _can_be_zero(part.right, budget):
                    raise InputError("This divisor could be 0.", span=part.right_span)
                rights = {low, -1, 1, high} - {0}
            ends = [OPERATORS[part.symbol](left, right) for left in lefts for right in rights]
        if max(map(abs, ends)) > MAX_TOTAL:
            raise InputError("The total could pass {limit}.", limit=MAX_TOTAL, span=span)
        return min(ends), max(ends)

    limits(expression)


def _die_limits(group: Group) -> tuple[int, int]:
    throws = group.depth + 1
    return (0, throws) if group.success else (group.faces[0], group.faces[-1] * throws)


def _can_be_zero(divisor: Expression, budget: Budget) -> bool:
    """`2*d6-7` passes 0 by. A divisor too large to count is assumed not to."""
    try:
        return 0 in counting.weights(divisor, budget)
    except InputError:
        return True
