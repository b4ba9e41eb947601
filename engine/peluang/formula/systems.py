"""Ready-made ways to score.

Linear is as Blind Valet publishes it; Logarithmic and Square root are our own.
"""

import re

from peluang.errors import InputError, Message
from peluang.text.numerals import parse_amount, plain

SYSTEMS = {"logarithmic": "10 * log((p + 1) / f)", "root": "10 * sqrt(p / f)", "linear": "p - f + 1"}
DEFAULT = SYSTEMS["logarithmic"]
MAX_FIXED_PLACES = 200

_MAX_TYPED = 20_000  # Characters of typed points that are read.
# What `fixed` writes: the number of places, their points, and the points of the rest.
_FIXED = re.compile(r"f <= (?P<count>[0-9]+) \? \[(?P<places>[-0-9., ]+)\]\[f\] : (?P<rest>-?[0-9.]+)")
_SPACE_OR_SEMICOLON = re.compile(r"[\s;]")
# Spaces or semicolons with any comma before them, or a comma at the very end.
_WIDE_SEPARATOR = re.compile(r",?[\s;]+|,$")
_TAIL_OF_THOUSANDS = re.compile("0[0-9]{2}")
# A comma straight before a digit, other than a thousands separator.
_TIGHT_COMMA = re.compile(r",(?![0-9]{3}\b)[0-9]")

# Examples to start from: a name, what it rewards, and the formula.
GALLERY = (
    (Message("Attendance"), Message("Rewards turning up, and nothing else."), "1"),
    (Message("Wins only"), Message("Only first place counts."), "f == 1 ? 1 : 0"),
    (
        Message("Knockouts and a win"),
        Message("Rewards taking players out, with one more for winning."),
        "k + (f == 1 ? 1 : 0)",
    ),
    (
        Message("Opponents beaten"),
        Message("A point for playing and one for each player outlasted, with a podium bonus."),
        "p - f + 1 + (f < 4 ? [4, 2, 1][f] : 0)",
    ),
    (
        Message("A table with a floor"),
        Message("Set points for the top nine, and something for everyone else."),
        "f < 10 ? [1500, 1200, 900, 700, 600, 500, 400, 300, 200][f] : 100",
    ),
    (
        Message("Higher stakes"),
        Message("A larger buy-in earns more, and rebuys cost points."),
        "log(p + 1) / f * 10 + b - c / 4",
    ),
    (
        Message("By the prize pool"),
        Message("The larger the pot, the more a night counts."),
        "sqrt(p + 1) / f * z / 500",
    ),
    (
        Message("Top third only"),
        Message("Rewards a deep run and knockouts. At most ten places score from the table."),
        "30 * k + (f < p / 3 + 1 and f <= 10"
        " ? sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f] : 1)",
    ),
    (
        Message("Shares of a base"),
        Message("Each place gets a share of a base that grows with the field."),
        "round((600 + p * 10) * (f == 1 ? 1 : f == 2 ? 0.82 : 0.74))",
    ),
)


def fixed(places: str, rest: str) -> str:
    """The formula for points typed as `100, 85, 70` or pasted from a column."""
    text = places[:_MAX_TYPED].strip()
    cells = _cells(text)
    if _is_unclear(text, cells) or not 1 <= len(cells) <= MAX_FIXED_PLACES:
        raise InputError(
            "Type the points of 1 to {limit} places, such as 100, 85, 70.", limit=MAX_FIXED_PLACES
        )
    table = ", ".join(plain(parse_amount(cell)) for cell in cells)
    otherwise = plain(parse_amount(rest.strip() or "0"))
    return f"f <= {len(cells)} ? [{table}][f] : {otherwise}"


def _cells(text: str) -> list[str]:
    """The text of each place's points. A bare comma separates only if nothing else does: 7,5 may be 7.5."""
    cells = _WIDE_SEPARATOR.split(text) if _SPACE_OR_SEMICOLON.search(text) else text.split(",")
    return [cell for cell in cells if cell]


def _is_unclear(text: str, cells: list[str]) -> bool:
    """Whether a number seems cut apart, as in `1,000,800`, or two run together, as in `100,85, 70`."""
    if any(_TAIL_OF_THOUSANDS.fullmatch(cell) for cell in cells):
        return True
    return ", " in text and _TIGHT_COMMA.search(text) is not None


def recognise(text: str) -> tuple[str, str, str]:
    """The system that a formula belongs to, with its places and the rest's points if that is "fixed"."""
    match = _FIXED.fullmatch(text)
    if match and int(match["count"]) == len(match["places"].split(",")):
        return "fixed", match["places"], match["rest"]
    for name, formula in SYSTEMS.items():
        if formula == text.strip():
            return name, "", ""
    return "custom", "", ""
