"""A room, who sits where in it, and the plans that were saved."""

import math
from collections.abc import Mapping
from typing import NamedTuple

MOST_ROWS = 20
MOST_DESKS = 8
MOST_AT_A_DESK = 3
MOST_PUPILS = 120


class Seat(NamedTuple):
    """Row 0 is nearest the board. Columns count seats from the left, as the pupils face it."""

    row: int
    column: int


class Room(NamedTuple):
    """Each row has so many `desks`, of `at_a_desk` seats. With 0 `rows`, the class's size decides."""

    rows: int = 0
    desks: int = 4
    at_a_desk: int = 2
    blocked: frozenset[Seat] = frozenset()

    @property
    def columns(self) -> int:
        return self.desks * self.at_a_desk

    @property
    def seats(self) -> list[Seat]:
        """Those that are not blocked, from the front."""
        every = [Seat(row, column) for row in range(self.rows) for column in range(self.columns)]
        return [seat for seat in every if seat not in self.blocked]

    def desk_of(self, seat: Seat) -> list[Seat]:
        """All the seats of this one's desk."""
        first = seat.column - seat.column % self.at_a_desk
        return [Seat(seat.row, first + at) for at in range(self.at_a_desk)]

    def for_class_of(self, size: int) -> "Room":
        """The room, with its number of rows worked out if none was chosen."""
        if self.rows:
            return self
        room = self._replace(rows=min(MOST_ROWS, max(1, math.ceil(size / self.columns))))
        while len(room.seats) < size and room.rows < MOST_ROWS:
            room = room._replace(rows=room.rows + 1)
        return room


class Seating(NamedTuple):
    """A plan: each pupil's seat, by their id. It `is_even` if every plan was equally likely."""

    id: str
    date: str
    places: Mapping[str, Seat]
    is_even: bool = True
    is_adjusted: bool = False
    title: str = ""


class Saved(NamedTuple):
    """A plan, with the room as it was then."""

    seating: Seating
    room: Room


class Seats(NamedTuple):
    """What a list keeps. `in_front` has pupils' ids. The last few plans that were deleted are `forgotten`."""

    room: Room = Room()
    in_front: frozenset[str] = frozenset()
    new_neighbours: bool = True
    shown: Seating | None = None
    saved: tuple[Saved, ...] = ()
    forgotten: tuple[Saved, ...] = ()
