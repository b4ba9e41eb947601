"""The exact odds of an expression."""

from fractions import Fraction

from peluang.dice.distribution import Budget, Odds, Weights, best_of, combined, gathered, summed
from peluang.dice.tree import OPERATORS, Expression, Group, Negation

MAX_STEPS = 1_000_000
_STEPS_A_VALUE = 10  # Paid for each face and each total, since the page goes on to show them.


def count(expression: Expression) -> Odds:
    budget = Budget(MAX_STEPS)
    found = weights(expression, budget)
    budget.spend(len(found) * _STEPS_A_VALUE)
    return Odds(found)


def weights(expression: Expression, budget: Budget) -> Weights:
    if isinstance(expression, int):
        return {expression: 1}
    if isinstance(expression, Group):
        return _group(expression, budget)
    if isinstance(expression, Negation):
        return combined({0: 1}, weights(expression.operand, budget), OPERATORS["-"], budget)
    left, right = weights(expression.left, budget), weights(expression.right, budget)
    return combined(left, right, OPERATORS[expression.symbol], budget)


def _group(group: Group, budget: Budget) -> Weights:
    die = _die(group, budget)
    if group.explode == "!":
        return summed(die, group.dice, budget)
    scored = [(group.score(value), die[value]) for value in sorted(die, reverse=group.keeps_highest)]
    if group.kept < group.dice:
        return best_of(scored, group.dice, group.kept, budget)
    return summed(gathered(scored), group.dice, budget)


def _die(group: Group, budget: Budget) -> Weights:
    """One die with the extra dice that it brings. Under `!` each of those is scored by itself."""
    depth, top, total = group.depth, group.faces[-1], group.total_weight
    budget.spend(len(group.faces) * (depth + 1) * _STEPS_A_VALUE)
    worth = group.score if group.explode == "!" else int
    throw = [(face, group.weight(face)) for face in group.faces]
    pairs = []
    for extra in range(depth + 1):
        reached = group.weight(top) ** extra * total ** (depth - extra)
        last = throw if extra == depth else throw[:-1]
        pairs += [(extra * worth(top) + worth(face), reached * weight) for face, weight in last]
    return gathered(pairs)


def at_least_once(sides: int, rolls: int) -> Fraction:
    """That a given face shows in `rolls` rolls: one less the chance that it never does."""
    return 1 - Fraction(sides - 1, sides) ** rolls
