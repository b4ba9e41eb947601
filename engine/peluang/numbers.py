"""Random whole numbers."""

import json
import math
from bisect import bisect_right
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, sample
from peluang.storage import records

MAX_COUNT = 10_000
HAT_VERSION = 1
_HUGE_BITS = 10_000
_KEPT_BITS = 128


def _ratio(part: int, whole: int) -> Fraction:
    """`part / whole`, cut to 128 bits when it is huge, because reducing it would take seconds."""
    if whole.bit_length() < _HUGE_BITS:
        return Fraction(part, whole)
    scaled, rest = divmod(part << _KEPT_BITS, whole)
    if rest:
        scaled |= 1  # An odd numerator keeps what is merely close from becoming 0 or 1.
    return Fraction(scaled, 1 << _KEPT_BITS)


class Request(NamedTuple):
    """`amount` numbers from `minimum` to `maximum`, both included. `distinct` forbids repeats."""

    minimum: int
    maximum: int
    amount: int
    distinct: bool

    @property
    def size(self) -> int:
        """How many numbers the range holds."""
        return self.maximum - self.minimum + 1

    def check(self) -> None:
        """Refuse a request that cannot be met."""
        if self.size < 1:
            raise InputError(
                "The minimum, {low}, is above the maximum, {high}.", low=self.minimum, high=self.maximum
            )
        if self.distinct and self.amount > self.size:
            raise InputError(
                "You asked for {amount} different numbers, but the range holds only {size}.",
                amount=self.amount,
                size=self.size,
            )

    def draw(self, source: Source) -> list[int]:
        """The numbers, in drawn order."""
        self.check()
        if self.distinct:
            return [self.minimum + offset for offset in sample(self.size, self.amount, source)]
        return [self.minimum + source.below(self.size) for _ in range(self.amount)]

    def chance_to_appear(self) -> Fraction:
        """The chance that one given number is among those drawn."""
        if self.distinct:
            return Fraction(self.amount, self.size)
        return 1 - _ratio((self.size - 1) ** self.amount, self.size**self.amount)

    def chance_of_a_repeat(self) -> Fraction:
        """The chance that some number is drawn more than once."""
        if self.distinct:
            return Fraction(0)
        return 1 - _ratio(math.perm(self.size, self.amount), self.size**self.amount)


class Hat(NamedTuple):
    """A range whose numbers stay out once they are `drawn`. Those may be from an earlier, wider range."""

    minimum: int
    maximum: int
    drawn: tuple[int, ...] = ()

    def _out(self) -> list[int]:
        return sorted(value for value in self.drawn if self.minimum <= value <= self.maximum)

    @property
    def left(self) -> int:
        """How many numbers are still in it."""
        return self.maximum - self.minimum + 1 - len(self._out())

    def merged(self, later: "Hat | None") -> "Hat":
        """A hat with the later one's range, where the numbers drawn from either stay out."""
        if later is None:
            return self
        return later._replace(drawn=tuple(dict.fromkeys(self.drawn + later.drawn)))

    def draw(self, amount: int, source: Source) -> list[int]:
        """`amount` of the numbers that are left, in drawn order."""
        if self.left == 0:
            raise InputError("Every number has been drawn. Put them back to start again.")
        if amount > self.left:
            raise InputError(
                "You asked for {amount}, but only {left} are left.", amount=amount, left=self.left
            )
        if len(self.drawn) + amount > MAX_COUNT:
            raise InputError("At most {limit} numbers can stay out.", limit=MAX_COUNT)
        # How many numbers are left below each one that is out. The range is too large to be listed.
        left_below = [value - self.minimum - rank for rank, value in enumerate(self._out())]
        picks = sample(self.left, amount, source)
        return [self.minimum + pick + bisect_right(left_below, pick) for pick in picks]


def dumps(hat: Hat) -> str:
    """The hat as it is stored."""
    return json.dumps({"version": HAT_VERSION, **hat._asdict()})


def loads(text: str) -> Hat:
    """The hat in a stored text."""
    record = records.load(text, HAT_VERSION)
    drawn = tuple(records.items(record, "drawn", int))
    return Hat(records.field(record, "minimum", int), records.field(record, "maximum", int), drawn)
