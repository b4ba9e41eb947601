"""What a plan must and should do."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from peluang.seats.model import Room, Saved, Seat

Places = Mapping[str, Seat]
Pair = frozenset[str]


class Rules(NamedTuple):
    """Those `in_front` and the pairs kept `apart` are rules. Parting `old_neighbours` is an aim."""

    room: Room
    in_front: frozenset[str] = frozenset()
    apart: frozenset[Pair] = frozenset()
    old_neighbours: frozenset[Pair] = frozenset()

    @property
    def last_front_row(self) -> int:
        """The front is the first row, and any more that it takes to hold all who must sit there."""
        taken = self.room.seats[: len(self.in_front)]
        return taken[-1].row if taken else 0


def pairs_in(groups: Iterable[Iterable[str]]) -> frozenset[Pair]:
    """Every two who share a group."""
    return frozenset(frozenset(pair) for group in groups for pair in combinations(group, 2))


def around(seat: Seat) -> list[Seat]:
    """The eight seats that touch this one, across an aisle too."""
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    return [Seat(seat.row + down, seat.column + right) for down, right in steps]


def beside(room: Room, seat: Seat) -> list[Seat]:
    """A pupil's neighbours are at the same desk. At desks for one, they are to the left and the right."""
    if room.at_a_desk == 1:
        return [Seat(seat.row, seat.column - 1), Seat(seat.row, seat.column + 1)]
    return [other for other in room.desk_of(seat) if other != seat]


def neighbours(room: Room, places: Places) -> Iterator[Pair]:
    """Each two who sit side by side."""
    sitting = {seat: pupil for pupil, seat in places.items()}
    for pupil, seat in places.items():
        for other in beside(room, seat):
            if other in sitting and other > seat:
                yield frozenset((pupil, sitting[other]))


def old_neighbours(saved: Iterable[Saved]) -> frozenset[Pair]:
    """Each two who sat side by side in one of these plans."""
    return frozenset(pair for seating, room in saved for pair in neighbours(room, seating.places))


def too_close(rules: Rules, places: Places) -> set[str]:
    """Those who sit next to someone that they are to be kept from."""
    found: set[str] = set()
    for one, other in rules.apart:
        if one in places and places.get(other) in around(places[one]):
            found.update((one, other))
    return found


def too_far_back(rules: Rules, places: Places) -> set[str]:
    """Those who must sit in front, and do not."""
    last_row = rules.last_front_row
    return {pupil for pupil in rules.in_front if pupil in places and places[pupil].row > last_row}


def repeats(rules: Rules, places: Places) -> int:
    """How many pairs sit side by side again."""
    return sum(pair in rules.old_neighbours for pair in neighbours(rules.room, places))
