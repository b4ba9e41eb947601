"""Rolling an expression, with a record of every die."""

from collections.abc import Sequence
from typing import NamedTuple

from peluang.dice.die_rules import COMPARISONS, DieRules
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
    Value,
    unlabelled,
)
from peluang.randomness import Source

MAX_REROLLS = 20


class Die(NamedTuple):
    """One die as it fell.

    `throws` has several values under `!!`. `rerolled` are the faces that did not stand.
    An `extra` die is one that another brought by exploding.
    """

    throws: tuple[int, ...]
    rerolled: tuple[int, ...]
    extra: bool = False
    dropped: bool = False

    @property
    def value(self) -> int:
        """The sum of its throws."""
        return sum(self.throws)


class Roll(NamedTuple):
    """The total, and each group with its dice, in the order written. A test has the totals it `compared`."""

    total: int
    groups: list[tuple[Group, list[Die]]]
    compared: tuple[Value, Value] | None = None


def roll(expression: Expression, source: Source) -> Roll:
    """One roll of `expression`, with every choice taken from `source`."""
    roller = _Roller(source)
    total = int(roller.total(expression))
    is_test = isinstance(unlabelled(expression), Comparison)
    return Roll(total, roller.groups, roller.last_compared if is_test else None)


class _Roller:
    """Works out totals, and notes the dice as they fall."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.groups: list[tuple[Group, list[Die]]] = []
        self.last_compared: tuple[Value, Value] | None = None

    def total(self, expression: Expression) -> Value:
        match expression:
            case int():
                return expression
            case Group():
                return self.group(expression)
            case RolledCount():
                dice = int(self.total(expression.amount))
                return self.group(expression.group._replace(dice=dice))
            case Labelled():
                return self.total(expression.operand)
            case Negation():
                return -self.total(expression.operand)
            case Rounded():
                return ROUNDINGS[expression.rounding](self.total(expression.operand))
            case Comparison():
                self.last_compared = self.total(expression.left), self.total(expression.right)
                return int(COMPARISONS[expression.symbol](*self.last_compared))
            case Selection():
                return self.selection(expression)
            case Operation():
                return OPERATORS[expression.symbol](self.total(expression.left), self.total(expression.right))

    def selection(self, selection: Selection) -> Value:
        totals = []
        groups_of_item = []
        for item in selection.items:
            first_group = len(self.groups)
            totals.append(self.total(item))
            groups_of_item.append(self.groups[first_group:])
        dropped = _dropped(totals, selection.kept)
        for at in dropped:
            for _group, dice in groups_of_item[at]:
                dice[:] = [die._replace(dropped=True) for die in dice]
        return sum(selection.scoring.score(total) for at, total in enumerate(totals) if at not in dropped)

    def group(self, group: Group) -> int:
        rules = group.die
        depth = rules.depth()
        dice: list[Die] = []
        for _ in range(group.dice):
            chain = [_throw(rules, self.source)]
            while len(chain) <= depth and rules.explodes(chain[-1].value):
                chain.append(_throw(rules.extra, self.source)._replace(extra=True))
            if rules.compounds:
                dice.append(_as_one_die(chain))
            else:
                dice += chain
        if group.keeps:
            for at in _dropped([die.value for die in dice], group.kept):
                dice[at] = dice[at]._replace(dropped=True)
        self.groups.append((group, dice))
        return sum(group.scoring.score(rules.clamped(die.value)) for die in dice if not die.dropped)


def _dropped(values: Sequence[Value], kept: range) -> set[int]:
    """The places of the values whose ranks are not kept."""
    lowest_first = sorted(range(len(values)), key=lambda at: values[at])
    return {at for rank, at in enumerate(lowest_first) if rank not in kept}


def _as_one_die(chain: list[Die]) -> Die:
    throws: list[int] = []
    rerolled: list[int] = []
    for die in chain:
        throws += die.throws
        rerolled += die.rerolled
    return Die(tuple(throws), tuple(rerolled))


def _throw(rules: DieRules, source: Source) -> Die:
    """One throw, repeated until a face stands."""
    rerolled: list[int] = []
    while len(rerolled) < MAX_REROLLS:
        face = rules.faces[source.below(len(rules.faces))]
        if not rules.is_rerolled(face) or (rules.once and rerolled):
            return Die((face,), tuple(rerolled))
        rerolled.append(face)
    # `d1000000r<1000000` could go on for minutes. Picking among the faces that stand has the same odds.
    runs = rules.standing_places()
    pick = source.below(sum(map(len, runs)))
    for run in runs:
        if pick < len(run):
            break
        pick -= len(run)
    return Die((rules.faces[run[pick]],), tuple(rerolled))
