"""What a column can be for, and why it is taken to be."""

from typing import NamedTuple

from peluang.errors import Message

LEFT_OUT = ""
# What can put a night's players in order, the surest first. "numbers" are not yet known to be either.
RANKINGS = ("place", "points", "profit", "numbers")
COUNTS = ("knockouts", "rebuys", "reentries", "addons")
OF_A_RESULT = (*COUNTS, "winnings", "round")
PRICES = ("buy_in", "rebuy_price", "addon_price")
OF_A_NIGHT = (*PRICES, "format", "players", "pool", "paid", "weight")
AMOUNTS = ("winnings", *PRICES, "pool", "weight")
NAMES_A_NIGHT = ("date", "title")

BY_HEADING = Message("by its heading")
BY_VALUES = Message("guessed from its values")
BY_CHOICE = Message("as you chose")
BY_NEIGHBOUR = Message("it belongs to the column before it")
A_TOTAL = Message("a total or an average")
A_BONUS = Message("bonuses and penalties are entered on a player’s page")
NOT_A_RESULT = Message("it holds no results")
NOT_KNOWN = Message("its heading is not known")
SAID_ELSEWHERE = Message("another column is used for this")
SCORED_BY_RULES = Message("the league’s rules give the points")
NOT_A_COUNT = Message("it holds money, not a count")
NOT_A_TOURNAMENT = Message("its money does not fit a tournament")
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
