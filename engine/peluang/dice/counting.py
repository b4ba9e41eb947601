"""The exact odds of an expression."""

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from peluang.dice.die_rules import COMPARISONS, Condition, DieRules
from peluang.dice.distribution import (
    Budget,
    Odds,
    Weights,
    combined,
    gathered,
    mixed,
    too_long,
    ways_below,
    weight_bits,
)
from peluang.dice.pools import best_of, summed
from peluang.dice.tree import (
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
    is_whole,
)
from peluang.slicing.work import Work, finish

QUICK_STEPS = 200_000  # What a page does at once. Longer counts are done in slices.
MAX_STEPS = 10_000_000
MAX_TOTALS = 100_000  # More could not be charted without a stall.
_STEPS_PER_VALUE = 6  # For a pass over some faces or totals.
_STEPS_PER_FRACTION = 40
_STEPS_PER_GROUP = 700


def count(expression: Expression, steps: int = MAX_STEPS) -> Odds:
    """The chance of each total, or an `InputError` if counting would take more than `steps`."""
    return finish(counted(expression, Budget(steps)))


def counted(expression: Expression, budget: Budget) -> Work[Odds]:
    """The chance of each total, as work."""
    found = yield from weights(expression, budget)
    yield
    return as_odds(found, budget)


def as_odds(found: Weights, budget: Budget) -> Odds:
    """Turns these weights into odds, and charges `budget` for the work of showing them."""
    if len(found) > MAX_TOTALS:
        raise too_long()
    budget.spend(len(found) * _STEPS_PER_VALUE)
    return Odds(found)


def weights(expression: Expression, budget: Budget) -> Work[Weights]:
    """The weight of each total. The work is paid for out of `budget`."""
    match expression:
        case int():
            return {expression: 1}
        case Group():
            return (yield from _group_weights(expression, budget))
        case RolledCount():
            return (yield from _rolled_count_weights(expression, budget))
        case Labelled():
            return (yield from weights(expression.operand, budget))
        case Negation():
            return (yield from _operation_weights(Operation("-", 0, expression.operand, (0, 0)), budget))
        case Rounded():
            return (yield from _rounded_weights(expression, budget))
        case Comparison():
            return (yield from _comparison_weights(expression, budget))
        case Selection():
            return (yield from _selection_weights(expression, budget))
        case Operation():
            return (yield from _operation_weights(expression, budget))


def _pay_for_fractions(expression: Expression, operations: int, budget: Budget) -> None:
    if not is_whole(expression):
        budget.spend(operations * _STEPS_PER_FRACTION)


def _operation_weights(operation: Operation, budget: Budget) -> Work[Weights]:
    left = yield from weights(operation.left, budget)
    right = yield from weights(operation.right, budget)
    _pay_for_fractions(operation, len(left) * len(right), budget)
    return (yield from combined(left, right, OPERATORS[operation.symbol], budget))


