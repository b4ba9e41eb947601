"""The exact odds of an expression."""

from fractions import Fraction

from peluang.dice.distribution import Budget, Odds, Weights, combined, gathered
from peluang.dice.pools import best_of, summed
from peluang.dice.tree import OPERATORS, Expression, Group, Negation

MAX_STEPS = 1_000_000
_STEPS_PER_VALUE = 10  # Paid for each face and each total, since the page goes on to show them.


def count(expression: Expression) -> Odds:
    """The chance of each total, or an `InputError` if counting would take more than `MAX_STEPS`."""
    budget = Budget(MAX_STEPS)
    found = weights(expression, budget)
    budget.spend(len(found) * _STEPS_PER_VALUE)
    return Odds(found)


def weights(expression: Expression, budget: Budget) -> Weights:
    """The weight of each total. The work is paid for out of `budget`."""
    if isinstance(expression, int):
        return {expression: 1}
    if isinstance(expression, Group):
        return _group_weights(expression, budget)
    if isinstance(expression, Negation):
        zero = {0: 1}
        return combined(zero, weights(expression.operand, budget), OPERATORS["-"], budget)
    left = weights(expression.left, budget)
    right = weights(expression.right, budget)
    return combined(left, right, OPERATORS[expression.symbol], budget)


def _group_weights(group: Group, budget: Budget) -> Weights:
    die = _die_weights(group, budget)
    if group.explode == "!":  # Its throws are scored already, and none can be dropped.
        return summed(die, group.dice, budget)
    best_first = sorted(die, reverse=group.keeps_highest)
    scored = [(group.score(value), die[value]) for value in best_first]
    if group.kept < group.dice:
        return best_of(scored, group.dice, group.kept, budget)
    return summed(gathered(scored), group.dice, budget)


def _die_weights(group: Group, budget: Budget) -> Weights:
    """The weights of one die with the extra throws that it brings. Under `!` each is scored by itself."""
    depth = group.depth
    budget.spend(len(group.faces) * (depth + 1) * _STEPS_PER_VALUE)

    # The value and weight of each face, in one throw.
    if group.explode == "!":
        throw = [(group.score(face), group.weight(face)) for face in group.faces]
    else:
        throw = [(face, group.weight(face)) for face in group.faces]
    top_value, top_weight = throw[-1]

    pairs = []
    for explosions in range(depth + 1):
        # Throws that are never made count with their whole weight, so that all share one denominator.
        ways_to_here = top_weight**explosions * group.total_weight ** (depth - explosions)
        value_so_far = explosions * top_value
        # The top face ends a die only when it may explode no more.
        endings = throw if explosions == depth else throw[:-1]
        pairs += [(value_so_far + value, ways_to_here * weight) for value, weight in endings]
    return gathered(pairs)


def at_least_once(sides: int, rolls: int) -> Fraction:
    """The chance that a given face shows in `rolls` rolls: one less the chance that it never does."""
    return 1 - Fraction(sides - 1, sides) ** rolls
