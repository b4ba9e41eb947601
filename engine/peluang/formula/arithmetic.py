"""Numbers as math.js treats them. Python's own `round`, `floor` and `==` would give other points."""

import math
import operator
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

MAX_DECIMALS = 15
_NOISE_DECIMALS = 12  # Past these, math.js takes digits for the error of floating point.
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)  # Enough digits for the largest float with its decimals.

# Within these limits a float's error is too small to matter, so Python's quicker `round` agrees.
_QUICK_SIZE = 1e6
_QUICK_DECIMALS = 6
_QUICK_DISTANCE_FROM_HALF = 1e-3


class DecimalsError(ValueError):
    """The number of decimals is not a whole number from 0 to `MAX_DECIMALS`."""


def equal(a: float, b: float) -> bool:
    """Whether two numbers are the same, within math.js's tolerances."""
    return math.isclose(a, b, rel_tol=1e-12, abs_tol=1e-15)


def _whole_decimals(decimals: float) -> int:
    if decimals not in range(MAX_DECIMALS + 1):
        raise DecimalsError
    return int(decimals)


def _round_as_written(x: float, decimals: int) -> float:
    """Rounds the shortest decimal that stands for `x`, so 1.005 is not taken for 1.00499…"""
    last_place = Decimal(1).scaleb(-decimals)
    return float(_EXACT.quantize(Decimal(repr(x)), last_place))


def round_half_away(x: float, decimals: float = 0) -> float:
    """`x` rounded to `decimals`, with halves going away from zero."""
    places = _whole_decimals(decimals)
    if abs(x) < _QUICK_SIZE and places < _QUICK_DECIMALS:
        remainder = (x * 10**places) % 1
        if abs(remainder - 0.5) > _QUICK_DISTANCE_FROM_HALF:
            return round(x, places)
    if places < _NOISE_DECIMALS:
        without_noise = _round_as_written(x, _NOISE_DECIMALS)
        if equal(x, without_noise):
            x = without_noise
    return _round_as_written(x, places)


def floor(x: float, decimals: float = 0) -> float:
    """`x` rounded down, unless it is `equal` to the step above: 0.29 * 100 gives 29, not 28."""
    scale: int = 10 ** _whole_decimals(decimals)
    scaled = x * scale
    whole = math.floor(scaled)
    if equal(scaled, whole + 1) and not equal(scaled, whole):
        whole += 1
    return whole / scale


def ceil(x: float, decimals: float = 0) -> float:
    """`x` rounded up, with the same tolerance as `floor`."""
    return -floor(-x, decimals)


def fix(x: float, decimals: float = 0) -> float:
    """`x` rounded towards zero."""
    return floor(x, decimals) if x > 0 else ceil(x, decimals)


def modulo(x: float, y: float) -> float:
    """The remainder, which has the sign of `y`. As in math.js, `x mod 0` is `x`."""
    if y == 0:
        return x
    return x - y * floor(x / y)


def log(x: float, base: float | None = None) -> float:
    """The logarithm of `x`, which is the natural one unless a base is given."""
    if base is None:
        return math.log(x)
    return math.log(x) / math.log(base)


class Function(NamedTuple):
    """A function that a formula can call. If it `takes_tables`, an argument may be a whole table."""

    apply: Callable[..., float]
    argument_counts: range
    takes_tables: bool = False


OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "mod": modulo,
    "^": math.pow,
}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "==": equal,
    "!=": lambda a, b: not equal(a, b),
    "<": lambda a, b: a < b and not equal(a, b),
    ">": lambda a, b: a > b and not equal(a, b),
    "<=": lambda a, b: a <= b or equal(a, b),
    ">=": lambda a, b: a >= b or equal(a, b),
}
_ONE = range(1, 2)
_ONE_OR_TWO = range(1, 3)
_TWO = range(2, 3)
_ONE_OR_MORE = range(1, 10_000)  # More than the longest formula can hold.
FUNCTIONS = {
    "sqrt": Function(math.sqrt, _ONE),
    "log": Function(log, _ONE_OR_TWO),
    "log10": Function(math.log10, _ONE),
    "exp": Function(math.exp, _ONE),
    "pow": Function(math.pow, _TWO),
    "round": Function(round_half_away, _ONE_OR_TWO),
    "floor": Function(floor, _ONE_OR_TWO),
    "fix": Function(fix, _ONE_OR_TWO),
    "ceil": Function(ceil, _ONE_OR_TWO),
    "abs": Function(abs, _ONE),
    "min": Function(min, _ONE_OR_MORE, takes_tables=True),
    "max": Function(max, _ONE_OR_MORE, takes_tables=True),
}
CONSTANTS = {"pi": math.pi, "e": math.e}
