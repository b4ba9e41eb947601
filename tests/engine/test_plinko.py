import json
from fractions import Fraction
from itertools import product
from pathlib import Path
from statistics import pstdev

import pytest

from chance import Scripted, Seeded
from peluang import InputError
from peluang.plinko import Curve, multiplier, odds, outlook, rules, score, simulation, wallet
from peluang.plinko.history import History
from peluang.plinko.wallet import Round, Wallet

PATHS = list(product((0, 1), repeat=12))
EXAMPLE = (1,) + (0,) * 11


def score_by_prefixes(bits):
    text = "".join(map(str, bits))
    return sum(int(text[:end], 2) % 7 for end in range(1, 13))


def test_every_path_scores_as_defined():
    expected = [score_by_prefixes(path) for path in PATHS]
    assert [score(path) for path in PATHS] == expected == list(rules.path_scores())
    assert (min(expected), max(expected)) == (0, 64)


def test_each_path_comes_from_exactly_one_choice():
    assert [rules.random_path(Scripted(choice)) for choice in range(4096)] == PATHS


@pytest.mark.parametrize(("curve", "total"), list(zip(Curve, (126_981, 4_411_635, 166_481_745), strict=True)))
def test_each_curve_returns_exactly_96_percent(curve, total):
    assert rules.total_weight(curve) == total
    assert sum(multiplier(score_by_prefixes(path), curve) for path in PATHS) / 4096 == Fraction(24, 25)
    assert multiplier(0, curve) == 0


def test_the_worked_example():
    assert score(EXAMPLE) == score("100000000000") == 28
    assert [step.position for step in rules.steps(EXAMPLE)] == list(range(1, -11, -1))
    played = Round(20, Curve.LINEAR, EXAMPLE)
    assert played.gross == Fraction(3670016, 211635)
    assert Wallet().staked(20).paid(played.gross) == Wallet(997, played.gross - 17)


@pytest.mark.parametrize("bits", ["", "1" * 11, "1" * 13, [2] * 12, "abcdefghijkl"])
def test_a_path_is_twelve_bits(bits):
    with pytest.raises(InputError, match="12 bits"):
        score(bits)


@pytest.mark.parametrize("seed", range(4))
def test_no_part_of_a_coin_is_lost_in_random_play(seed):
    source, held, expected, denominators = Seeded(seed), Wallet(100_000), Fraction(100_000), set()
    for _ in range(400):
        played = Round(source.choice(wallet.STAKES), source.choice(list(Curve)), rules.random_path(source))
        held = wallet.loads(wallet.dumps(held.staked(played.stake).paid(played.gross)))
        expected += played.gross - played.stake
        assert held.balance + held.fraction == expected
        assert 0 <= held.fraction < 1
        denominators.add(held.fraction.denominator)
    assert max(denominators) > 2**53


def test_a_zero_return_keeps_the_fraction():
    assert Wallet(5, Fraction(2, 3)).paid(Fraction(0)) == Wallet(5, Fraction(2, 3))


def test_stakes_are_limited():
    assert Wallet(10).staked(10).balance == 0
    with pytest.raises(InputError, match="below this stake"):
        Wallet(19).staked(20)
    with pytest.raises(InputError, match="stakes on offer"):
        Wallet().staked(15)


def test_restoring_needs_a_balance_under_ten():
    assert Wallet(9, Fraction(1, 3)).restored() == Wallet(1000, Fraction(1, 3))
    with pytest.raises(InputError, match="under 10"):
        Wallet(10).restored()


def test_the_stored_format():
    assert wallet.dumps(Wallet()) == '{"version": 1, "balance": 1000, "fraction": "0"}'
    sample = (Path(__file__).parents[1] / "samples/plinko-1.json").read_text()
    assert wallet.loads(sample) == Wallet(997, Fraction(72221, 211635))


@pytest.mark.parametrize(
    "change",
    [{"balance": bad} for bad in (-1, 1.5, True, "7", None)]
    + [{"fraction": bad} for bad in ("1", "3/2", "1/0", "-1/2", "1e999999999", 0)]
    + [{"version": bad} for bad in (0, "1", True)],
)
def test_a_damaged_record_is_refused(change):
    with pytest.raises(InputError, match="damaged"):
        wallet.loads(json.dumps({"version": 1, "balance": 5, "fraction": "0"} | change))


@pytest.mark.parametrize("text", ["", "null", "{", pytest.param("[" * 100_000, id="deep")])
def test_text_that_is_no_record_is_refused(text):
    with pytest.raises(InputError, match="damaged"):
        wallet.loads(text)


def test_a_newer_record_is_told_apart():
    with pytest.raises(InputError, match="newer"):
        wallet.loads('{"version": 2}')


@pytest.mark.parametrize("curve", list(Curve))
def test_a_simulation_of_every_draw_once_gives_the_exact_return(curve, monkeypatch):
    monkeypatch.setattr(simulation, "SLICE", 2**15)
    draws = b"".join(number.to_bytes(2, "little") for number in range(2**16))
    source = Scripted(*(int.from_bytes(half, "little") for half in (draws[: 2**16], draws[2**16 :])))
    *_, sample = simulation.simulate(curve, source, 2**16)
    assert sample == (2**16, Fraction(24, 25))


@pytest.mark.parametrize(("curve", "even"), list(zip(Curve, (33, 34, 35), strict=True)))
@pytest.mark.long_walk
def test_the_outlook_of_every_prefix_equals_brute_force(curve, even):
    endings = {}
    for path in PATHS:
        paid = multiplier(score_by_prefixes(path), curve)
        for steps in range(13):
            endings.setdefault(path[:steps], []).append(paid)
    assert len(endings) == 8191
    for prefix, paid in endings.items():
        profit = Fraction(sum(each > 1 for each in paid), len(paid))
        assert outlook(prefix, curve) == (profit, sum(paid) / len(paid))
    assert odds.break_even(curve) == even


@pytest.mark.parametrize("bits", ["0" * 13, "012", [2]])
def test_an_outlook_needs_the_start_of_a_path(bits):
    with pytest.raises(InputError):
        outlook(bits, Curve.LINEAR)


def test_the_expected_line_and_its_band_follow_the_stakes_and_curves_played():
    history, coins, variance = History(), Fraction(1000), 0
    for stake, curve in ((20, Curve.LINEAR), (100, Curve.CUBIC)):
        played = Round(stake, curve, EXAMPLE)
        coins += played.net
        history = history.plus(played, coins)
        variance += pstdev(float(Round(stake, curve, path).gross) for path in PATHS) ** 2
    assert history.moments[0] == (1000, 1000, 0)
    assert history.moments[2] == pytest.approx((coins, 1000 - 0.04 * 120, variance**0.5))
