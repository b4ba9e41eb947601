"""The whole notation against icepool."""

import operator
from fractions import Fraction

import icepool
import pytest

from chance import Seeded
from peluang import dice

TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}


def random_group(source, explosions):
    count, sides = source.randint(1, 4), source.choice([3, 4, 6, 8, "F"])
    die = icepool.Die([-1, 0, 1]) if sides == "F" else icepool.d(sides)
    text, top = f"{count}d{sides}", die.max_outcome()
    if reroll := source.choice(["", "r", "ro"]):
        symbol, target = source.choice([("=", top - 1), ("<", top - 1), (">", top - 1)])
        text += f"{reroll}{symbol}{target}"
        unwanted = [face for face in die if TESTS[symbol](face, target)]
        die = die.reroll(unwanted, depth=1 if reroll == "ro" else "inf")
    explode = source.choice(explosions)
    depth = next(n for n in range(99) if die.probability(top) ** n < Fraction(1, 10**9)) if explode else 0
    keep = source.choice(["", "kh", "kl", "dh", "dl"]) if explode != "!" else ""
    amount = source.randint(1, count)
    symbol, target = source.choice([*TESTS, *[""] * 5]), source.randint(0, top + 1)
    text += explode + (keep and f"{keep}{amount}") + (symbol and f"{symbol}{target}")

    def score(value):
        return int(TESTS[symbol](value, target)) if symbol else value

    if explode == "!":
        chain = die.map(score)
        for _ in range(depth):
            chain = icepool.Die(
                [score(face) + (chain if face == top else 0) for face in die], die.quantities()
            )
        return text, count @ chain
    pool = die.explode([top], depth=depth).pool(count)
    if keep:
        pool = pool.highest if keep in ("kh", "dl") else pool.lowest
        pool = pool(amount if keep[0] == "k" else count - amount)
    counted = pool.keep_outcomes(lambda value: bool(score(value))).size() if symbol else pool.sum()
    return text, counted


@pytest.mark.parametrize("seed", range(6))
def test_the_odds_agree_with_icepool(seed):
    source = Seeded(seed)
    for _ in range(25):
        (a, left), (b, right) = random_group(source, ["", "!", "!!"]), random_group(source, [""])
        text, expected = source.choice(
            [
                (a, left),
                (f"{a} + {b} * 2", left + right * 2),
                (f"-{a} - ({b} - 3)", -left - (right - 3)),
                (f"{a} / (2*{b} + 1)", left // (2 * right + 1)),
            ]
        )
        chances = {total: expected.probability(total) for total in expected}
        assert dice.odds(text) == {total: chance for total, chance in chances.items() if chance}, text
