"""Random whole numbers."""

import math
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, sample

MAX_COUNT = 10_000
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
