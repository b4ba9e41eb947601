"""Choosing how many of each kind go in each team, so that every split is equally likely.

Each team gets a kind's `least`, and the spares go to different teams. Whichever teams get them, the kind's
people can be placed in equally many ways. So a choice weighs as much as the ways to finish it: the later
kinds' choices, and the arrangements of the people of no kind in the seats that are left.

Teams with equally many seats left are alike, so counting needs only how many teams have 0, 1, 2 … left.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb, factorial, prod

from peluang.randomness import Source, sample, weighted
from peluang.slicing.work import Work
from peluang.teams.problem import Spread

MOST_CHOICES = 20_000
# Listing choices recurses once for each different number of seats, and a deep stack would kill Pyodide.
MOST_KINDS = 60

# Pairs of (seats left, teams that have that many), in order of seats.
Room = tuple[tuple[int, int], ...]
# For each pair of a room, how many of its teams get a spare.
Choice = tuple[int, ...]


class Counts:
    """For each kind and each room that can come before it, the choices with their weights."""

    def __init__(self, sizes: Sequence[int], kinds: Sequence[Spread]) -> None:
        self.kinds = kinds
        self.seats = [size - sum(kind.least for kind in kinds) for size in sizes]
        self.spares = [len(kind.people) % len(sizes) for kind in kinds]
        self.weights: list[dict[Room, dict[Choice, int]]] = []

    def count(self) -> Work[bool]:
        """Work out the weights. False if there are too many choices to count."""
        if len(self.kinds) > MOST_KINDS:
            return False
        rooms = {_room_of(self.seats)}
        listed = 0
        for spares in self.spares:
            self.weights.append({room: {} for room in rooms})
            for room in rooms:
                for choice in _choices(room, spares):
                    self.weights[-1][room][choice] = 0
                    listed += 1
                    if listed > MOST_CHOICES:
                        return False
                    yield
            rooms = yield from self._rooms_after(self.weights[-1])
        yield from self._weigh(rooms)
        return True

    def _rooms_after(self, choices: dict[Room, dict[Choice, int]]) -> Work[set[Room]]:
        rooms = set()
        for room, its_choices in choices.items():
            for choice in its_choices:
                rooms.add(_after(room, choice))
                yield
        return rooms

    def _weigh(self, last_rooms: set[Room]) -> Work[None]:
        """Fill in the weights, from the last kind back to the first."""
        ways = {}
        for room in last_rooms:
            ways[room] = _arrangements(room)
            yield
        for choices in reversed(self.weights):
            for room, weights in choices.items():
                for choice in weights:
                    picks = prod(comb(teams, taken) for (_, teams), taken in zip(room, choice, strict=True))
                    weights[choice] = picks * ways[_after(room, choice)]
                    yield
            ways = {room: sum(weights.values()) for room, weights in choices.items()}

    def draw(self, source: Source) -> list[list[int]]:
        """For each kind, and last for the people of no kind, a team's number for each of their seats."""
        left = list(self.seats)
        seats = []
        for kind, choices in zip(self.kinds, self.weights, strict=True):
            room = _room_of(left)
            choice = list(choices[room])[weighted(list(choices[room].values()), source)]
            with_spare = []
            for (seats_left, _teams), taken in zip(room, choice, strict=True):
                alike = [team for team, its_seats in enumerate(left) if its_seats == seats_left]
                with_spare += _some_of(alike, taken, source)
            for team in with_spare:
                left[team] -= 1
            seats.append(list(range(len(left))) * kind.least + with_spare)
        return [*seats, [team for team, count in enumerate(left) for _seat in range(count)]]


def _some_of(teams: list[int], count: int, source: Source) -> list[int]:
    if count == len(teams):
        return teams
    return [teams[at] for at in sample(len(teams), count, source)]


def _room_of(seats: Sequence[int]) -> Room:
    return tuple(sorted(Counter(seats).items()))


def _choices(room: Room, spares: int) -> Iterator[Choice]:
    """Every way to share the spares among the pairs of a room. A full team takes none."""
    if not room:
        if spares == 0:
            yield ()
        return
    (seats, teams), rest = room[0], room[1:]
    least = max(0, spares - sum(later_teams for _seats, later_teams in rest))
    most = min(teams, spares) if seats else 0
    for taken in range(least, most + 1):
        for others in _choices(rest, spares - taken):
            yield taken, *others


def _after(room: Room, choice: Choice) -> Room:
    teams_with: Counter[int] = Counter()
    for (seats, teams), taken in zip(room, choice, strict=True):
        teams_with[seats] += teams - taken
        teams_with[seats - 1] += taken
    return tuple(sorted((seats, teams) for seats, teams in teams_with.items() if teams))


def _arrangements(room: Room) -> int:
    """The ways to fill these seats with as many people."""
    people = sum(seats * teams for seats, teams in room)
    return factorial(people) // prod(factorial(seats) ** teams for seats, teams in room)
