"""What the dice page's taps do to notation, and the slips that it points out."""

import pytest

from peluang.dice import slips
from peluang.dice.readings import parse
from peluang.dice.taps import Notation


def notation(text):
    return Notation(text, parse(text))


@pytest.mark.parametrize(
    ("text", "modifier", "with_six"),
    [
        ("20d6+5", 5, "20d6+6"),
        (" 4 D 6\tKH 3 − 2 ", -2, " 4 D 6\tKH 3+6 "),
        ("2d6>-1", 0, "2d6>-1+6"),
        ("d20+d4-1 # bless+3", -1, "d20+d4+6 # bless+3"),
        ("d20+5>=15", 5, "d20+6>=15"),
        ("d20>=15", 0, "d20+6>=15"),
        ("[[d20+5]]", 5, "[[d20+6]]"),
        ("d6*-2", 0, "d6*-2+6"),
        ("d6+5000", 0, "d6+5000+6"),
    ],
)
def test_the_modifier_is_read_and_changed_in_its_place(text, modifier, with_six):
    assert notation(text).modifier == modifier
    assert notation(text).with_modifier(6) == with_six
    assert notation(with_six).modifier == 6


@pytest.mark.parametrize(
    ("text", "count", "expected"),
    [
        ("4d6kh3+1", 5, "5d6kh3+1"),
        ("4d6kh3+1", 2, "2d6+1"),
        ("3 + 4dF", 5, "3 + 5dF"),
        ("7", 5, "5d6+7"),
        ("2d20kh1+5", 3, "3d20kh1+5"),
        ("2d20ro1kl1>=11", 1, "1d20ro1>=11"),
        ("2d4!+2d20kh1", 3, "3d4!+2d20kh1"),
    ],
)
def test_the_number_of_the_first_dice_is_changed(text, count, expected):
    assert notation(text).with_count(count) == expected


@pytest.mark.parametrize(
    ("text", "sides", "expected"),
    [
        ("4d6kh3+1", 8, "4d8kh3+1"),
        ("7", 4, "1d4+7"),
        ("/r 2d20kh1[hit]+5", 6, "/r 1d6[hit]+5"),
        ("3d20kh1", 6, "3d6"),
        ("2d4!+2d20kh1", 6, "2d6!+2d20kh1"),
    ],
)
def test_the_sides_of_the_first_dice_are_changed(text, sides, expected):
    assert notation(text).with_sides(sides) == expected


@pytest.mark.parametrize("start", ["2d6", "7", "d4+d20+1", "d20ro1+d20", "d20>=15"])
def test_no_taps_leave_a_keep_that_is_not_shown_as_advantage(start):
    seen, waiting = {start}, [start]
    while waiting:
        roll = notation(waiting.pop())
        if not roll.edge:
            assert "k" not in roll.text
        texts = {roll.with_count(count) for count in (1, 2, 3)}
        texts |= {roll.with_sides(sides) for sides in (6, 20)}
        texts |= {roll.with_edge(edge) for edge in (-1, 0, 1)}
        waiting += texts - seen
        seen |= texts


@pytest.mark.parametrize(
    ("text", "with_advantage", "without"),
    [
        ("2d6", "2d20kh1", "1d20"),
        ("20d6+5", "2d20kh1+5", "1d20+5"),
        ("d4+d20ro1+5>=15", "d4+2d20ro1kh1+5>=15", "d4+1d20ro1+5>=15"),
        ("2d20kl>=11", "2d20kh1>=11", "1d20>=11"),
    ],
)
def test_advantage_is_switched_on_and_off(text, with_advantage, without):
    assert notation(text).with_edge(1) == with_advantage
    assert notation(with_advantage).edge == 1
    assert notation(with_advantage).with_edge(0) == without


@pytest.mark.parametrize(
    ("text", "fixed", "times"),
    [
        ("2d6>=7", "(2d6)>=7", 1),
        ("2d6<=7", "(2d6)<=7", 1),
        ("/r d20+d4>=14 # bless", "/r (d20+d4)>=14 # bless", 1),
        ("6x4d6kh3", "4d6kh3", 6),
    ],
)
def test_a_slip_has_a_fix(text, fixed, times):
    assert slips.find(text, parse(text))[1:] == (fixed, times)


@pytest.mark.parametrize("text", ["8d10>=7", "6*4d6kh3", "3d6x10", "2d6!!>=7", "(2d6)>=7"])
def test_what_may_be_meant_is_no_slip(text):
    assert slips.find(text, parse(text)) is None
