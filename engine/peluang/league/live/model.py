"""What a night that is run live has beside its results. Money is in hundredths, and so are percentages."""

from collections.abc import Collection
from typing import NamedTuple

WHOLE = 10_000  # 100%
MAX_LEVELS = 80
MAX_MINUTES = 600
MAX_CHIPS = 10**12
TABLE_SIZES = range(2, 13)

# An amount for each of some players.
Amounts = tuple[tuple[str, int], ...]


class Level(NamedTuple):
    """One row of a structure. A break has no blinds."""

    minutes: int
    small: int = 0
    big: int = 0
    ante: int = 0

    @property
    def is_break(self) -> bool:
        return self.big == 0


class Plan(NamedTuple):
    """What a structure is proposed from. There is a break after each `break_every` levels, or none for 0."""

    players: int = 8
    stack: int = 10_000
    chip: int = 25
    level_minutes: int = 15
    total_minutes: int = 180
    break_every: int = 4
    break_minutes: int = 10
    ante: bool = False


class Setup(NamedTuple):
    """How the club plays, which the league remembers from night to night.

    Rebuys end with level `rebuy_levels`; with 0 there are none. A `unit` of 0 follows from the buy-in, and
    empty `percentages` from the size of the field.
    """

    plan: Plan
    levels: tuple[Level, ...]
    rebuy_levels: int = 0
    table_size: int = 9
    unit: int = 0
    season_share: int = 0
    percentages: tuple[int, ...] = ()


class Clock(NamedTuple):
    """At the wall time `since`, `elapsed` of row `row` had gone.

    Both are milliseconds. Paused, it has no `since`.
    """

    row: int = 0
    elapsed: int = 0
    since: int | None = None


class Seat(NamedTuple):
    """Tables and seats are counted from 1."""

    player: str
    table: int
    number: int


class BoughtBack(NamedTuple):
    """Where a player stood when they bought back in, in case that is taken back.

    `bought` counts their rebuys and re-entries with that one. They had `outlasted` so many others.
    """

    player: str
    bought: int
    outlasted: int
    was_tied: bool


class Live(NamedTuple):
    """`moves` are the seats that were last handed out. `holder` has the cash, or is "" for a cash box."""

    setup: Setup
    clock: Clock = Clock()
    seats: tuple[Seat, ...] = ()
    moves: tuple[Seat, ...] = ()
    paid_in: Amounts = ()
    holder: str = ""
    deal: Amounts = ()
    bought_back: tuple[BoughtBack, ...] = ()

    def among(self, players: Collection[str]) -> "Live":
        """The same, without anyone but these players."""
        return self._replace(
            seats=tuple(seat for seat in self.seats if seat.player in players),
            moves=tuple(seat for seat in self.moves if seat.player in players),
            paid_in=tuple(paid for paid in self.paid_in if paid[0] in players),
            holder=self.holder if self.holder in players else "",
            deal=tuple(share for share in self.deal if share[0] in players),
            bought_back=tuple(back for back in self.bought_back if back.player in players),
        )

    def respelled(self, spelling: dict[str, str]) -> "Live":
        """The same, with its players' names replaced as `spelling` says."""

        def spelt(player: str) -> str:
            return spelling.get(player, player)

        return self._replace(
            seats=tuple(seat._replace(player=spelt(seat.player)) for seat in self.seats),
            moves=tuple(seat._replace(player=spelt(seat.player)) for seat in self.moves),
            paid_in=tuple((spelt(player), amount) for player, amount in self.paid_in),
            holder=spelt(self.holder),
            deal=tuple((spelt(player), amount) for player, amount in self.deal),
            bought_back=tuple(back._replace(player=spelt(back.player)) for back in self.bought_back),
        )
