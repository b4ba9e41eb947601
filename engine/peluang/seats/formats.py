"""The seats as part of a stored list."""

from peluang.seats.model import MOST_AT_A_DESK, MOST_DESKS, MOST_ROWS, Room, Saved, Seat, Seating, Seats
from peluang.storage import records
from peluang.storage.records import field, field_or_none, items, mapping


def to_record(seats: Seats) -> dict[str, object]:
    """The seats as plain values. A seat is `[row, column]`."""
    return {
        "room": _room_record(seats.room),
        "in_front": sorted(seats.in_front),
        "new_neighbours": seats.new_neighbours,
        "shown": seats.shown._asdict() if seats.shown else None,
        "saved": list(map(_saved_record, seats.saved)),
        "forgotten": list(map(_saved_record, seats.forgotten)),
    }


def _room_record(room: Room) -> dict[str, object]:
    return room._asdict() | {"blocked": sorted(room.blocked)}


def _saved_record(saved: Saved) -> dict[str, object]:
    return saved.seating._asdict() | {"room": _room_record(saved.room)}


def from_record(record: object) -> Seats:
    """The seats that `to_record` wrote."""
    shown = field_or_none(record, "shown", dict)
    return Seats(
        room=_room(field(record, "room", dict)),
        in_front=frozenset(items(record, "in_front", str)),
        new_neighbours=field(record, "new_neighbours", bool),
        shown=_seating(shown) if shown else None,
        saved=tuple(map(_saved, field(record, "saved", list))),
        forgotten=tuple(map(_saved, field(record, "forgotten", list))),
    )


def _seat(stored: object) -> Seat:
    record = records.named(stored, Seat._fields)
    return Seat(field(record, "row", int, within=(0, MOST_ROWS)), field(record, "column", int))


def _room(record: object) -> Room:
    return Room(
        rows=field(record, "rows", int, within=(0, MOST_ROWS)),
        desks=field(record, "desks", int, within=(1, MOST_DESKS)),
        at_a_desk=field(record, "at_a_desk", int, within=(1, MOST_AT_A_DESK)),
        blocked=frozenset(map(_seat, field(record, "blocked", list))),
    )


def _seating(record: object) -> Seating:
    return Seating(
        id=field(record, "id", str),
        date=records.checked_date(field(record, "date", str)),
        places={pupil: _seat(seat) for pupil, seat in mapping(record, "places", list).items()},
        is_even=field(record, "is_even", bool),
        is_adjusted=field(record, "is_adjusted", bool),
        title=field(record, "title", str),
    )


def _saved(record: object) -> Saved:
    return Saved(_seating(record), _room(field(record, "room", dict)))
