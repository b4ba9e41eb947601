"""A group's table, in which each row knows why it stands where it does."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Generic, NamedTuple

from peluang.randomness import Item
from peluang.tournament.model import DIFFERENCE, DRAWN, HEAD_TO_HEAD, SCORED, WON

# What else can part two rows, besides the tie-breaks.
WITHDRAWAL = "withdrawal"
POINTS = "points"
SET_POINTS = "set points"
LOT = "lot"
RULING = "ruling"


class Game(NamedTuple, Generic[Item]):
    """A result as a table needs it. `set_points` is by how many points `one` led, over all the sets."""

    one: Item
    other: Item
    verdict: int
    ones: float
    others: float
    set_points: int = 0


class Measure(NamedTuple):
    """One figure by which a row was compared. It is from a small table of `among` rows, unless that is 0."""

    kind: str
    value: float
    among: int = 0


class Row(NamedTuple, Generic[Item]):
    """`measures` are those by which it was compared, up to the one that gave it its place."""

    name: Item
    rank: int
    points: float
    played: int
    won: int
    drawn: int
    lost: int
    scored: float
    conceded: float
    measures: tuple[Measure, ...]


class Tally:
    """An entrant's sums over some games."""

    def __init__(self) -> None:
        self.won = self.drawn = self.lost = self.set_points = 0
        self.scored: float = 0
        self.conceded: float = 0

    def add(self, verdict: int, scored: float, conceded: float, set_points: int) -> None:
        """Count one more game."""
        if verdict == WON:
            self.won += 1
        elif verdict == DRAWN:
            self.drawn += 1
        else:
            self.lost += 1
        self.scored += scored
        self.conceded += conceded
        self.set_points += set_points


def _tallies(entrants: Collection[Item], games: Iterable[Game[Item]]) -> dict[Item, Tally]:
    """The sums over those games that are between these entrants."""
    tallies = {entrant: Tally() for entrant in entrants}
    for one, other, verdict, ones, others, set_points in games:
        if one in tallies and other in tallies:
            tallies[one].add(verdict, ones, others, set_points)
            tallies[other].add(-verdict, others, ones, -set_points)
    return tallies


class Ranking(Generic[Item]):
    """It starts with everyone level, and parts those who are still level by one measure after another."""

    def __init__(
        self,
        entrants: Sequence[Item],
        games: Sequence[Game[Item]],
        points: Sequence[float],
        tiebreaks: Sequence[str],
    ) -> None:
        self.games = games
        self.points = points
        self.tiebreaks = tiebreaks
        self.tallies = _tallies(entrants, games)
        self.measures: dict[Item, list[Measure]] = {entrant: [] for entrant in entrants}
        self.levels = [list(entrants)] if entrants else []

    def rows(
        self,
        withdrawn: Collection[Item] = (),
        lots: Sequence[Sequence[Item]] = (),
        rulings: Sequence[Sequence[Item]] = (),
    ) -> list[Row[Item]]:
        """The table. The `withdrawn` come last. `lots` and `rulings` are as a `Tournament` has them."""
        self._part_all(lambda level: self._part(level, WITHDRAWAL, lambda each: each not in withdrawn))
        self._part_all(lambda level: self._part_by(level, [POINTS], self.tallies))
        for tiebreak in self.tiebreaks:
            self._break_ties(tiebreak)
        self._repeat(lambda level: self._settle(level, lots, rulings))
        rows: list[Row[Item]] = []
        for level in self.levels:
            rank = len(rows) + 1
            rows += [self._row(entrant, rank) for entrant in level]
        return rows

    def _row(self, entrant: Item, rank: int) -> Row[Item]:
        tally = self.tallies[entrant]
        record = (tally.won, tally.drawn, tally.lost)
        points = self._value(POINTS, tally)
        measures = tuple(self.measures[entrant])
        return Row(entrant, rank, points, sum(record), *record, tally.scored, tally.conceded, measures)

    def _value(self, kind: str, tally: Tally) -> float:
        if kind == POINTS:
            return tally.won * self.points[0] + tally.drawn * self.points[1] + tally.lost * self.points[2]
        if kind == DIFFERENCE:
            return tally.scored - tally.conceded
        return tally.scored if kind == SCORED else tally.set_points

    def _break_ties(self, tiebreak: str) -> None:
        if tiebreak == HEAD_TO_HEAD:
            self._repeat(self._small_table)
        else:
            kinds = [DIFFERENCE, SET_POINTS] if tiebreak == DIFFERENCE else [SCORED]
            self._part_all(lambda level: self._part_by(level, kinds, self.tallies))

    def _small_table(self, level: list[Item]) -> list[list[Item]]:
        tallies = _tallies(level, self.games)
        return self._part_by(level, [POINTS, DIFFERENCE, SET_POINTS, SCORED], tallies, among=len(level))

    def _settle(
        self, level: list[Item], lots: Sequence[Sequence[Item]], rulings: Sequence[Sequence[Item]]
    ) -> list[list[Item]]:
        lot = next((lot for lot in lots if set(lot) == set(level)), None)
        if lot:
            return self._part(level, LOT, lambda each: -lot.index(each))
        ruling = next((ruling for ruling in rulings if set(ruling) == set(level)), None)
        if ruling:
            return self._part(level, RULING, lambda each: each == ruling[0])
        return [level]

    def _part_all(self, part: Callable[[list[Item]], list[list[Item]]]) -> None:
        parted = []
        for level in self.levels:
            parted += part(level) if len(level) > 1 else [level]
        self.levels = parted

    def _repeat(self, part: Callable[[list[Item]], list[list[Item]]]) -> None:
        """Part those who are level, and then again those who are left level, until that changes nothing."""
        count = 0
        while count < len(self.levels):
            count = len(self.levels)
            self._part_all(part)

    def _part_by(
        self, level: list[Item], kinds: list[str], tallies: dict[Item, Tally], among: int = 0
    ) -> list[list[Item]]:
        levels = [level]
        for kind in kinds:
            values = {entrant: self._value(kind, tallies[entrant]) for entrant in level}
            levels = [
                parted for each in levels for parted in self._part(each, kind, values.__getitem__, among)
            ]
        return levels

    def _part(
        self, level: list[Item], kind: str, value_of: Callable[[Item], float], among: int = 0
    ) -> list[list[Item]]:
        """The entrants by this value, highest first, with those together who have the same."""
        by_value: dict[float, list[Item]] = {}
        for entrant in level:
            by_value.setdefault(value_of(entrant), []).append(entrant)
        if len(by_value) > 1:
            for entrant in level:
                self.measures[entrant].append(Measure(kind, value_of(entrant), among))
        return [by_value[value] for value in sorted(by_value, reverse=True)]


def reason(upper: Row[Item], lower: Row[Item]) -> tuple[Measure, Measure] | None:
    """The first measure on which two rows differ, as each has it. None, if they are level."""
    return next(
        (pair for pair in zip(upper.measures, lower.measures, strict=False) if pair[0] != pair[1]), None
    )
