"""Dice notation: its rolls, its odds and its refusals."""

from fractions import Fraction

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError, dice
from peluang.dice import die_rules, readings, rolling, tree

SMALL = [
    "d6",
    "3D4",
    "2d6+1",
    "d%",
    "3dF",
    "4d4kh3",
    "4d4kl",
    "3d6dl1",
    "3d6dh2",
    "2d4kh0",
    "3dFkh2",
    "4d4>=3",
    "4d4kh2=3",
    "3d4kl2<3",
    "d4*d4-d4",
    "-d6/2",
    "(d6-9)/d3",
    "12/(2*d6-7)",
    "2*(d4+1)*-3",
    "7",
    "5d1",
    "2d4ro<3kh1",
    "2d3ro1",
    "d6+2>=5",
    "(d4+1)!=(d3)",
    "2d4>d6",
    "5d3dh1dl2",
    "4d3kh3kl1",
    "4d3dl1dh1>=2f1",
    "3d4mi2ma3kh2",
    "2d4ma2mi3",
    "2d4ro1ro4",
    "(d3-1)d3kh1",
    "3d{-1,0,0,900}",
    "3d{-1,0,0,2}dl1",
    "{d4,d3+1,2}kh2",
    "{d4,d3,d3,d2}dh1dl1",
    "{d4,d3,d3}kl2>=2f1",
    "min(d4,d3)+max(d2,1)",
    "round(d6/d4-d3/2)",
    "ceil(max(d4/3,d3/2))",
    "floor(2/(d4/2-3/4))",
    "-(d4+1)[cold]",
    "[[/r d4+3]]",
]


@pytest.mark.parametrize("text", SMALL)
def test_walking_every_roll_gives_the_odds(text):
    parsed = readings.parse(text)
    assert every_outcome(lambda source: rolling.roll(parsed, source).total) == dice.odds(text)


@pytest.mark.parametrize(
    "text",
    [
        "d4r2",
        "2d3r<2",
        "d4r>=3",
        "d3r1!",
        "2d2!",
        "2d2!!kl1",
        "2d2!>=2",
        "2d2!!>=4",
        "d2ro1!",
        "dF!",
        "d3r3!",
        "d4e>2",
        "d4r1r3e2mi3",
        "2d3e1>=2f1",
        "d{1,2,2}!",
        "2d2!!ma3kh1",
    ],
)
@pytest.mark.long_walk
def test_walking_rerolls_and_explosions_gives_the_odds(text, monkeypatch):
    monkeypatch.setattr(rolling, "MAX_REROLLS", 2)
    monkeypatch.setattr(die_rules, "NEGLIGIBLE", Fraction(1, 5))
    parsed = readings.parse(text)
    assert every_outcome(lambda source: rolling.roll(parsed, source).total) == dice.odds(text)


def test_known_figures():
    assert dice.odds("4d6kh3").mean() == Fraction(15869, 1296)
    assert dice.odds("d6").deviation() == pytest.approx((35 / 12) ** 0.5)
    assert dice.odds("d6").beats(dice.odds("d4")) == Fraction(14, 24)
    assert dice.odds("100d100")[101] == Fraction(100, 100**100)
    assert dice.odds("20d20kh10")[10] == Fraction(1, 20**20)


@pytest.mark.parametrize(("text", "highest"), [("d6!", 13 * 6), ("d10!!", 11 * 10), ("d6r<5!", 31 * 6)])
def test_a_die_stops_exploding_where_the_chance_is_negligible(text, highest):
    sides = next(tree.groups(readings.parse(text))).die.faces[-1]
    assert max(dice.odds(text)) == highest == dice.roll(text, Scripted(*[sides - 1] * 99)).total


def test_a_roll_records_rerolled_extra_and_dropped_dice():
    ((_, (first, second)),) = dice.roll("2d6r1!!kh1", Scripted(0, 5, 0, 1, 3)).groups
    assert (first.throws, first.rerolled, first.dropped, second.dropped) == ((6, 2), (1, 1), False, True)
    ((_, rolled),) = dice.roll("d6!", Scripted(5, 2)).groups
    assert [(die.value, die.extra) for die in rolled] == [(6, False), (3, True)]


