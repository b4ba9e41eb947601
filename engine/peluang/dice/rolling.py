"""Rolling an expression, with a record of every die."""

from typing import NamedTuple

from peluang.dice.tree import OPERATORS, Expression, Group, Negation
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
    """The total, and each group with its dice, in the order written."""

    total: int
    groups: list[tuple[Group, list[Die]]]


def roll(expression: Expression, source: Source) -> Roll:
    """One roll of `expression`, with every choice taken from `source`."""
    if isinstance(expression, int):
        return Roll(expression, [])
    if isinstance(expression, Group):
        return _roll_group(expression, source)
    if isinstance(expression, Negation):
        inner = roll(expression.operand, source)
        return Roll(-inner.total, inner.groups)
    left = roll(expression.left, source)
    right = roll(expression.right, source)
    total = OPERATORS[expression.symbol](left.total, right.total)
    return Roll(total, left.groups + right.groups)


def _roll_group(group: Group, source: Source) -> Roll:
    depth = group.depth
    dice: list[Die] = []
    for _ in range(group.dice):
        chain = [_throw(group, source)]
        while chain[-1].value == group.faces[-1] and len(chain) <= depth:
            chain.append(_throw(group, source)._replace(extra=True))
        if group.explode == "!!":
            dice.append(_as_one_die(chain))
        else:
            dice += chain
    if group.keep:
        best_first = sorted(range(len(dice)), key=lambda at: dice[at].value, reverse=group.keeps_highest)
        for at in best_first[group.kept :]:
            dice[at] = dice[at]._replace(dropped=True)
    total = sum(group.score(die.value) for die in dice if not die.dropped)
    return Roll(total, [(group, dice)])


def _as_one_die(chain: list[Die]) -> Die:
    throws: list[int] = []
    rerolled: list[int] = []
    for die in chain:
        throws += die.throws
        rerolled += die.rerolled
    return Die(tuple(throws), tuple(rerolled))


def _throw(group: Group, source: Source) -> Die:
    """One throw, repeated until a face stands."""
    faces, unwanted = group.faces, group.rerolled
    rerolled: list[int] = []
    while len(rerolled) < MAX_REROLLS:
        face = faces[source.below(len(faces))]
        if face not in unwanted or (group.once and rerolled):
            return Die((face,), tuple(rerolled))
        rerolled.append(face)
    # `d1000000r<1000000` could go on for minutes. Picking among the faces that stand has the same odds.
    face = faces[source.below(len(faces) - len(unwanted))]
    if face >= unwanted.start:
        face += len(unwanted)
    return Die((face,), tuple(rerolled))
