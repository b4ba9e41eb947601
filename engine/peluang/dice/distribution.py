"""Exact distributions as whole-number weights, and the arithmetic on them."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction

from peluang.errors import InputError

Weights = dict[int, int]


class Budget:
    """Work is paid for before it starts. A step is one sum or product of small numbers."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int, bits: int = 0, by_bits: int = 0) -> None:
        """Steps on numbers of `bits`, multiplied by ones of `by_bits`."""
        self.left -= steps + steps * bits * (by_bits + 90) // 120_000
        if self.left < 0:
            raise InputError("These dice still roll, but counting their exact odds would take too long.")


class Odds(Mapping[int, Fraction]):
    """The chance of each possible total, from the lowest to the highest."""

    def __init__(self, weights: Weights) -> None:
        self.weights = dict(sorted(weights.items()))
        self.ways = sum(weights.values())

    def __getitem__(self, total: int) -> Fraction:
        return Fraction(self.weights[total], self.ways)

    def __iter__(self) -> Iterator[int]:
        return iter(self.weights)

    def __len__(self) -> int:
        return len(self.weights)

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(weight for total, weight in self.weights.items() if holds(total)), self.ways)

    def at_least(self, least: int) -> Fraction:
        return self.chance(least.__le__)

    def at_most(self, most: int) -> Fraction:
        return self.chance(most.__ge__)

    def moment(self, power: int) -> Fraction:
        return Fraction(sum(total**power * weight for total, weight in self.weights.items()), self.ways)

    def mean(self) -> Fraction:
        return self.moment(1)

    def deviation(self) -> float:
        return math.sqrt(self.moment(2) - self.mean() ** 2)

    def beats(self, other: "Odds") -> Fraction:
        """That this total is above an independent one of `other`."""
        wins = lower = 0
        for total in sorted(self.weights.keys() | other.weights.keys()):
            wins += self.weights.get(total, 0) * lower
            lower += other.weights.get(total, 0)
        return Fraction(wins, self.ways * other.ways)


def gathered(pairs: Iterable[tuple[int, int]]) -> Weights:
    weights: Weights = {}
    for value, weight in pairs:
        if weight:
            weights[value] = weights.get(value, 0) + weight
    return weights


def _bits(weights: Weights) -> int:
    return sum(weights.values()).bit_length()


def combined(left: Weights, right: Weights, apply: Callable[[int, int], int], budget: Budget) -> Weights:
    budget.spend(2 * len(left) * len(right), _bits(left), _bits(right))
    return gathered((apply(a, b), p * q) for a, p in left.items() for b, q in right.items())


def summed(die: Weights, count: int, budget: Budget) -> Weights:
    """The sum of `count` such dice: the coefficients of P = qⁿ, where q is the die's polynomial.

    Equal neighbouring weights cancel in Q = (1 − x)q, which leaves few terms. Then
    (1 − x)QP′ = n((1 − x)Q′ + Q)P gives each coefficient from a few earlier ones.
    """
    if count == 1:
        return die
    low, spread = min(die), max(die) - min(die)
    steps = [0] + [die.get(low + j, 0) - die.get(low + j - 1, 0) for j in range(spread + 3)]
    terms = []
    for j in range(1, spread + 3):
        now, before = steps[j + 1], steps[j]
        if now or before:
            terms.append((j, count * (j * now - (j - 2) * before) + j * (now - before), now - before))
    budget.spend(count * spread * (len(terms) + 2), count * _bits(die), _bits(die))
    first = die[low]
    ways = [0] * (spread + 2) + [first**count]
    for m in range(1, count * spread + 1):
        total = 0
        for back, fixed, slope in terms:
            total += (fixed - m * slope) * ways[-back]
        ways.append(total // (m * first))
    return {total: weight for total, weight in enumerate(ways[spread + 2 :], count * low) if weight}


def best_of(faces: list[tuple[int, int]], count: int, kept: int, budget: Budget) -> Weights:
    """The summed scores of the best `kept` of `count` dice. `faces` are (score, weight), best first.

    Face by face, `above[j]` is the polynomial for j dice having shown a better face. It is packed into
    one big integer, so that adding a score is a shift. A pool is finished once `kept` dice are placed.
    """
    low = min(score for score, _ in faces)
    worse = sum(weight for _, weight in faces)
    width = count * worse.bit_length() // 8 + 1
    totals = kept * (max(score for score, _ in faces) - low) + 1
    budget.spend(
        len(faces) * kept * (kept + 3) // 2 + totals, totals * width * 2, kept * worse.bit_length() // 2
    )
    above, finished = [1] + [0] * kept, int(not kept)
    for score, weight in faces:
        worse -= weight
        shift = (score - low) * width * 8
        for placed in reversed(range(kept)):
            polynomial, rest = above[placed], count - placed
            if polynomial:
                enough = (weight + worse) ** rest - worse**rest
                for showing in range(1, kept - placed):
                    ways = math.comb(rest, showing) * weight**showing
                    above[placed + showing] += (polynomial * ways) << shift * showing
                    enough -= ways * worse ** (rest - showing)
                finished += (polynomial * enough) << shift * (kept - placed)
    packed = finished.to_bytes(totals * width, "little")
    return gathered(
        (kept * low + at, int.from_bytes(packed[at * width : (at + 1) * width], "little"))
        for at in range(totals)
    )
