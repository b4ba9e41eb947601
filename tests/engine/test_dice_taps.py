"""Which notation the dice page's taps can show."""

import pytest

from peluang.dice import taps
from peluang.dice.notation import parse
from peluang.dice.taps import Taps


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d20", Taps(1, 20)),
        ("2d6+0", Taps(2, 6)),
        ("10d100+99", Taps(10, 100, "", 99)),
        ("3d7-99", Taps(3, 7, "", -99)),
        ("4d6kh3+1", Taps(4, 6, "kh3", 1)),
        (" 4 D 6\tKH 3 − 2 ", Taps(4, 6, "kh3", -2)),
        ("2d20kl", Taps(2, 20, "kl")),
        ("4d6dl1", Taps(4, 6, "dl1")),
        ("4d6 ro<2 !! kh3 >=5 + 7", Taps(4, 6, "ro<2!!kh3>=5", 7)),
        ("2d6>-1", Taps(2, 6, ">-1")),
        ("2d6>-1-1", Taps(2, 6, ">-1", -1)),
    ],
)
def test_one_group_and_a_modifier_are_read_and_written_back(text, expected):
    assert taps.read(text) == expected
    assert taps.read(expected.notation()) == expected


@pytest.mark.parametrize("text", ["11d6", "d6+100", "d6-100", "4dF", "d%", "(2d6)", "2d6+(1)"])
def test_what_taps_cannot_write_has_none(text):
    parse(text)  # It is good notation all the same.
    assert taps.read(text) is None


@pytest.mark.parametrize("text", ["7", "1+2", "-d6", "1+d6", "d6+d6", "d6*2", "d6/2", "d6+1+1", "d6+-1"])
def test_other_arithmetic_has_none(text):
    parse(text)
    assert taps.read(text) is None


@pytest.mark.parametrize("text", ["", " ", "0d6", "2d", "d0", "2d6+", "2d6kh3", "2d6banana", "1 0d6"])
def test_wrong_notation_has_none(text):
    assert taps.read(text) is None


@pytest.mark.parametrize(
    ("tapped", "text"),
    [(Taps(1, 20), "1d20"), (Taps(4, 6, "kh3", 1), "4d6kh3+1"), (Taps(2, 8, modifier=-3), "2d8-3")],
)
def test_notation(tapped, text):
    assert tapped.notation() == text
