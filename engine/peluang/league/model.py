"""A league, as immutable values. A player is known by the spelling in the roster."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.formula import systems
from peluang.names import MAX_NAME_LENGTH
from peluang.numerals import MAX_AMOUNT
from peluang.text import clean

MAX_RESULTS = 20_000
MAX_COUNT = 100_000
FORMATS = range(1, 5)
SHOOTOUT = 3


class Result(NamedTuple):
    """While a night is being entered, place 0 is a player who is still in."""

    player: str
    place: int = 0
    knockouts: int = 0
    rebuys: int = 0
    reentries: int = 0
    addons: int = 0
    winnings: float = 0
    round: int = 1


class Night(NamedTuple):
    """`date` is in ISO form, or empty. What is `None` follows from the buy-in or from the results."""

    date: str = ""
    title: str = ""
    results: tuple[Result, ...] = ()
    buy_in: float = 0
    rebuy_price: float | None = None
    addon_price: float | None = None
    format: int = 1
    players: int | None = None
    pool: float | None = None
    paid: int | None = None
    weight: float = 1

    @property
    def label(self) -> str:
        return f"{self.date} {self.title}".strip()

    @property
    def least_players(self) -> int:
        """Someone in ninth place shows that nine played, listed or not."""
        return max([len(self.results), *(result.place for result in self.results)])


class Adjustment(NamedTuple):
    player: str
    points: float
    reason: str


class Rules(NamedTuple):
    """`best` is how many nights count, or 0 for all."""

    formula: str = systems.DEFAULT
    best: int = 0
    minimum: int = 0
    split_ties: bool = False


class Draft(NamedTuple):
    """A night being entered, and the saved one that it is to replace."""

    night: Night
    replaces: Night | None = None


class League(NamedTuple):
    name: str
    rules: Rules = Rules()
    roster: tuple[str, ...] = ()
    nights: tuple[Night, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    draft: Draft | None = None


def read_name(text: str) -> str:
    name = clean(text[: 10 * MAX_NAME_LENGTH])
    if not name:
        raise InputError("Give it a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError("This is longer than {limit} characters.", limit=MAX_NAME_LENGTH)
    return name


def check_size(results: int) -> None:
    if results > MAX_RESULTS:
        raise InputError(
            "A league holds up to {limit} results. Start a new season for more.", limit=MAX_RESULTS
        )


def check_amounts(amounts: Sequence[float | None]) -> None:
    if not all(amount is None or 0 <= amount <= MAX_AMOUNT for amount in amounts):
        raise InputError("Enter a number from {low} to {high}.", low=0, high=MAX_AMOUNT)


def check_night(night: Night) -> None:
    """What must hold of a night before it is scored."""
    if not night.results:
        raise InputError("Tick who came first.")
    if len({result.player for result in night.results}) < len(night.results):
        raise InputError("A player is listed twice on {night}.", night=night.label)
    if waiting := sum(result.place < 1 for result in night.results):
        raise InputError("{count} players have no place yet. Tap them as they bust out.", count=waiting)
    if night.players is not None and night.players < night.least_players:
        raise InputError(
            "The head count is {count}, but the results show at least {least} players.",
            count=night.players,
            least=night.least_players,
        )
    if night.date:
        try:
            datetime.date(*map(int, night.date.split("-")))
        except (ValueError, TypeError, OverflowError):
            raise InputError("“{text}” is not a date.", text=night.date) from None
