"""What a dice expression is, once read."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from peluang.errors import Span

NEGLIGIBLE = Fraction(1, 10**9)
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
    symbol: str
    target: int

    def holds(self, value: int) -> bool:
        return _COMPARISONS[self.symbol](value, self.target)

    def among(self, faces: range) -> range:
        start = faces.start if "<" in self.symbol else self.target + (self.symbol == ">")
        stop = faces.stop if ">" in self.symbol else self.target + (self.symbol != "<")
        return range(max(start, faces.start), min(stop, faces.stop))


class Keep(NamedTuple):
    """As typed: `kh3` is keeping, highest, 3."""

    keeping: bool
    highest: bool
    amount: int


class Group(NamedTuple):
    dice: int
    faces: range
    reroll: Condition | None = None
    once: bool = False
    explode: str = ""
    keep: Keep | None = None
    success: Condition | None = None

    @property
    def rerolled(self) -> range:
        return self.reroll.among(self.faces) if self.reroll else range(0)

    @property
    def kept(self) -> int:
        if not self.keep:
            return self.dice
        return self.keep.amount if self.keep.keeping else self.dice - self.keep.amount

    @property
    def keeps_highest(self) -> bool:
        return not self.keep or self.keep.keeping == self.keep.highest

    def weight(self, face: int) -> int:
        """Out of `total_weight`, that a throw ends on `face` after any rerolls."""
        stands = int(face not in self.rerolled)
        return stands * len(self.faces) + len(self.rerolled) if self.once else stands

    @property
    def total_weight(self) -> int:
        return len(self.faces) ** 2 if self.once else len(self.faces) - len(self.rerolled)

    @property
    def depth(self) -> int:
        """The most extra dice that one die brings: the least number whose chance is negligible."""
        top, depth = Fraction(self.weight(self.faces[-1]), self.total_weight), 0
        while self.explode and top**depth >= NEGLIGIBLE:
            depth += 1
        return depth

    def score(self, value: int) -> int:
        return int(self.success.holds(value)) if self.success else value


class Negation(NamedTuple):
    operand: "Expression"


class Operation(NamedTuple):
    symbol: str
    left: "Expression"
    right: "Expression"
    right_span: Span


Expression: TypeAlias = int | Group | Negation | Operation


def groups(expression: Expression) -> Iterator[Group]:
    if isinstance(expression, Group):
        yield expression
    elif isinstance(expression, Negation):
        yield from groups(expression.operand)
    elif isinstance(expression, Operation):
        yield from groups(expression.left)
        yield from groups(expression.right)
