from fractions import Fraction
from itertools import product

import pytest

from chance import every_outcome
from peluang import coins


def test_tosses_follow_the_binomial():
    assert every_outcome(lambda source: sum(coins.toss(5, source))) == coins.heads_odds(5)


@pytest.mark.parametrize("length", range(1, 10))
def test_the_chance_of_a_run_matches_counting(length):
    longest = [max(map(len, coins.runs(tosses))) for tosses in product([True, False], repeat=8)]
    assert coins.run_chance(8, length) == Fraction(sum(run >= length for run in longest), 256)


def test_tosses_after_a_streak():
    assert coins.after_heads([True, True, True, False, True, False], 2) == [True, False]


def test_the_chance_of_some_heads():
    assert coins.heads_between(4, 1, 2) == Fraction(4 + 6, 16)
    assert coins.heads_in_a_row(3) == Fraction(1, 8)
