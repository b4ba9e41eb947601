"""Who sits where. Seats are given by lot, but the host says who moves to even out the tables."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from peluang.league.live.model import Seat
from peluang.randomness import Item, Source, shuffled


def tables_for(players: int, table_size: int) -> int:
    """The fewest tables that seat so many."""
    return (players + table_size - 1) // table_size


def draw(players: Sequence[str], table_size: int, source: Source) -> tuple[Seat, ...]:
    """Seats for everyone, dealt round the tables like cards. Every seating is equally likely."""
    tables = shuffled(range(1, tables_for(len(players), table_size) + 1), source)
    seats = []
    for at, player in enumerate(shuffled(players, source)):
        seats.append(Seat(player, tables[at % len(tables)], at // len(tables) + 1))
    return tuple(seats)


def reseat(
    seats: Sequence[Seat], still_in: Sequence[str], table_size: int, source: Source
) -> tuple[tuple[Seat, ...], tuple[Seat, ...]]:
    """The seats once these are the players left, and those of them that are new.

    Someone who is out keeps their seat until it is needed, so a wrong tap can be taken back.
    """
    room = _Room([seat for seat in seats if seat.player in still_in], table_size, source)
    standing = [player for player in still_in if all(seat.player != player for seat in seats)]
    needed = tables_for(len(still_in), table_size)
    while len(room.tables) > needed:
        standing += room.break_table()
    while len(room.tables) < needed:
        room.open_table()
    for player in shuffled(standing, source):
        room.seat(player)

    taken = {(seat.table, seat.number) for seat in room.seats}
    kept_free = [
        seat
        for seat in seats
        if seat.player not in still_in
        and seat.table in room.tables
        and (seat.table, seat.number) not in taken
    ]
    return (*room.seats, *kept_free), tuple(seat for seat in room.seats if seat not in seats)


class Imbalance(NamedTuple):
    """One of the `movers`, who share the fullest table, must take one of the `free` seats at the emptiest."""

    fullest: int
    emptiest: int
    movers: list[str]
    free: list[int]


def imbalance(seats: Sequence[Seat], still_in: Sequence[str], table_size: int) -> Imbalance | None:
    """The next move, if two tables differ by more than one player. Seats that were just left come first."""
    taken = sorted((seat for seat in seats if seat.player in still_in), key=lambda seat: seat[1:])
    sizes = Counter(seat.table for seat in taken)
    if not sizes or max(sizes.values()) - min(sizes.values()) <= 1:
        return None
    fullest = max(sizes, key=lambda table: sizes[table])
    emptiest = min(sizes, key=lambda table: sizes[table])
    numbers = {seat.number for seat in taken if seat.table == emptiest}
    left = [seat.number for seat in seats if seat.table == emptiest]
    free = [number for number in dict.fromkeys([*left, *range(1, table_size + 1)]) if number not in numbers]
    return Imbalance(fullest, emptiest, [seat.player for seat in taken if seat.table == fullest], free)


def move(seats: Sequence[Seat], to: Seat) -> tuple[Seat, ...]:
    """The seats with a player in this one, which someone who is out may have kept until now."""
    others = [seat for seat in seats if seat.player != to.player and seat[1:] != to[1:]]
    return (*others, to)


class _Room:
    """The tables in play, and who is at each."""

    def __init__(self, seats: list[Seat], table_size: int, source: Source) -> None:
        self.table_size = table_size
        self.source = source
        self.tables: dict[int, list[Seat]] = {}
        for seat in sorted(seats, key=lambda seat: seat.table):
            self.tables.setdefault(seat.table, []).append(seat)

    @property
    def seats(self) -> list[Seat]:
        return [seat for table in self.tables.values() for seat in table]

    def by_lot(self, choices: Sequence[Item]) -> Item:
        return choices[self.source.below(len(choices))]

    def table_of_size(self, size: int) -> int:
        return self.by_lot([table for table, seats in self.tables.items() if len(seats) == size])

    def sizes(self) -> list[int]:
        return [len(seats) for seats in self.tables.values()]

    def break_table(self) -> list[str]:
        """Close one of the emptiest tables, and return its players."""
        return [seat.player for seat in self.tables.pop(self.table_of_size(min(self.sizes())))]

    def open_table(self) -> None:
        unused = set(range(1, len(self.tables) + 2)) - set(self.tables)
        self.tables[min(unused)] = []

    def seat(self, player: str) -> None:
        """Give a player a free seat at one of the emptiest tables."""
        table = self.table_of_size(min(self.sizes()))
        taken = {seat.number for seat in self.tables[table]}
        free = [number for number in range(1, self.table_size + 1) if number not in taken]
        self.tables[table].append(Seat(player, table, self.by_lot(free)))
