"""A league, as immutable values. A player is known by the spelling in the roster."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.errors import InputError
from peluang.formula import systems
from peluang.league.live.model import Live, Setup
from peluang.names.model import MAX_NAME_LENGTH
from peluang.text import clean
from peluang.text.numerals import MAX_AMOUNT

MAX_RESULTS = 20_000
MAX_COUNT = 100_000
_MAX_TYPED_LENGTH = 10 * MAX_NAME_LENGTH  # The rest of a huge paste is not worth cleaning.
# A night's format is the variable `t` of a formula. Only a shootout has rounds.
FORMATS = range(1, 5)
SHOOTOUT = 3


class Result(NamedTuple):
    """How one player did on one night. While it is being entered, place 0 is a player who is still in.

    `points` are a sheet's own, which count in place of the formula's.
    """

    player: str
    place: int = 0
    knockouts: int = 0
    rebuys: int = 0
    reentries: int = 0
    addons: int = 0
    winnings: float = 0
    round: int = 1
    points: float | None = None


class Night(NamedTuple):
    """One tournament. `date` is in ISO form, or empty.

    What is `None` follows from the buy-in or from the results. `players` is the head count, `paid` is the
    number of paid places, and `weight` multiplies the night's points.
    """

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
    id: str = ""
    live: Live | None = None

    @property
    def label(self) -> str:
        """The date and the title, as far as the night has them."""
        return f"{self.date} {self.title}".strip()

    @property
    def least_players(self) -> int:
        """The smallest possible head count. Someone in ninth place shows that nine played, listed or not."""
        return max([len(self.results), *(result.place for result in self.results)])


class Adjustment(NamedTuple):
    """A bonus, or a penalty if the points are negative.

    `after` is the id of the latest night when it was given, or "" if it holds from the start.
    """

    player: str
    points: float
    reason: str
    after: str = ""
    id: str = ""


class Rules(NamedTuple):
    """How a season is scored.

    `best` is how many nights count, or 0 for all. `minimum` is how many a player needs to be ranked.
    `split_ties` gives tied players the mean of the places that they cover.
    """

    formula: str = systems.DEFAULT
    best: int = 0
    minimum: int = 0
    split_ties: bool = False


class Draft(NamedTuple):
    """A night being entered, and the saved one that it is to replace, whose id it then has."""

    night: Night
    replaces: Night | None = None

    @property
    def is_changed_edit(self) -> bool:
        """Whether it edits a saved night, and differs from it."""
        return self.replaces not in (None, self.night)


class League(NamedTuple):
    """One season, with the night that is being entered, if any.

    `aliases` maps the comparable form of a former spelling to the player who now has its results.
    `setup` is how its last live night was run, and `sheet` how its last sheet was read (`sheets.memory`).
    """

    name: str
    rules: Rules = Rules()
    roster: tuple[str, ...] = ()
    nights: tuple[Night, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    draft: Draft | None = None
    aliases: Mapping[str, str] = {}
    setup: Setup | None = None
    sheet: str = ""


def read_name(text: str) -> str:
    """A typed name, cleaned. An empty or overlong one is refused."""
    name = clean(text[:_MAX_TYPED_LENGTH])
    if not name:
        raise InputError("Give it a name first.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError("This is longer than {limit} characters.", limit=MAX_NAME_LENGTH)
    return name


def check_size(results: int) -> None:
    """Refuse more results than a league holds."""
    if results > MAX_RESULTS:
        raise InputError(
            "A league holds up to {limit} results. Start a new season for more.", limit=MAX_RESULTS
        )


def check_amounts(amounts: Sequence[float | None]) -> None:
    """Refuse an amount that is negative or too large."""
    if not all(amount is None or 0 <= amount <= MAX_AMOUNT for amount in amounts):
        raise InputError("Enter a number from {low} to {high}.", low=0, high=MAX_AMOUNT)


def check_night(night: Night) -> None:
    """Refuse a night that cannot be scored."""
    if not night.results:
        raise InputError("First tick who came.")
    if len({result.player for result in night.results}) < len(night.results):
        raise InputError("A player is listed twice on {night}.", night=night.label)
    waiting = [result for result in night.results if result.place < 1]
    if waiting:
        raise InputError("{count} players have no place yet. Tap them as they bust out.", count=len(waiting))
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
