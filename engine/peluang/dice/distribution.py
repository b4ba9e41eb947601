"""Exact distributions as whole-number weights, and the arithmetic on them."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice, product
from typing import Any

from peluang.errors import InputError
from peluang.slicing.work import Work

# Each possible value, with the number of equally likely ways to get it. Most values are whole numbers.
Weights = dict[Any, int]

# Big numbers cost more. Multiplying a bits by b takes about a × (b + overhead) operations on bits.
_OVERHEAD_BITS = 90
_BIT_OPERATIONS_PER_STEP = 120_000
# From this size on, Python multiplies by Karatsuba's method, whose cost grows more slowly.
_KARATSUBA_BITS = 2100
_KARATSUBA_POWER = 0.585
_STEPS_IN_A_STRETCH = 20_000


def too_long() -> InputError:
    """The refusal to count."""
    return InputError("These dice still roll, but counting their exact odds would take too long.")


class Budget:
    """A limit on work, which is paid for before it starts. A step is one sum or product of small numbers."""

    def __init__(self, steps: int) -> None:
        self.left = self._limit = steps
        self._done = 0.0

    @property
    def progress(self) -> float:
        """The steps done so far, as a share of the steps charged to this budget."""
        return self._done / max(1, self._limit - self.left)

    def stretches(self, length: int) -> Iterator[range]:
        """Splits a loop's iterations into ranges that each fit in a slice. Call `spend` for it first."""
        start, paid = self._done, self._limit - self.left
        turns = max(1, int(length * _STEPS_IN_A_STRETCH / max(1, paid - start)))
        for first in range(0, length, turns):
            self._done = start + (paid - start) * first / length
            yield range(first, min(length, first + turns))
        self._done = paid

    def spend(self, steps: int, bits: int = 0, by_bits: int = 0) -> None:
        """Pays for `steps` on numbers of `bits`, multiplied by ones of `by_bits`.

        Raises an `InputError` if too little is left.
        """
        if by_bits > _KARATSUBA_BITS:
            by_bits = int(_KARATSUBA_BITS * (by_bits / _KARATSUBA_BITS) ** _KARATSUBA_POWER)
        bit_operations = steps * bits * (by_bits + _OVERHEAD_BITS)
        self.left -= steps + bit_operations // _BIT_OPERATIONS_PER_STEP
        if self.left < 0:
            raise too_long()


class Odds(Mapping[int, Fraction]):
    """The chance of each possible total, from the lowest to the highest."""

    def __init__(self, weights: Weights) -> None:
        self.weights: dict[int, int] = dict(sorted(weights.items()))
        self.ways = sum(weights.values())
        self._moments: dict[int, Fraction] = {}

    def __getitem__(self, total: int) -> Fraction:
        return Fraction(self.weights[total], self.ways)

    def __iter__(self) -> Iterator[int]:
        return iter(self.weights)

    def __len__(self) -> int:
        return len(self.weights)

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        """The chance of a total for which `holds` is true."""
        favourable = sum(weight for total, weight in self.weights.items() if holds(total))
        return Fraction(favourable, self.ways)

    def at_least(self, least: int) -> Fraction:
        """The chance of a total of `least` or more."""
        return Fraction(self.ways - self._ways_before[bisect_left(self._totals, least)], self.ways)

    def at_most(self, most: int) -> Fraction:
        """The chance of a total of `most` or less."""
        return Fraction(self._ways_before[bisect_right(self._totals, most)], self.ways)

    @cached_property
    def _totals(self) -> list[int]:
        return list(self.weights)

    @cached_property
    def _ways_before(self) -> list[int]:
        return list(accumulate(self.weights.values(), initial=0))

    @cached_property
    def floats(self) -> dict[int, float]:
        """The chance of each total, near enough for a chart."""
        return {total: weight / self.ways for total, weight in self.weights.items()}

    def prepare(self) -> Work[None]:
        """Work out now, a step at a time, the figures that showing these odds will ask for."""
        for figure in (self.mean, self.deviation, lambda: self.at_most(0), lambda: self.floats):
            yield
            figure()

    def moment(self, power: int) -> Fraction:
        """The mean of the total raised to `power`."""
        if power not in self._moments:
            summed = sum(total**power * weight for total, weight in self.weights.items())
            self._moments[power] = Fraction(summed, self.ways)
        return self._moments[power]

    def mean(self) -> Fraction:
        """The average total in the long run."""
        return self.moment(1)

    def deviation(self) -> float:
        """The standard deviation of the total."""
        return math.sqrt(self.moment(2) - self.mean() ** 2)

    def beats(self, other: "Odds") -> Fraction:
        """The chance that this total is above an independent one of `other`."""
        return Fraction(ways_below(other.weights, self.weights), self.ways * other.ways)

    def __eq__(self, other: object) -> bool:
        """Whether every total has the same chance. Between two odds it makes no fractions, which are slow."""
        if not isinstance(other, Odds):
            return super().__eq__(other)
        if self.weights.keys() != other.weights.keys():
            return False
        return all(
            weight * other.ways == other.weights[total] * self.ways for total, weight in self.weights.items()
        )


def ways_below(left: Weights, right: Weights) -> int:
    """The ways for a value of `left` to be below an independent one of `right`."""
    ways = 0
    left_so_far = 0
    for value in sorted(left.keys() | right.keys()):
        ways += right.get(value, 0) * left_so_far
        left_so_far += left.get(value, 0)
    return ways


def gathered(pairs: Iterable[tuple[Any, int]]) -> Weights:
    """The weights of (value, weight) pairs, added up by value. Impossible values are left out."""
    weights: Weights = {}
    for value, weight in pairs:
        if weight:
            weights[value] = weights.get(value, 0) + weight
    return weights


def weight_bits(weights: Weights) -> int:
    """The size in bits of the total weight, which tells a `Budget` how big the numbers are."""
    return sum(weights.values()).bit_length()


def combined(
    left: Weights, right: Weights, apply: Callable[[Any, Any], Any], budget: Budget
) -> Work[Weights]:
    """The weights of `apply(a, b)`, for independent values of `left` and `right`."""
    steps = 3 * len(left) * len(right)  # A value, a product and a sum for each pair.
    budget.spend(steps, weight_bits(left), weight_bits(right))
    weights: Weights = {}
    pairs = product(left.items(), right.items())
    for stretch in budget.stretches(len(left) * len(right)):
        for (a, a_weight), (b, b_weight) in islice(pairs, len(stretch)):
            value = apply(a, b)
            weights[value] = weights.get(value, 0) + a_weight * b_weight
        yield
    return weights


def mixed(cases: list[tuple[int, Weights]], budget: Budget) -> Weights:
    """The weights of a value from one of several cases, each of which has a weight of its own."""
    denominator = math.lcm(*(sum(weights.values()) for _, weights in cases))
    pairs = []
    for case_weight, weights in cases:
        scale = case_weight * denominator // sum(weights.values())
        budget.spend(6 * len(weights), weight_bits(weights), scale.bit_length())
        pairs += [(value, weight * scale) for value, weight in weights.items()]
    return gathered(pairs)