def _rounded_weights(rounded: Rounded, budget: Budget) -> Work[Weights]:
    exact = yield from weights(rounded.operand, budget)
    budget.spend(len(exact) * _STEPS_PER_FRACTION, weight_bits(exact) // _STEPS_PER_FRACTION)
    rounding = ROUNDINGS[rounded.rounding]
    return gathered((rounding(value), weight) for value, weight in exact.items())


def _comparison_weights(comparison: Comparison, budget: Budget) -> Work[Weights]:
    left = yield from weights(comparison.left, budget)
    right = yield from weights(comparison.right, budget)
    totals = len(left) + len(right)
    budget.spend(totals * _STEPS_PER_VALUE * 2)
    budget.spend(totals * 2, weight_bits(left), weight_bits(right))
    for side in (comparison.left, comparison.right):
        _pay_for_fractions(side, totals * 4, budget)

    below = ways_below(left, right)
    above = ways_below(right, left)
    equal = sum(left.values()) * sum(right.values()) - below - above
    holds = COMPARISONS[comparison.symbol]
    return gathered([(int(holds(0, 1)), below), (int(holds(0, 0)), equal), (int(holds(1, 0)), above)])


def _selection_weights(selection: Selection, budget: Budget) -> Work[Weights]:
    """Adds one item at a time, weighing each sorted row of totals. Rows omit totals that cannot be kept."""
    kept = selection.kept
    count = len(selection.items)
    from_the_top = count - kept.start
    keeps_the_top = from_the_top < kept.stop
    rows: Weights = {(): 1}
    for item in selection.items:
        totals = yield from weights(item, budget)
        pairs = len(rows) * len(totals)
        budget.spend(pairs * (9 + min(from_the_top, kept.stop)))
        budget.spend(pairs * 2, weight_bits(rows), weight_bits(totals))
        _pay_for_fractions(selection, pairs * min(from_the_top, kept.stop), budget)
        longer_rows = []
        for row, row_weight in rows.items():
            for total, weight in totals.items():
                longer = sorted((*row, total), reverse=keeps_the_top)
                needed = longer[:from_the_top] if keeps_the_top else longer[: kept.stop]
                longer_rows.append((tuple(needed), row_weight * weight))
            yield
        rows = gathered(longer_rows)

    skipped = count - kept.stop if keeps_the_top else kept.start
    score = selection.scoring.score
    return gathered((sum(map(score, row[skipped:])), weight) for row, weight in rows.items())


def _rolled_count_weights(rolled: RolledCount, budget: Budget) -> Work[Weights]:
    cases = []
    amounts = yield from weights(rolled.amount, budget)
    for dice, weight in amounts.items():
        budget.spend(_STEPS_PER_GROUP)
        totals = yield from _group_weights(rolled.group._replace(dice=dice), budget)
        cases.append((weight, totals))
    return mixed(cases, budget)


def _group_weights(group: Group, budget: Budget) -> Work[Weights]:
    kept = group.kept
    if not kept:
        return {0: 1}
    die = group.die
    if not die.compounds and len(kept) == group.dice:
        # Each throw is scored by itself, and none is dropped.
        one_die = yield from _with_explosions(
            group, lambda face: group.scoring.score(die.clamped(face)), budget
        )
        return (yield from summed(one_die, group.dice, budget))

    values = yield from _with_explosions(group, int, budget)
    budget.spend(len(values) * _STEPS_PER_VALUE * 3)
    # Counting stops at the last die that is kept, so it starts from the nearer end.
    from_the_top = group.dice - kept.start <= kept.stop
    best_first = sorted(values, reverse=from_the_top)
    scored = [(group.scoring.score(die.clamped(value)), values[value]) for value in best_first]
    if len(kept) == group.dice:
        return (yield from summed(gathered(scored), group.dice, budget))
    skipped = group.dice - kept.stop if from_the_top else kept.start
    return (yield from best_of(scored, group.dice, range(skipped, skipped + len(kept)), budget))


def _throw_weights(die: DieRules, budget: Budget) -> Weights:
    """The weight of each face in one throw, after any rerolls."""
    if len(die.faces) > MAX_TOTALS:
        raise too_long()
    budget.spend(len(die.faces) * _STEPS_PER_VALUE)
    standing_weight, rerolled_weight = die.face_weights()
    by_place = [rerolled_weight] * len(die.faces)
    for run in die.standing_places():
        by_place[run.start : run.stop] = [standing_weight] * len(run)
    return gathered(zip(die.faces, by_place, strict=True))


def _weights_of_alike_faces(group: Group) -> Weights:
    """Like `_throw_weights`, but one face stands for each run of those that no option tells apart."""
    die = group.die
    conditions = [group.scoring.success, group.scoring.failure, die.explodes_on]
    conditions += [Condition("=", limit) for limit in (die.least, die.most) if limit is not None]
    cuts = {0, len(die.faces)}
    for condition in filter(None, conditions):
        places = condition.places_among(die.faces)
        cuts |= {places.start, places.stop}
    return gathered(
        (die.faces[start], die.weight_of(range(start, stop))) for start, stop in pairwise(sorted(cuts))
    )


def _with_explosions(group: Group, worth: Callable[[int], int], budget: Budget) -> Work[Weights]:
    """The weights of one die with the extra throws that it brings. `worth` is what a face adds."""
    die = group.die
    depth = die.depth()
    ending, exploding = yield from _throw(group, worth, budget)
    if depth == 0:
        return ending
    ending_later, exploding_later = yield from _throw(group._replace(die=die.extra), worth, budget)
    total_weight = die.extra.total_weight()

    # Throws that are never made count with their whole weight, so that all share one denominator.
    never_made = total_weight**depth
    pairs = [(value, weight * never_made) for value, weight in ending.items()]
    so_far = exploding  # The throws that have all exploded.
    for explosions in range(1, depth + 1):
        if explosions == depth:  # Any face ends a die that may explode no more.
            ending_later = gathered([*ending_later.items(), *exploding_later.items()])
        ended = yield from combined(so_far, ending_later, OPERATORS["+"], budget)
        bits = total_weight.bit_length() * depth
        budget.spend((len(ended) + 10) * _STEPS_PER_VALUE * 2, bits // _STEPS_PER_VALUE)
        never_made //= total_weight
        pairs += [(value, weight * never_made) for value, weight in ended.items()]
        so_far = yield from combined(so_far, exploding_later, OPERATORS["+"], budget)
    return gathered(pairs)


def _throw(group: Group, worth: Callable[[int], int], budget: Budget) -> Work[tuple[Weights, Weights]]:
    """What one throw is worth: on the faces that end a die, and on those that explode."""
    die = group.die
    if group.scoring.success and not die.compounds:
        faces = list(_weights_of_alike_faces(group).items())
    else:
        faces = list(_throw_weights(die, budget).items())
    if group.is_plain or (worth is int and die.explodes_on is None):  # Each face is worth itself.
        return dict(faces), {}
    ending: Weights = {}
    exploding: Weights = {}
    for stretch in budget.stretches(len(faces)):
        for face, weight in faces[stretch.start : stretch.stop]:
            side, value = exploding if die.explodes(face) else ending, worth(face)
            side[value] = side.get(value, 0) + weight
        yield
    return ending, exploding


def at_least_once(sides: int, rolls: int) -> Fraction:
    """The chance that a given face shows in `rolls` rolls: one less the chance that it never does."""
    return 1 - Fraction(sides - 1, sides) ** rolls
