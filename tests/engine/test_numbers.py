from fractions import Fraction
from itertools import permutations
from pathlib import Path

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError, numbers
from peluang.numbers import Hat, Request
from peluang.text.numerals import LIMIT


@pytest.mark.parametrize(("distinct", "sequences"), [(True, 60), (False, 125)])
def test_every_draw_is_equally_likely_and_the_stated_odds_hold(distinct, sequences):
    request = Request(-2, 2, 3, distinct)
    outcomes = every_outcome(lambda source: tuple(request.draw(source)))
    assert set(outcomes.values()) == {Fraction(1, sequences)}
    assert request.chance_to_appear() == sum(p for drawn, p in outcomes.items() if -2 in drawn)
    assert request.chance_of_a_repeat() == sum(p for drawn, p in outcomes.items() if len(set(drawn)) < 3)


def test_the_largest_request():
    assert len(set(Request(-LIMIT, LIMIT, 10_000, True).draw(Seeded(1)))) == 10_000
    assert Request(1, LIMIT, 10_000, False).chance_of_a_repeat() == pytest.approx(4.9995e-11, rel=1e-6, abs=0)
    assert 0.999 < Request(1, 10_000, 10_000, False).chance_of_a_repeat() < 1


def test_impossible_requests_name_the_cause():
    with pytest.raises(InputError, match="above the maximum"):
        Request(5, 4, 1, False).draw(Seeded(1))
    with pytest.raises(InputError, match="holds only 3"):
        Request(1, 3, 4, True).draw(Seeded(1))


def test_a_hat_draws_evenly_from_what_is_left():
    hat = Hat(-1, 5, drawn=(3, -1, 9, 2))
    chances = every_outcome(lambda source: tuple(hat.draw(2, source)))
    assert chances == dict.fromkeys(permutations([0, 1, 4, 5], 2), Fraction(1, 12))
    with pytest.raises(InputError, match="only 4 are left"):
        hat.draw(5, Scripted())


def test_merged_hats_keep_out_what_either_drew_once():
    assert Hat(1, 9, (3, 5)).merged(Hat(1, 6, (5, 2))) == Hat(1, 6, (3, 5, 2))
    assert Hat(1, 9, (3,)).merged(None) == Hat(1, 9, (3,))


def test_a_stored_hat_opens():
    stored = (Path(__file__).parents[1] / "samples/hat-1.json").read_text()
    assert numbers.loads(stored) == Hat(1, 75, (12, 7)) == numbers.loads(numbers.dumps(Hat(1, 75, (12, 7))))
