"""Rolling an expression, with a record of every die."""

from typing import NamedTuple

from peluang.dice.tree import OPERATORS, Expression, Group, Negation
from peluang.randomness import Source

MAX_REROLLS = 20


class Die(NamedTuple):
    """`throws` has several values under `!!`. `rerolled` are the faces that did not stand."""

    throws: tuple[int, ...]
    rerolled: tuple[int, ...]
    extra: bool = False
    dropped: bool = False

    @property
    def value(self) -> int:
        return sum(self.throws)


class Roll(NamedTuple):
    total: int
    groups: list[tuple[Group, list[Die]]]


def roll(expression: Expression, source: Source) -> Roll:
    if isinstance(expression, int):
        return Roll(expression, [])
    if isinstance(expression, Group):
        dice = _dice(expression, source)
        return Roll(sum(expression.score(die.value) for die in dice if not die.dropped), [(expression, dice)])
    if isinstance(expression, Negation):
        inner = roll(expression.operand, source)
        return Roll(-inner.total, inner.groups)
    left, right = roll(expression.left, source), roll(expression.right, source)
    return Roll(OPERATORS[expression.symbol](left.total, right.total), left.groups + right.groups)


def _dice(group: Group, source: Source) -> list[Die]:
    dice, depth = [], group.depth
    for _ in range(group.dice):
        chain = [_throw(group, source)]
        while chain[-1].value == group.faces[-1] and len(chain) <= depth:
            chain.append(_throw(group, source)._replace(extra=True))
        if group.explode == "!!":
            chain = [Die(tuple(d.value for d in chain), tuple(face for d in chain for face in d.rerolled))]
        dice += chain
    if group.keep:
        ranked = sorted(range(len(dice)), key=lambda at: dice[at].value, reverse=group.keeps_highest)
        for at in ranked[group.kept :]:
            dice[at] = dice[at]._replace(dropped=True)
    return dice


def _throw(group: Group, source: Source) -> Die:
    faces, unwanted = group.faces, group.rerolled
    rerolled: list[int] = []
    while len(rerolled) < MAX_REROLLS:
        face = faces[source.below(len(faces))]
        if face not in unwanted or (group.once and rerolled):
            return Die((face,), tuple(rerolled))
        rerolled.append(face)
    # `d1000000r<1000000` could go on for minutes. Picking among the faces that stand has the same odds.
    face = faces[source.below(len(faces) - len(unwanted))]
    return Die((face + len(unwanted) * (face >= unwanted.start),), tuple(rerolled))
