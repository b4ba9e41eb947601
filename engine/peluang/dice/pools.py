"""The distribution of many like dice, without visiting each way that they can fall.

Both methods treat a die as a polynomial, in which the coefficient of xᵛ is the weight of the value v.
"""

import operator
from itertools import groupby, islice, product

from peluang.dice.distribution import Budget, Weights, combined, gathered, weight_bits
from peluang.slicing.work import Work

# Where a die's values are this far apart on average, nearly every coefficient would be 0.
_SPARSE_GAP = 50


def summed(die: Weights, count: int, budget: Budget) -> Work[Weights]:
    """The sum of `count` such dice: the coefficients of P = qⁿ, where q is the die's polynomial.

    Equal neighbouring weights cancel in Q = (1 − x)q, which leaves few terms. Then
    (1 − x)QP′ = n((1 − x)Q′ + Q)P gives each coefficient from a few earlier ones.
    """
    if count == 1:
        return die
    lowest = min(die)
    spread = max(die) - lowest
    if spread > _SPARSE_GAP * len(die):
        return (yield from _summed_one_by_one(die, count, budget))
    budget.spend(spread)
    reach = spread + 2  # The degree of (1 − x)Q, and so the furthest that a term looks back.
    terms = _recurrence(die, count, reach)
    bits = weight_bits(die)
    last = count * spread
    # If the die's weights are symmetric, so are the sum's, and we need to compute only half.
    is_symmetric = all(die.get(2 * lowest + spread - value) == weight for value, weight in die.items())
    needed = last // 2 if is_symmetric else last
    budget.spend(needed * (len(terms) * 3 // 2), count * bits, 3 * bits)

    first = die[lowest]
    ways = [0] * reach + [first**count]  # The zeros let the first coefficients look back too.
    for stretch in budget.stretches(needed):
        for m in range(stretch.start + 1, stretch.stop + 1):
            total = 0
            for back, fixed, slope in terms:
                total += (fixed - m * slope) * ways[-back]
            ways.append(total // (m * first))
        yield
    del ways[:reach]
    ways += reversed(ways[: last - needed])
    return {total: weight for total, weight in enumerate(ways, count * lowest) if weight}


def _summed_one_by_one(die: Weights, count: int, budget: Budget) -> Work[Weights]:
    total = die
    for _ in range(count - 1):
        total = yield from combined(total, die, operator.add, budget)
    return total


def _recurrence(die: Weights, count: int, reach: int) -> list[tuple[int, int, int]]:
    """The terms `(back, fixed, slope)` of m·q[0]·P[m] = Σ (fixed − m·slope)·P[m − back] that are not 0."""
    lowest = min(die)
    terms = []
    previous = die[lowest]  # `previous` and `current` are Q[back − 1] and Q[back].
    for back in range(1, reach + 1):
        current = die.get(lowest + back, 0) - die.get(lowest + back - 1, 0)
        if current or previous:
            slope = current - previous
            fixed = count * (back * current - (back - 2) * previous) + back * slope
            terms.append((back, fixed, slope))
        previous = current
    return terms


def best_of(faces: list[tuple[int, int]], count: int, kept: range, budget: Budget) -> Work[Weights]:
    """The summed scores of some of `count` dice. `faces` are (score, weight), and `kept` ranks, best first.

    Face by face, `above[j]` is the polynomial for j dice having shown a better face. It is packed into
    one big integer, so that adding a score is a shift. A pool is finished once its last kept die is placed.
    """
    faces = _merged(faces)
    lowest = min(score for score, _ in faces)
    highest = max(score for score, _ in faces)
    die_weight = sum(weight for _, weight in faces)
    die_bits = die_weight.bit_length()
    needed = kept.stop
    width = count * die_bits // 8 + 1  # In bytes, enough for any one coefficient.
    totals = len(kept) * (highest - lowest) + 1
    products = len(faces) * needed * (needed + 3) // 2
    # The numbers grow as the work goes on, so the sizes are averages.
    budget.spend(products * 10 + totals * 6)
    budget.spend(products, bits=totals * width * 2, by_bits=needed * die_bits // 2)
    # Each product needs a large power of a weight, and finishing multiplies a polynomial by one.
    budget.spend(products, bits=width * 2, by_bits=width * 4)
    budget.spend(len(faces) * (needed - 1), bits=totals * width * 3 // 2, by_bits=width * 8)

    above = [1] + [0] * needed
    finished = 0
    worse = die_weight  # The weight of the faces that are still to come.
    powers = _powers(worse, count, needed)
    turns = product(faces, reversed(range(needed)))
    for stretch in budget.stretches(len(faces) * needed):
        for (score, weight), placed in islice(turns, len(stretch)):
            if placed == needed - 1:  # A new face.
                worse -= weight
                powers_before, powers = powers, _powers(worse, count, needed)
                shift = (score - lowest) * width * 8
            polynomial = above[placed]
            if not polynomial:
                continue
            first_scored = max(placed, kept.start)
            # Count the ways for any remaining dice to show this face. Then subtract the ways in which
            # too few show it to finish the pool.
            finishing_ways = powers_before[placed] - powers[placed]
            ways = 1
            for then in range(placed + 1, needed):
                ways = ways * weight * (count - then + 1) // (then - placed)  # To choose which dice show it.
                scored = then - first_scored if then > first_scored else 0
                above[then] += (polynomial * ways) << (shift * scored)
                finishing_ways -= ways * powers[then]
            finished += (polynomial * finishing_ways) << (shift * (needed - first_scored))
        yield
    return gathered(enumerate(_unpacked(finished, totals, width), len(kept) * lowest))


def _powers(weight: int, count: int, needed: int) -> list[int]:
    """The ways for the rest of the dice to fall within this weight, by how many have been placed."""
    powers = [weight ** (count - needed + 1)]
    for _ in range(needed - 1):
        powers.append(powers[-1] * weight)
    return powers[::-1]


def _merged(faces: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The faces, with neighbours of equal score as one. Which of those is kept makes no difference."""
    merged = []
    for score, alike in groupby(faces, key=lambda face: face[0]):
        merged.append((score, sum(weight for _, weight in alike)))
    return merged


def _unpacked(polynomial: int, length: int, width: int) -> list[int]:
    """The `length` coefficients of a polynomial that is packed with `width` bytes for each."""
    packed = polynomial.to_bytes(length * width, "little")
    return [int.from_bytes(packed[at : at + width], "little") for at in range(0, len(packed), width)]
