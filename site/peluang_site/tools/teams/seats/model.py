"""The messages that only the seats have. The model is that of Teams."""

from typing import NamedTuple

from peluang.seats.model import MOST_AT_A_DESK, MOST_DESKS, MOST_ROWS, Seat, Seating

# The most in each of the room's fields.
ROOM_FIELDS = {"rows": MOST_ROWS, "desks": MOST_DESKS, "at_a_desk": MOST_AT_A_DESK}


class Seated(NamedTuple):
    seating: Seating


class TapSeat(NamedTuple):
    """Pick a seat, or swap it with the one that is picked."""

    seat: Seat


class Block(NamedTuple):
    seats: tuple[Seat, ...]
    is_blocked: bool


class TickInFront(NamedTuple):
    pupil: str
    value: str = ""
