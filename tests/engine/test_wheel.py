from fractions import Fraction
from itertools import product

import pytest

from chance import Scripted, every_outcome
from peluang import InputError, wheel
from peluang.names.model import Person
from peluang.wheel import History

ANI = Person("a", "Ani", "Ani")


def test_winners_follow_their_weights_in_drawn_order():
    weights = [1, 2, 3]
    expected = {
        (a, b): Fraction(weights[a], 6) * Fraction(weights[b], 6 - weights[a])
        for a, b in product(range(3), repeat=2)
        if a != b
    }
    assert every_outcome(lambda source: tuple(wheel.winners(weights, 2, source))) == expected


def test_the_wheel_rests_in_the_middle_half_of_the_slice():
    weights = [1, 99_990, 9]
    for winner, (start, end) in enumerate(wheel.slices(weights)):
        assert end - start == Fraction(weights[winner], 100_000)
        percents = every_outcome(lambda source: wheel.spin(History(), [ANI], [1], 1, source).percent_across)
        places = [wheel.resting_place(weights, winner, percent) for percent in percents]
        across = sorted((place - start) / (end - start) for place in places)
        assert across == [Fraction(percent, 100) for percent in range(25, 76)]


def test_impossible_spins_name_the_cause():
    with pytest.raises(InputError, match="add up to 100001"):
        wheel.winners([100_000, 1], 1, Scripted())
    with pytest.raises(InputError, match="3 winners, but the list has only 2"):
        wheel.winners([1, 1], 3, Scripted())


def test_a_history_is_stored_whole_and_version_1_still_opens():
    history = wheel.spin(wheel.spin(History(), [ANI], [1], 1, Scripted(0, 7)), [ANI], [1], 1, Scripted(0, 9))
    history = history.put_back([ANI.id])
    assert [win.is_put_back for win in history.wins] == [False, True]
    assert wheel.loads(wheel.dumps(history)) == history
    old = wheel.loads('{"version": 1, "ids": ["b", "a"]}')
    assert [win.person for win in old.counting] == ["b", "a"]
    assert old.last_spin == ()
