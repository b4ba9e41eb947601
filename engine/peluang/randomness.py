"""The one source of chance."""

import os
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Source(Protocol):
    """Where every random choice comes from. Tests hand in their own."""

    def below(self, n: int, /) -> int:
        """One of 0 … n − 1, each equally likely."""


class SystemSource:
    """The operating system's generator. It holds no state, so a memory snapshot cannot repeat it."""

    def below(self, n: int, /) -> int:
        if n < 1:
            raise ValueError("n must be positive")
        bits = (n - 1).bit_length()
        byte_count = (bits + 7) // 8
        spare_bits = 8 * byte_count - bits
        while True:  # Rejecting what is too large, rather than wrapping it, leaves no bias.
            value = int.from_bytes(os.urandom(byte_count)) >> spare_bits
            if value < n:
                return value


SYSTEM = SystemSource()


def sample(population: int, count: int, source: Source) -> list[int]:
    """`count` distinct numbers below `population`, every sequence equally likely."""
    moved: dict[int, int] = {}  # A Fisher-Yates shuffle that stores only the places it has touched.
    drawn = []
    for place in range(count):
        other = place + source.below(population - place)
        drawn.append(moved.get(other, other))
        moved[other] = moved.get(place, place)
    return drawn


def shuffled(items: Sequence[Item], source: Source) -> list[Item]:
    """The items in a new list, every order equally likely."""
    return [items[index] for index in sample(len(items), len(items), source)]


def weighted(weights: Sequence[int], source: Source) -> int:
    """An index, with a chance in proportion to its weight."""
    ends = list(accumulate(weights))
    return bisect_right(ends, source.below(ends[-1]))
