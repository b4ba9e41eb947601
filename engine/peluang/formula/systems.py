"""Ready-made ways to score. Linear is as Blind Valet publishes it; Logarithmic and Square root are our own."""

import re

from peluang.errors import InputError, Message
from peluang.numerals import parse_amount, plain

SYSTEMS = {"logarithmic": "10 * log((p + 1) / f)", "root": "10 * sqrt(p / f)", "linear": "p - f + 1"}
DEFAULT = SYSTEMS["logarithmic"]
MAX_FIXED_PLACES = 200

_FIXED = re.compile(r"f <= ([0-9]+) \? \[([-0-9., ]+)\]\[f\] : (-?[0-9.]+)")

GALLERY = (
    (Message("Attendance"), Message("Rewards turning up, and nothing else."), "1"),
    (Message("Wins only"), Message("Only first place counts."), "f == 1 ? 1 : 0"),
    (Message("Knockouts and a win"), Message("Rewards taking players out, with one more for winning."), "k + (f == 1 ? 1 : 0)"),
    (Message("Opponents beaten"), Message("A point for playing and one for each player outlasted, with a podium bonus."), "p - f + 1 + (f < 4 ? [4, 2, 1][f] : 0)"),
    (Message("A table with a floor"), Message("Set points for the top nine, and something for everyone else."), "f < 10 ? [1500, 1200, 900, 700, 600, 500, 400, 300, 200][f] : 100"),
    (Message("Higher stakes"), Message("A larger buy-in earns more, and rebuys cost points."), "log(p + 1) / f * 10 + b - c / 4"),
    (Message("By the prize pool"), Message("The larger the pot, the more a night counts."), "sqrt(p + 1) / f * z / 500"),
    (Message("Top third only"), Message("Rewards a deep run and knockouts. At most ten places score from the table."), "30 * k + (f < p / 3 + 1 and f <= 10 ? sqrt(p / 10) * [120, 90, 70, 60, 50, 45, 40, 30, 25, 20][f] : 1)"),
    (Message("Shares of a base"), Message("Each place gets a share of a base that grows with the field."), "round((600 + p * 10) * (f == 1 ? 1 : f == 2 ? 0.82 : 0.74))"),
)  # fmt: skip


def fixed(places: str, rest: str) -> str:
    """The formula for points typed as `100, 85, 70` or pasted from a column."""
    text = places[:20_000].strip()
    cells = [cell for cell in re.split(r",?[\s;]+|,$" if re.search(r"[\s;]", text) else ",", text) if cell]
    cut_apart = any(re.fullmatch("0[0-9]{2}", cell) for cell in cells)  # As in 1,000,800.
    run_together = ", " in text and re.search(",(?![0-9]{3}\\b)[0-9]", text)  # As in 100,85, 70.
    if cut_apart or run_together or not 1 <= len(cells) <= MAX_FIXED_PLACES:
        raise InputError(
            "Type the points of 1 to {limit} places, such as 100, 85, 70.", limit=MAX_FIXED_PLACES
        )
    table = ", ".join(plain(parse_amount(cell)) for cell in cells)
    return f"f <= {len(cells)} ? [{table}][f] : {plain(parse_amount(rest.strip() or '0'))}"


def recognise(text: str) -> tuple[str, str, str]:
    """The system that a formula belongs to, with its places and the rest's points if that is "fixed"."""
    if (match := _FIXED.fullmatch(text)) and int(match[1]) == match[2].count(",") + 1:
        return "fixed", match[2], match[3]
    return next((name for name, formula in SYSTEMS.items() if formula == text.strip()), "custom"), "", ""
