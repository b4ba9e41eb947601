"""Generated formulas, against plain Python arithmetic.

Each formula is built as its text together with its value, so the oracle shares nothing with the engine.
Brackets are written only where the documented order of operators needs them, which tests that order.
"""

import math
import operator
from fractions import Fraction
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from peluang import InputError
from peluang.formula import parse, steps
from searching import seeded

SEEDED = seeded(100)
PLAYER = {"p": 9, "f": 2, "k": 3, "r": 0}
IF, OR, AND, COMPARISON, SUM, PRODUCT, UNARY, POWER, OPERAND = range(9)
FAILS = None
# Floats hold small multiples of this exactly, so math.js's tolerances cannot change a result.
FINEST = Fraction(1, 1024)
LARGEST = 10_000

ARITHMETIC = {
    "+": (SUM, operator.add),
    "-": (SUM, operator.sub),
    "*": (PRODUCT, operator.mul),
    "/": (PRODUCT, operator.truediv),
    "mod": (PRODUCT, lambda a, b: a % b if b else a),
}
COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
PREFIXES = {"-": operator.neg, "+": operator.pos, "not ": operator.not_}


class Sample(NamedTuple):
    """A formula and its exact value, which is `FAILS` if evaluating it is an error."""

    text: str
    value: Fraction | None
    tightness: int = OPERAND


def half_away_from_zero(value):
    size = math.floor(abs(value) + Fraction(1, 2))
    return size if value >= 0 else -size


FUNCTIONS = {
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "fix": math.trunc,
    "round": half_away_from_zero,
}


def applied(function, *samples):
    """The value of `function` on the samples' values. A failure in any of them spreads."""
    values = [sample.value for sample in samples]
    if FAILS in values:
        return FAILS
    try:
        return Fraction(function(*values))
    except ZeroDivisionError:
        return FAILS


def as_operand(sample, tightness):
    """The sample's text, in brackets only if it needs them."""
    return sample.text if sample.tightness >= tightness else f"({sample.text})"


def listed(samples):
    return ", ".join(sample.text for sample in samples)


# Each form is given `draw`, and `part`, which draws a smaller formula.


def arithmetic(draw, part):
    left, right = part(), part()
    symbol = draw(st.sampled_from(list(ARITHMETIC)))
    tightness, function = ARITHMETIC[symbol]
    text = f"{as_operand(left, tightness)} {symbol} {as_operand(right, tightness + 1)}"
    return Sample(text, applied(function, left, right), tightness)


def power(draw, part):
    base = part()
    exponent, times = draw(st.sampled_from([("2", 2), ("-1", -1), ("0", 0), ("2^0", 1), ("-1^2", -1)]))
    return Sample(f"{as_operand(base, OPERAND)}^{exponent}", applied(lambda x: x**times, base), POWER)


def prefix(draw, part):
    inner = part()
    symbol = draw(st.sampled_from(list(PREFIXES)))
    return Sample(symbol + as_operand(inner, UNARY), applied(PREFIXES[symbol], inner), UNARY)


def comparison(draw, part):
    left = part()
    text = as_operand(left, SUM)
    value = 1
    for symbol in draw(st.lists(st.sampled_from(list(COMPARISONS)), min_size=1, max_size=2)):
        right = part()
        text += f" {symbol} {as_operand(right, SUM)}"
        if value == 1:
            value = applied(COMPARISONS[symbol], left, right)
        left = right
    return Sample(text, value, COMPARISON)


def both(draw, part):
    left, right = part(), part()
    deciding = right if left.value else left
    return Sample(f"{as_operand(left, AND)} and {as_operand(right, AND)}", applied(bool, deciding), AND)


def either(draw, part):
    left, right = part(), part()
    deciding = right if left.value == 0 else left
    return Sample(f"{as_operand(left, OR)} or {as_operand(right, OR)}", applied(bool, deciding), OR)


def condition(draw, part):
    test, then, otherwise = part(), part(), part()
    text = f"{as_operand(test, OR)} ? {then.text} : {otherwise.text}"
    if test.value is FAILS:
        return Sample(text, FAILS, IF)
    return Sample(text, then.value if test.value else otherwise.value, IF)


def call(draw, part):
    argument = part()
    name = draw(st.sampled_from(list(FUNCTIONS)))
    return Sample(f"{name}({argument.text})", applied(FUNCTIONS[name], argument))


def extreme(draw, part):
    first, *table = part(), part(), part()
    function = draw(st.sampled_from([min, max]))
    return Sample(f"{function.__name__}({first.text}, [{listed(table)}])", applied(function, first, *table))


def lookup(draw, part):
    table = [part(), part()]
    place_text, place = draw(st.sampled_from([("1", 1), ("f", 2), ("k - 2", 1), ("k", 3), ("r", 0)]))
    value = applied(lambda *values: values[place - 1], *table) if place in (1, 2) else FAILS
    return Sample(f"[{listed(table)}][{place_text}]", value)


# Arithmetic is most of a real formula, so it is drawn more often.
FORMS = [arithmetic] * 4 + [power, prefix, comparison, both, either, condition, call, extreme, lookup]
LEAVES = [Sample(name, Fraction(value)) for name, value in PLAYER.items()]
LEAVES += [Sample(text, Fraction(text)) for text in ("0", "1", "2", "4", "7", "0.5", "2.5", ".25", "1e2")]


def is_exact_as_a_float(value):
    return abs(value) <= LARGEST and value % FINEST == 0


@st.composite
def formulas(draw, depth=3):
    if depth > 0:
        form = draw(st.sampled_from(FORMS))
        sample = form(draw, lambda: draw(formulas(draw(st.integers(0, depth - 1)))))
        if sample.value is FAILS or is_exact_as_a_float(sample.value):
            return sample
    return draw(st.sampled_from(LEAVES))


@SEEDED
@given(formulas())
def test_a_formula_has_the_value_of_plain_arithmetic(sample):
    formula = parse(sample.text)
    _steps, explained = steps.explain(formula, PLAYER)
    if sample.value is FAILS:
        assert isinstance(explained, InputError)
        with pytest.raises(InputError):
            formula.evaluate(PLAYER)
    else:
        assert formula.evaluate(PLAYER) == sample.value
        assert explained == sample.value


@SEEDED
@given(formulas())
def test_the_span_of_each_part_reads_as_that_part(sample):
    def shape(node):
        return [(part.kind, part.words, len(part.children)) for part in node.walk()]

    for node in parse(sample.text).tree.walk():
        assert shape(parse(node.source(sample.text)).tree) == shape(node)


@SEEDED
@given(st.lists(st.lists(st.integers(0, 1), min_size=1, max_size=3), min_size=2, max_size=3))
def test_and_binds_more_tightly_than_or(alternatives):
    text = " or ".join(" and ".join(map(str, tests)) for tests in alternatives)
    assert parse(text).evaluate({}) == any(all(tests) for tests in alternatives)


@SEEDED
@given(st.integers(-99_999, 99_999), st.integers(0, 3))
def test_rounding_to_decimals_follows_the_number_as_written(thousandths, decimals):
    scaled = Fraction(thousandths, 1000) * 10**decimals
    for name in ("round", "floor", "ceil", "fix"):
        points = parse(f"{name}({thousandths / 1000}, {decimals})").evaluate({})
        assert points == FUNCTIONS[name](scaled) / 10**decimals, name
