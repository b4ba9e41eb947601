"""Rolls as they are pasted from a chat."""

from fractions import Fraction

import pytest

from peluang import InputError, dice
from peluang.dice import framing, readings


@pytest.mark.parametrize(
    ("text", "roll", "label"),
    [
        ("/r 1d20+5 to hit", "1d20+5", "to hit"),
        ("/roll 2d6+3 fire damage", "2d6+3", "fire damage"),
        ("/r 8d6 Fireball level 3", "8d6", "Fireball level 3"),
        ("/w gm [[1d20+5]]", "1d20+5", ""),
        ("[[/r 1d6#Days]]", "1d6", "Days"),
        ("[[/r 1d6]]{Days}", "1d6", "Days"),
        ("[Stealth] 1d20+7", "1d20+7", "Stealth"),
        ("Attack: [[1d20+5]]", "1d20+5", "Attack"),
        ("&{template:default} {{Axe=[[1d12]]}}", "1d12", "Axe"),
        ("Attack: [[1d20+5]] vs AC [[15]]", "1d20+5", "Attack: vs AC [[15]]"),
        ("15 <= [[d20]]", "d20>=15", ""),
        ("/br 1d20+4", "1d20+4", ""),
        ("1d8 radiant", "1d8", "radiant"),
        ("1d20 keen eye", "1d20", "keen eye"),
        ("2d6[cold iron] + 1 kerusakan", "2d6+1", "kerusakan"),
        ("4d6 kh 3", "4d6kh3", ""),
        ("[[d6]] x 2", "d6*2", ""),
        ("floor([[d6]]/2)", "d6/2", ""),
        ("6 # 4 days", "6", "4 days"),
        ("6#4d6kh3", "4d6kh3", ""),
        ("1d8+0d4", "1d8", ""),
    ],
)
def test_words_around_a_roll_are_its_label(text, roll, label):
    assert dice.odds(text) == dice.odds(roll)
    assert framing.read(text).label == label


@pytest.mark.parametrize(
    "text",
    [
        *(
            "4d6kj3",
            "2d20 hk",
            "2d20 highest",
            "1d20+5 disadv",
            "!r 4d6k3",
            "4d6 kj3",
            "2d6 plus 3",
            "2d6 fire + 1d4 cold",
            "/r 1d20 str +3",
            "2d6+ fire",
            "1d2O",
            "2d6 3",
        ),
        *(
            "!r 1d20+5 adv",
            "d20 with advantage",
            "4d6 drop lowest",
            "Damage [[1d8]]+3",
            "[[1d4]]d6kq1",
            "0#d6",
        ),
    ],
)
def test_a_mistyped_roll_is_no_label(text):
    with pytest.raises(InputError):
        dice.odds(text)


def test_several_inline_rolls_are_each_offered():
    text = "&{template:default} {{range=[[30]]}} {{Attack=[[1d20+5]]}} Damage: [[[axe] 1d8+3]]"
    assert framing.inline_rolls(text) == ["Attack: [[1d20+5]]", "Damage: [[[axe] 1d8+3]]"]
    with pytest.raises(InputError, match="several rolls"):
        dice.odds(text)


def test_roll20_adds_to_each_die_in_braces():
    assert dice.odds("{3d20+5}>21", "roll20").mean() == Fraction(3, 4)
    assert [reading.dialects for reading in readings.all_readings("{3d20+5}>21")] == [("roll20",)]


@pytest.mark.parametrize("text", ["/r 6d10x5=10", "/r 6d10x2>=9"])
@pytest.mark.parametrize("dialect", [None, "foundry"])
def test_a_capped_explosion_is_refused_by_name(text, dialect):
    with pytest.raises(InputError, match="explosions with a cap"):
        dice.odds(text, dialect)
