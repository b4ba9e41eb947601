from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError, ladder

# By the number of players: the percentage of ladders that take the first line to itself, and to the last.
BIAS = {
    3: (33.050, 34.292),
    4: (28.318, 21.392),
    5: (27.650, 11.748),
    6: (27.620, 5.528),
    7: (27.619, 2.157),
    8: (27.619, 0.684),
}


class ScriptedFirst(Scripted):
    """Gives the scripted choices, and then those of another source."""

    def __init__(self, choices, source):
        super().__init__(*choices)
        self.source = source

    def below(self, n):
        return super().below(n) if self.choices else self.source.below(n)


@pytest.mark.parametrize("players", range(2, 9))
def test_ladders_keep_the_rules_and_agree_with_the_exact_odds(players):
    source, samples, ends = Seeded(players), 2000, Counter()
    for _ in range(samples):
        made = ladder.make(players, source)
        assert len(made.levels) == 10
        assert not any(gap + 1 in level for level in made.levels for gap in level)
        assert set().union(*made.levels) == set(range(players - 1))
        assert sorted(map(made.result, range(players))) == list(range(players))
        ends.update((start, made.path(start)[-1]) for start in range(players))
    for start in range(players):
        shares = [ends[start, end] / samples for end in range(players)]
        assert shares == pytest.approx(list(map(float, ladder.landing_odds(players, start))), abs=0.04)


@pytest.mark.parametrize("players", BIAS)
def test_the_exact_bias_of_rungs_alone(players):
    odds = ladder.landing_odds(players)
    assert (round(100 * float(odds[0]), 3), round(100 * float(odds[-1]), 3)) == BIAS[players]


def test_the_shuffle_makes_every_pairing_equally_likely():
    rungs = [1, *[0, 1] * 9]  # One rung in the first gap, then nine in the second.

    def pairing(source):
        made = ladder.make(3, ScriptedFirst(rungs, source))
        return tuple(made.result(player) for player in range(3))

    assert every_outcome(pairing) == dict.fromkeys(permutations(range(3)), Fraction(1, 6))


def test_a_result_has_ten_characters_at_most():
    assert ladder.read_result("👩‍🍳" * 10) == "👩‍🍳" * 10
    with pytest.raises(InputError, match="up to 10"):
        ladder.read_result("a" * 11)
