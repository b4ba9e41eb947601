"""Random whole numbers."""

import math
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, sample

MAX_COUNT = 10_000


def _ratio(part: int, whole: int) -> Fraction:
    """Reducing a huge fraction takes seconds, so it is cut to 128 bits, and never to 0 or 1."""
    if whole.bit_length() < 10_000:
        return Fraction(part, whole)
    scaled, rest = divmod(part << 128, whole)
    return Fraction(scaled | bool(rest), 1 << 128)


class Request(NamedTuple):
    minimum: int
    maximum: int
    amount: int
    distinct: bool

    @property
    def size(self) -> int:
        return self.maximum - self.minimum + 1

    def check(self) -> None:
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
        self.check()
        if self.distinct:
            return [self.minimum + offset for offset in sample(self.size, self.amount, source)]
        return [self.minimum + source.below(self.size) for _ in range(self.amount)]

    def chance_to_appear(self) -> Fraction:
        """That one given number is among those drawn."""
        if self.distinct:
            return Fraction(self.amount, self.size)
        return 1 - _ratio((self.size - 1) ** self.amount, self.size**self.amount)

    def chance_of_a_repeat(self) -> Fraction:
        if self.distinct:
            return Fraction(0)
        return 1 - _ratio(math.perm(self.size, self.amount), self.size**self.amount)
