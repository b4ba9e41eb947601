"""What a column can be for, and why it is taken to be."""

from typing import NamedTuple

from peluang.errors import Message

LEFT_OUT = ""
# What can put a night's players in order, the surest first. "numbers" are not yet known to be either.
RANKINGS = ("place", "points", "profit", "time", "numbers")
COUNTS = ("knockouts", "rebuys", "reentries", "addons")
OF_A_RESULT = (*COUNTS, "winnings", "round")
# Points that stand beside a place, and what is added to them. They count if the sheet's points are kept.
OWN_POINTS = "own_points"
BONUS = "bonus"
BESIDE_A_RANK = (*OF_A_RESULT, OWN_POINTS, BONUS)
PRICES = ("buy_in", "rebuy_price", "addon_price")
OF_A_NIGHT = (*PRICES, "format", "players", "pool", "paid", "weight")
AMOUNTS = ("winnings", *PRICES, "pool", "weight")
NAMES_A_NIGHT = ("date", "title")
ALL = (LEFT_OUT, "player", *RANKINGS, *NAMES_A_NIGHT, *BESIDE_A_RANK, *OF_A_NIGHT)

BY_HEADING = Message("by its heading")
BY_VALUES = Message("guessed from its values")
BY_CHOICE = Message("as you chose")
BY_NEIGHBOUR = Message("it belongs to the column before it")
A_TOTAL = Message("a total or an average")
A_PART = Message("it is a part of the result")
A_RANK = Message("a rank, or the number of the row")
NOT_A_RESULT = Message("it holds no results")
NOT_KNOWN = Message("its heading is not known")
SAID_ELSEWHERE = Message("another column is used for this")
NOT_A_COUNT = Message("it holds money, not a count")
NOT_A_TOURNAMENT = Message("its money does not fit a tournament")
BELOW_THE_RESULTS = Message("it stands below the results")
ABOVE_THE_TABLE = Message("it stands above the table")


class Column(NamedTuple):
    """A column's role, with the reason. `label` is the night or the player that its heading names."""

    role: str
    reason: Message
    label: str = ""


Columns = dict[int, Column]


def having(columns: Columns, *roles: str) -> list[int]:
    """The columns that have one of these roles, from left to right."""
    return sorted(at for at, column in columns.items() if column.role in roles)


def first(columns: Columns, *roles: str) -> int | None:
    """The first column that has one of these roles."""
    return min(having(columns, *roles), default=None)
