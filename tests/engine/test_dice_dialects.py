"""Other rollers' notation, attacks and named rolls."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from chance import Seeded, every_outcome
from peluang import InputError, dice
from peluang.dice import readings, saved_rolls
from peluang.dice.attacks import Attack

TESTS = Path(__file__).parents[1]
NOTATION = json.loads((TESTS / "cases/notation.json").read_text())
ATTACKS = json.loads((TESTS / "cases/attacks.json").read_text())


@pytest.mark.parametrize("case", NOTATION, ids=lambda case: f"{case['text']} {case['dialect']}")
def test_each_form_has_its_mean_and_range(case):
    odds = dice.odds(case["text"], case["dialect"])
    assert float(odds.mean()) == pytest.approx(case["mean"], abs=1e-6)
    assert min(odds) == case["min"]
    assert case["max"] in (None, max(odds))
    assert dice.roll(case["text"], Seeded(1), case["dialect"]).total in odds


@pytest.mark.parametrize(
    ("text", "dialects"),
    [
        ("4d6kh3+1", ["peluang roll20 foundry avrae"]),
        ("d20/2+1", ["peluang roll20 foundry avrae"]),
        ("d20>=15", ["peluang roll20 avrae"]),
        ("4d8r1", ["peluang roll20", "foundry"]),
        ("4d8>7", ["peluang", "roll20", "avrae"]),
        ("-d6/2", ["peluang roll20 foundry", "avrae"]),
        ("1d6x", ["foundry"]),
    ],
)
def test_readings_differ_only_where_the_odds_do(text, dialects):
    assert [" ".join(reading.dialects) for reading in readings.all_readings(text)] == dialects


def test_text_that_one_roller_alone_reads_is_read_so():
    assert dice.odds("1d6x") == dice.odds("1d6!") == dice.odds("1d6!6")


@pytest.mark.parametrize(
    ("text", "dialect", "cause"),
    [
        ("d6r1r2", "foundry", "one kind of reroll after another"),
        ("4d6kh1kl1", "avrae", "two sets"),
        ("4d6k3", "avrae", "by their value"),
        ("4d6pl1ph1", None, "both ends"),
        ("d6", "discord", "no dialect"),
    ],
)
def test_what_a_dialect_means_otherwise_is_refused(text, dialect, cause):
    with pytest.raises(InputError, match=cause):
        dice.odds(text, dialect)


@pytest.mark.parametrize("case", ATTACKS)
def test_an_attack_has_its_mean_and_its_chance_of_nothing(case):
    odds = dice.attack(case["bonus"], case["armour"], case["damage"], case["edge"], case["critical"])
    assert (odds.mean(), odds[0]) == (Fraction(case["mean"]), Fraction(case["none"]))


@pytest.mark.parametrize(("damage", "edge"), [("d3-2", 1), ("2d2kh1+d2[fire]", 0), ("floor(d3/2)", -1)])
def test_walking_every_attack_gives_its_odds(damage, edge):
    attack = Attack(3, 18, readings.parse(damage), edge, 19)
    assert every_outcome(lambda source: attack.roll(source).damage) == attack.odds()


def test_a_critical_rolls_a_kept_group_twice():
    odds = dice.attack(0, 99, "2d6kh1+1")
    assert odds.mean() == (2 * dice.odds("2d6kh1").mean() + 1) / 20


def test_a_stored_roll_opens():
    roll = saved_rolls.loads((TESTS / "samples/roll-1.json").read_text())
    assert roll == ("Stats", "4d6r1kh3", "foundry", 6, "15") == saved_rolls.loads(saved_rolls.dumps(roll))
