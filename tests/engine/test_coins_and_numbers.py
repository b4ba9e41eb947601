from fractions import Fraction
from itertools import permutations, product

import pytest

from chance import Seeded, every_outcome
from peluang import InputError, coins
from peluang.numbers import Request
from peluang.numerals import LIMIT, parse_amount, parse_whole, plain
from peluang.randomness import shuffled


def test_tosses_follow_the_binomial():
    assert every_outcome(lambda source: sum(coins.toss(5, source))) == coins.heads_odds(5)


@pytest.mark.parametrize("length", range(1, 10))
def test_the_chance_of_a_run_matches_counting(length):
    longest = [max(map(len, coins.runs(tosses))) for tosses in product([True, False], repeat=8)]
    assert coins.run_chance(8, length) == Fraction(sum(run >= length for run in longest), 256)


def test_tosses_after_a_streak():
    assert coins.after_heads([True, True, True, False, True, False], 2) == [True, False]


def test_every_shuffle_is_equally_likely():
    outcomes = every_outcome(lambda source: tuple(shuffled("abcd", source)))
    assert outcomes == dict.fromkeys(permutations("abcd"), Fraction(1, 24))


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


@pytest.mark.parametrize(
    "text", ["1000", "1.000", "1,000", "1 000", " +1\u00a0000 ", "1\u202f000", "１０００"]
)
def test_ways_to_write_a_thousand(text):
    assert parse_whole(text) == 1000 == -parse_whole("−" + text.strip(" +"))


@pytest.mark.parametrize("text", ["1,5", "1.50", "0.500", "1.000,500"])
def test_decimals_are_named(text):
    with pytest.raises(InputError, match="decimal"):
        parse_whole(text)


@pytest.mark.parametrize("text", ["", "ten", "1 00", str(LIMIT + 1), "9" * 5000], ids=lambda text: text[:9])
def test_other_text_is_given_the_range(text):
    with pytest.raises(InputError, match="whole number from"):
        parse_whole(text)


def test_impossible_requests_name_the_cause():
    with pytest.raises(InputError, match="above the maximum"):
        Request(5, 4, 1, False).draw(Seeded(1))
    with pytest.raises(InputError, match="holds only 3"):
        Request(1, 3, 4, True).draw(Seeded(1))


AMOUNTS = {
    "1.250jt": 1_250_000,
    "Rp 50.000,-": 50_000, "50rb": 50_000, "RM 1,200.50": 1200.5, "1.200,50 €": 1200.5, "1,5jt": 1_500_000, "$80": 80,
    "7,5": 7.5, "0.125": 0.125, "1.1250": 1.125, "1.500": 1500, "-$5": -5, "Rp.1.000.000": 10**6, "1 200": 1200, ".5": 0.5,
}  # fmt: skip


@pytest.mark.parametrize("text", AMOUNTS)
def test_amounts_are_read_and_written_back(text):
    assert parse_amount(text) == AMOUNTS[text] == parse_amount(plain(AMOUNTS[text]))


@pytest.mark.parametrize("text", ["", "1.2.3", "1,200,5", "nan", "1e9", "5 apples", "9" * 20])
def test_other_text_is_no_amount(text):
    with pytest.raises(InputError):
        parse_amount(text)
