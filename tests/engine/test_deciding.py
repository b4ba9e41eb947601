"""Teams, the wheel and the ladder."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError, ladder, teams, wheel

BIAS = {3: (33.050, 34.292), 4: (28.318, 21.392), 5: (27.650, 11.748), 6: (27.620, 5.528), 7: (27.619, 2.157), 8: (27.619, 0.684)}  # fmt: skip


@pytest.mark.parametrize(
    ("people", "captains", "count"), [(5, 1, 2), (7, 2, 3), (5, 0, 2), (5, 4, 3), (6, 3, 4), (4, 4, 3)]
)
def test_every_valid_split_is_equally_likely(people, captains, count):
    valid = set()
    for placed in product(range(count), repeat=people):
        led = [placed[:captains].count(team) for team in range(count)]
        sizes = [placed.count(team) for team in range(count)]
        if max(led) - min(led) <= 1 and max(sizes) - min(sizes) <= 1:
            valid.add(
                frozenset(frozenset(p for p in range(people) if placed[p] == team) for team in range(count))
            )

    def split(source):
        return frozenset(map(frozenset, teams.split(range(captains), range(captains, people), count, source)))

    assert every_outcome(split) == dict.fromkeys(valid, Fraction(1, len(valid)))


def test_team_sizes():
    assert list(map(len, teams.split([], range(10), teams.count_for_size(10, 3), Seeded(1)))) == [3, 3, 2, 2]
    assert sum(map(len, teams.split(range(450), range(550), 300, Seeded(1)))) == 1000
    with pytest.raises(InputError, match="too few"):
        teams.split([], "ab", 3, Seeded(1))


def test_winners_follow_their_weights_in_drawn_order():
    weights = [1, 2, 3]
    expected = {
        (a, b): Fraction(weights[a], 6) * Fraction(weights[b], 6 - weights[a])
        for a, b in product(range(3), repeat=2)
        if a != b
    }
    assert every_outcome(lambda source: tuple(wheel.winners(weights, 2, source))) == expected


def test_the_wheel_rests_well_inside_the_slice():
    weights = [1, 99_990, 9]
    for winner, (start, end) in enumerate(wheel.slices(weights)):
        assert end - start == Fraction(weights[winner], 100_000)
        for choice in range(51):
            assert (
                0.25
                <= (wheel.resting_place(weights, winner, Scripted(choice)) - start) / (end - start)
                <= 0.75
            )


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
    rungs = [1, *[0, 1] * 9]
    pairings = every_outcome(lambda source: tuple(map(ladder.make(3, Then(rungs, source)).result, range(3))))
    assert list(pairings.values()) == [Fraction(1, 6)] * 6


class Then(Scripted):
    def __init__(self, choices, source):
        super().__init__(*choices)
        self.source = source

    def below(self, n):
        return super().below(n) if self.choices else self.source.below(n)


def test_a_result_has_ten_characters_at_most():
    assert ladder.read_result("👩‍🍳" * 10) == "👩‍🍳" * 10
    with pytest.raises(InputError, match="up to 10"):
        ladder.read_result("a" * 11)
