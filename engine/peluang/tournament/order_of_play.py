"""Who plays where and when. Time passes in turns, each as long as a match."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from peluang.tournament.fixtures import Fixtures, Match, Side
from peluang.tournament.model import MAX_ENTRANTS
from peluang.tournament.progress import Progress

# Several orders are tried, until about this many matches have been placed.
MOST_PLACED = 600
MOST_ORDERS = 24
LONG_AGO = -2


class Booking(NamedTuple):
    """Both count from 0."""

    turn: int
    court: int


class _Attempt:
    """Fills each turn's courts with the first matches that can be played, those of rested entrants first."""

    def __init__(self, matches: Sequence[Match], courts: int) -> None:
        self.bookings: dict[int, Booking] = {}
        self.without_rest = 0
        self.turn = 0
        self._last_played: dict[Side, int] = {}
        self._left_in_group = Counter(match.group for match in matches)
        waiting = list(matches)
        while waiting:
            for latest in (self.turn - 2, self.turn - 1):
                self._fill(waiting, latest, courts)
            self.turn += 1

    def _fill(self, waiting: list[Match], latest: int, courts: int) -> None:
        """Book the matches whose two sides last played in the turn `latest`, or before."""
        court = self._next_court()
        for match in waiting[: 2 * MAX_ENTRANTS]:
            if court == courts:
                return
            if self._is_free(match.one, latest) and self._is_free(match.other, latest):
                waiting.remove(match)
                self._book(match, court)
                court += 1

    def _next_court(self) -> int:
        last = next(reversed(self.bookings.values()), None)
        return last.court + 1 if last and last.turn == self.turn else 0

    def _is_free(self, side: Side | None, latest: int) -> bool:
        if side in self._last_played:
            return self._last_played[side] <= latest
        return side is not None and side.kind == "entrant"

    def _book(self, match: Match, court: int) -> None:
        self.bookings[match.number] = Booking(self.turn, court)
        sides = [side for side in (match.one, match.other) if side]
        self.without_rest += sum(self._last_played.get(side, LONG_AGO) == self.turn - 1 for side in sides)
        if match.group is None:
            sides += [Side("winner", match.number), Side("loser", match.number)]
        else:
            self._left_in_group[match.group] -= 1
            if not self._left_in_group[match.group]:
                sides += [Side("first", match.group), Side("second", match.group)]
        for side in sides:
            self._last_played[side] = self.turn


def _varied(fixtures: Fixtures, variation: int) -> list[Match]:
    """The matches round by round. Each digit of the variation rotates one round of the groups."""
    matches = []
    for at, in_round in enumerate(fixtures.rounds):
        real = [match for match in in_round if match.number]
        variation, shift = divmod(variation, len(real)) if at < fixtures.knockout_starts else (0, 0)
        matches += real[shift:] + real[:shift]
    return matches


@lru_cache(4)
def bookings(fixtures: Fixtures, courts: int) -> dict[int, Booking]:
    """The bookings by match number, in the order of play: the shortest found, and then the most restful."""
    count = max(1, min(MOST_ORDERS, MOST_PLACED // len(fixtures.matches)))
    attempts = [_Attempt(_varied(fixtures, variation), courts) for variation in range(count)]
    return min(attempts, key=lambda attempt: (attempt.turn, attempt.without_rest)).bookings


def now_and_next(progress: Progress) -> tuple[list[Match], list[Match]]:
    """Each court's match, if its entrants are known and free; and each court's match after that."""
    courts = progress.tournament.timetable.courts
    now: dict[int, Match] = {}
    following: dict[int, Match] = {}
    busy: set[int | None] = {None}
    for number, (_turn, court) in bookings(progress.fixtures, courts).items():
        match = progress.fixtures.matches[number - 1]
        if court in following or progress.is_played(match):
            continue
        entrants = progress.entrants(match)
        if court not in now and busy.isdisjoint(entrants):
            now[court] = match
            busy.update(entrants)
        else:
            following[court] = match
        if len(following) == courts:
            break
    return [now[court] for court in sorted(now)], list(following.values())
