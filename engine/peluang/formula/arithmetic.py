"""Numbers as math.js treats them. Python's own `round`, `floor` and `==` would give other points."""

import math
import operator
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal

MAX_DECIMALS = 15
_NOISE_DECIMALS = 12
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


class DecimalsError(ValueError):
    """Not a whole number from 0 to 15."""


def equal(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-12, abs_tol=1e-15)


def _checked(decimals: float) -> int:
    if decimals not in range(MAX_DECIMALS + 1):
        raise DecimalsError
    return int(decimals)


def _as_written(x: float, decimals: int) -> float:
    """Rounds the shortest decimal that stands for `x`, so 1.005 is not taken for 1.00499…"""
    return float(_EXACT.quantize(Decimal(repr(x)), Decimal(1).scaleb(-decimals)))


def round_half_away(x: float, decimals: float = 0) -> float:
    places = _checked(decimals)
    scaled = x * 10**places
    if (
        abs(x) < 1e6 and places < 6 and abs(scaled % 1 - 0.5) > 1e-3
    ):  # Nowhere near a half: the quick way agrees.
        return round(x, places)
    if places < _NOISE_DECIMALS and equal(x, cleaned := _as_written(x, _NOISE_DECIMALS)):
        x = cleaned
    return _as_written(x, places)


def floor(x: float, decimals: float = 0) -> float:
    shift: int = 10 ** _checked(decimals)
    x *= shift
    below = math.floor(x)
    return (below + (equal(x, below + 1) and not equal(x, below))) / shift


def ceil(x: float, decimals: float = 0) -> float:
    return -floor(-x, decimals)


def fix(x: float, decimals: float = 0) -> float:
    return floor(x, decimals) if x > 0 else ceil(x, decimals)


def modulo(x: float, y: float) -> float:
    return x - y * floor(x / y) if y else x


def log(x: float, base: float | None = None) -> float:
    return math.log(x) if base is None else math.log(x) / math.log(base)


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
_ONE, _ONE_OR_TWO, _TWO, _ANY = range(1, 2), range(1, 3), range(2, 3), range(1, 10_000)
# Each with the numbers of arguments that it takes.
FUNCTIONS: dict[str, tuple[Callable[..., float], range]] = {
    "sqrt": (math.sqrt, _ONE),
    "log": (log, _ONE_OR_TWO),
    "log10": (math.log10, _ONE),
    "exp": (math.exp, _ONE),
    "pow": (math.pow, _TWO),
    "round": (round_half_away, _ONE_OR_TWO),
    "floor": (floor, _ONE_OR_TWO),
    "fix": (fix, _ONE_OR_TWO),
    "ceil": (ceil, _ONE_OR_TWO),
    "abs": (abs, _ONE),
    "min": (min, _ANY),
    "max": (max, _ANY),
}
CONSTANTS = {"pi": math.pi, "e": math.e}
