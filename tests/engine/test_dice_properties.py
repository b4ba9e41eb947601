"""Generated dice expressions, against plain Python that walks every way for the dice to fall.

Each expression is built as its text together with a function that plays it, so the oracle shares neither
the parser nor the arithmetic of the engine.
"""

import json
import math
import operator
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from chance import every_outcome
from peluang import InputError, dice
from peluang.dice import die_rules, rolling
from searching import seeded

SEEDED = seeded(60)
COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
FACES = {"2": [1, 2], "3": [1, 2, 3], "4": [1, 2, 3, 4], "F": [-1, 0, 1]}
NEGLIGIBLE = Fraction(1, 3)  # Stops explosions early enough for them all to be walked.
SUM, PRODUCT, FACTOR = 1, 2, 3
MOST_FIRST_THROWS = 100


class Sample(NamedTuple):
    """`play(source)` gives one total. `ways` is how many ways the first throws can fall."""

    text: str
    play: Callable
    ways: int
    tightness: int = FACTOR


@pytest.fixture(autouse=True, scope="module")
def short_chains():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(die_rules, "NEGLIGIBLE", NEGLIGIBLE)
        patch.setattr(rolling, "MAX_REROLLS", 2)  # The least that lets `ro` throw twice.
        yield


def pick(source, values):
    return values[source.below(len(values))]


@st.composite
def comparisons(draw, lowest, highest):
    """The text of a comparison, and its test."""
    symbol = draw(st.sampled_from(list(COMPARISONS)))
    target = draw(st.integers(lowest, highest))
    return f"{symbol}{target}", lambda value: COMPARISONS[symbol](value, target)


@st.composite
def rerolls(draw, letters, faces):
    """The text of a reroll, and equally likely results of a throw under it."""
    if not letters:
        return "", faces
    text, is_rerolled = draw(comparisons(faces[0], faces[-1]))
    standing = [face for face in faces if not is_rerolled(face)]
    if letters == "r":
        assume(standing)
        return f"r{text}", standing
    results = []
    for first in faces:
        for second in faces:
            results.append(second if is_rerolled(first) else first)
    # Lowest terms leave fewer ways to walk.
    counts = Counter(results)
    common = math.gcd(*counts.values())
    return f"ro{text}", list(Counter({face: count // common for face, count in counts.items()}).elements())


@st.composite
def keeps(draw, count):
    """The text of a keep or a drop, and the slice of the sorted dice that it leaves."""
    letters = draw(st.sampled_from(["dl", "kh", "kl", "dh", ""]))
    if not letters:
        return "", slice(None)
    amount = draw(st.sampled_from([*range(1, count + 1), 0]))
    slices = {
        "kh": slice(count - amount, None),
        "kl": slice(amount),
        "dh": slice(count - amount),
        "dl": slice(amount, None),
    }
    return f"{letters}{amount}", slices[letters]


def most_dice(reroll, explode):
    """How many dice can be walked quickly, since each of these options multiplies the ways."""
    if reroll and explode:
        return 1
    if reroll or explode:
        return 2
    return 4


@st.composite
def groups(draw, reroll_letters, explode):
    """One group with these options and any others, small enough to walk."""
    sides = draw(st.sampled_from(list(FACES)))
    top = FACES[sides][-1]
    reroll, results = draw(rerolls(reroll_letters, FACES[sides]))
    chance_of_top = Fraction(results.count(top), len(results))
    if explode:
        assume(chance_of_top <= Fraction(1, 2))
    most_explosions = 0
    while explode and chance_of_top**most_explosions >= NEGLIGIBLE:
        most_explosions += 1
    count = draw(st.sampled_from(range(most_dice(reroll, explode), 0, -1)))  # Early choices are favoured.
    keep, kept = ("", slice(None)) if explode == "!" else draw(keeps(count))
    success, is_success = draw(st.just(("", None)) | comparisons(-2, top + 2))

    def play(source):
        values = []
        for _ in range(count):
            throws = [pick(source, results)]
            while throws[-1] == top and len(throws) <= most_explosions:
                throws.append(pick(source, results))
            values += throws if explode == "!" else [sum(throws)]
        values = sorted(values)[kept]
        if success:
            return len([value for value in values if is_success(value)])
        return sum(values)

    return Sample(f"{count}d{sides}{reroll}{explode}{keep}{success}", play, len(results) ** count)


def number(value):
    return Sample(str(value), lambda source: value, 1)


def plain_die(sides):
    return Sample(f"d{sides}", lambda source: pick(source, FACES[sides]), len(FACES[sides]))


def as_operand(sample, tightness):
    """The sample's text, in brackets only if it needs them."""
    return sample.text if sample.tightness >= tightness else f"({sample.text})"


def negation(operand):
    return Sample(f"-{as_operand(operand, FACTOR)}", lambda source: -operand.play(source), operand.ways)


def operation(left, symbol, right):
    tightness = SUM if symbol in "+-" else PRODUCT
    text = f"{as_operand(left, tightness)} {symbol} {as_operand(right, tightness + 1)}"

    def play(source):
        return OPERATORS[symbol](left.play(source), right.play(source))

    return Sample(text, play, left.ways * right.ways, tightness)


@st.composite
def expressions(draw, depth=3):
    """Arithmetic on numbers and dice."""
    if depth == 0 or draw(st.integers(0, 3)) == 3:
        return draw(st.sampled_from(list(FACES)).map(plain_die) | st.integers(0, 9).map(number))
    left = draw(expressions(depth - 1))
    symbol = draw(st.sampled_from([*OPERATORS, "negate"]))
    if symbol == "negate":
        return negation(left)
    right = draw(expressions(depth - 1))
    if left.ways * right.ways > MOST_FIRST_THROWS:
        return left
    return operation(left, symbol, right)


def assert_odds_and_rolls_match(sample):
    expected = every_outcome(sample.play)
    assert dict(dice.odds(sample.text)) == expected
    assert every_outcome(lambda source: dice.roll(sample.text, source).total) == expected


@pytest.mark.parametrize("explode", ["", "!", "!!"])
@pytest.mark.parametrize("reroll", ["", "r", "ro"])
@seeded(10)
@given(data=st.data())
def test_a_group_has_the_odds_of_playing_it(reroll, explode, data):
    assert_odds_and_rolls_match(data.draw(groups(reroll, explode)))


@SEEDED
@given(expressions())
def test_arithmetic_has_the_odds_of_playing_it_unless_it_can_divide_by_zero(sample):
    try:
        assert_odds_and_rolls_match(sample)
    except ZeroDivisionError:
        with pytest.raises(InputError, match="could be 0"):
            dice.odds(sample.text)


def test_the_first_releases_odds_are_all_answered():
    """The file has the largest of each family that 21a3b08 counted in about a second, found by bisection."""
    for text in json.loads((Path(__file__).parents[1] / "cases/first-odds.json").read_text()):
        assert dice.odds(text).at_least(-(10**9)) == 1, text