@pytest.mark.parametrize(
    ("text", "marked", "cause"),
    [
        ("2+d1!", "d1!", "explode for ever"),
        ("d6r<6!", "d6r<6!", "explode for ever"),
        ("d2r<3", "d2r<3", "rerolled"),
        ("100000000d20", "100000000d20", "1000 dice"),
        ("600d6+401d6", "401d6", "1000 dice"),
        ("d1000001", "d1000001", "sides"),
        ("6/(d6-3)", "(d6-3)", "could be 0"),
        ("6 / dF", "dF", "could be 0"),
        ("1/(500d1000-500d1000)", "(500d1000-500d1000)", "could be 0"),
        ("4d6!kh3", "4d6!kh3", "!!"),
        ("2d6kh3", "2d6kh3", "out of 2"),
        ("4d6kh3r1", "r", "order"),
        ("4d6 d2", "d", "does not belong"),
        ("2d6 fire + 3", "fire", "Put a label in"),
        ("!r 1d20+5 adv", "adv", "Tap Advantage"),
        ("d20+5 vs 15", "vs", "Write a target"),
        ("!rr 3 d20", "!rr", "Repeat"),
        ("/r d20 /r d8", "/r", "one roll at a time"),
        ("d6!p", "!p", "penetrating"),
        ("4d6xo", "xo", "only once"),
        ("d20+@{str}", "@{str}", "character sheet"),
        ("d6*1.5", ".5", "decimal"),
        ("d6*(1,5)", "(1,5)", "decimal"),
        ("d6**2", "**", "powers"),
        ("{3d6+1}k2", "{3d6+1}k2", "in braces"),
        ("d(d6)", "d(d6)", "rolled number of sides"),
        ("(d4-2)d6", "(d4-2)d", "1000 dice"),
        ("d1000e>1", "d1000e>1", "over 200 times"),
        ("4d6dl2kh3", "4d6dl2kh3", "out of 2"),
        ("d6r", "r", "which faces"),
        ("d6>=", ">=", "needs a number"),
        ("(d6", "(", "never closed"),
        ("d6+", "+", "missing"),
        ("d6 Q", "Q", "does not belong"),
        ("(" * 60 + "1" + ")" * 60, "(", "nested"),
        ("(" * 20_000, "(" * 19_500, "500 characters"),
        ("9" * 19, "9" * 19, "could pass"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_mark_the_place(text, marked, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        dice.roll(text, Scripted())
    assert text[slice(*refusal.value.span)] == marked


@pytest.mark.parametrize(
    ("text", "choices", "total"),
    [
        ("1000d1000000", range(1000), 500_500),
        ("300d1000000r<1000000", [0] * 300 * (rolling.MAX_REROLLS + 1), 300_000_000),
        ("1000d20kh500", [2, 16] * 500, 17 * 500),
        ("d9999*d9999", [9998, 6], 9999 * 7),
    ],
)
def test_past_the_budget_the_dice_still_roll(text, choices, total):
    assert dice.roll(text, Scripted(*choices)).total == total
    with pytest.raises(InputError, match="too long"):
        dice.odds(text)


def test_any_text_gives_a_possible_total_or_our_error():
    source, rolled = Seeded(4), 0
    pieces = [
        *"d+-*/()!r<>=123 ",
        "d6",
        "2d4",
        "kh",
        "dl",
        "ro",
        "dF",
        "{",
        "}",
        ",",
        "[",
        "]",
        "#",
        "x",
        "e",
        "f",
        "mi",
        "max(",
        "floor(",
        "²",
        "٣",
    ]
    for _ in range(5000):
        text = "".join(source.choices(pieces, k=source.randint(1, 6)))
        try:
            total, odds = dice.roll(text, source).total, dice.odds(text)
        except InputError as error:
            if "too long" not in error.template:
                start, end = error.span
                assert 0 <= start < end <= len(text), text
        else:
            assert total in odds, text
            rolled += 1
    assert rolled > 100


@pytest.mark.parametrize("text", ["1000d1000ro1!!kh1>=7", "1000d20000kh2>=1"])
def test_faces_of_equal_score_are_merged(text):
    assert len(dice.odds(text)) <= 2


def test_large_powers_are_charged_for():
    with pytest.raises(InputError, match="too long"):
        dice.odds("1000d1000ro1!!kh1")
