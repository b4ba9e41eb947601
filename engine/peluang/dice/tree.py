"""What a dice expression is, once read."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from peluang.errors import Span

NEGLIGIBLE = Fraction(1, 10**9)  # A die stops exploding once the chance of getting so far is below this.
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(NamedTuple):
    """A test of a die's value, such as `>=7`."""

    symbol: str
    target: int

    def holds(self, value: int) -> bool:
        """Whether `value` passes the test."""
        return _COMPARISONS[self.symbol](value, self.target)

    def among(self, faces: range) -> range:
        """Those of `faces` that pass the test."""
        start, stop = faces.start, faces.stop
        if self.symbol == "<":
            stop = self.target
        elif self.symbol == "<=":
            stop = self.target + 1
        elif self.symbol == ">":
            start = self.target + 1
        elif self.symbol == ">=":
            start = self.target
        else:
            start, stop = self.target, self.target + 1
        return range(max(start, faces.start), min(stop, faces.stop))


class Keep(NamedTuple):
    """Which dice are kept or dropped, as typed: `kh3` is keeping, highest, 3."""

    keeping: bool
    highest: bool
    amount: int


class Group(NamedTuple):
    """Some like dice and their options, such as `4d6r1kh3`."""

    dice: int
    faces: range
    reroll: Condition | None = None
    once: bool = False  # A rerolled die stands, whatever it then shows.
    explode: str = ""  # On the top face, "!" rolls an extra die and "!!" adds a throw to the same die.
    keep: Keep | None = None
    success: Condition | None = None  # Dice that pass it are counted, instead of added up.

    @property
    def rerolled(self) -> range:
        """The faces that are thrown again."""
        return self.reroll.among(self.faces) if self.reroll else range(0)

    @property
    def kept(self) -> int:
        """How many of the dice count towards the total."""
        if not self.keep:
            return self.dice
        return self.keep.amount if self.keep.keeping else self.dice - self.keep.amount

    @property
    def keeps_highest(self) -> bool:
        """Whether the dice that count are the highest, as they also are when the lowest are dropped."""
        if not self.keep:
            return True
        return self.keep.highest if self.keep.keeping else not self.keep.highest

    def weight(self, face: int) -> int:
        """The ways, out of `total_weight`, for a throw to end on `face` after any rerolls."""
        rerolled = self.rerolled
        if not self.once:
            return 0 if face in rerolled else 1
        # Count pairs of throws: a rerolled face and then this one, or this one standing and then any.
        if face in rerolled:
            return len(rerolled)
        return len(rerolled) + len(self.faces)

    @property
    def total_weight(self) -> int:
        """The sum of the weights of all the faces."""
        if self.once:
            return len(self.faces) ** 2
        return len(self.faces) - len(self.rerolled)

    @property
    def depth(self) -> int:
        """The most extra dice that one die brings: the least number whose chance is negligible."""
        if not self.explode:
            return 0
        chance_of_top = Fraction(self.weight(self.faces[-1]), self.total_weight)
        depth = 0
        while chance_of_top**depth >= NEGLIGIBLE:
            depth += 1
        return depth

    def score(self, value: int) -> int:
        """What a die of `value` adds to the total: itself, or 1 or 0 when successes are counted."""
        if not self.success:
            return value
        return 1 if self.success.holds(value) else 0


class Negation(NamedTuple):
    """A minus sign before an expression."""

    operand: "Expression"


class Operation(NamedTuple):
    """One of `OPERATORS` between two expressions. `right_span` lets an error mark a divisor."""

    symbol: str
    left: "Expression"
    right: "Expression"
    right_span: Span


Expression: TypeAlias = int | Group | Negation | Operation


def groups(expression: Expression) -> Iterator[Group]:
    """Each group of dice in `expression`, from left to right."""
    if isinstance(expression, Group):
        yield expression
    elif isinstance(expression, Negation):
        yield from groups(expression.operand)
    elif isinstance(expression, Operation):
        yield from groups(expression.left)
        yield from groups(expression.right)
