"""Amidakuji. Gap g lies between lines g and g + 1; a level is the set of gaps that have a rung."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, shuffled
from peluang.text import characters, clean

LEVELS = 10
MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_RESULT_LENGTH = 10

Level = frozenset[int]


class Ladder(NamedTuple):
    """`order[line]` is the result at the foot of that line."""

    levels: list[Level]
    order: list[int]

    def path(self, start: int) -> list[int]:
        """The line that a player is on at the top, and after each level."""
        lines = [start]
        for level in self.levels:
            lines.append(_cross(level, lines[-1]))
        return lines

    def result(self, player: int) -> int:
        return self.order[self.path(player)[-1]]


def _cross(level: Level, line: int) -> int:
    return line + (line in level) - (line - 1 in level)


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            "Amidakuji takes {low} to {high} players, not {count}.",
            low=MIN_PLAYERS,
            high=MAX_PLAYERS,
            count=players,
        )


def read_result(text: str) -> str:
    text = clean(text[:1000])
    if len(characters(text)) > MAX_RESULT_LENGTH:
        raise InputError("A result can have up to {limit} characters.", limit=MAX_RESULT_LENGTH)
    return text


def make(players: int, source: Source) -> Ladder:
    """The results are shuffled because rungs alone favour the lines near a player's own."""
    check_players(players)
    while True:
        levels = [_level(players, source) for _ in range(LEVELS)]
        if len(Level().union(*levels)) == players - 1:
            return Ladder(levels, shuffled(range(players), source))


def _level(players: int, source: Source) -> Level:
    rungs: set[int] = set()
    for gap in range(players - 1):
        if gap - 1 not in rungs and source.below(2):
            rungs.add(gap)
    return Level(rungs)


def _level_weights(gaps: int) -> dict[Level, int]:
    """Every possible level, with its chance out of 2 to the power of `gaps`."""
    weights = {Level(): 1}
    for gap in range(gaps):
        grown = {level: weight * (1 + (gap - 1 in level)) for level, weight in weights.items()}
        weights = grown | {level | {gap}: weight for level, weight in weights.items() if gap - 1 not in level}
    return weights


def landing_odds(players: int, start: int = 0) -> Sequence[Fraction]:
    """Where rungs alone take a player. Inclusion-exclusion removes the ladders with an empty gap."""
    check_players(players)
    if not 0 <= start < players:
        raise InputError("Enter a whole number from {low} to {high}.", low=0, high=players - 1)
    lines, weights = range(players), _level_weights(players - 1)
    ways = [0] * players
    for mask in range(2 ** (players - 1)):
        empty = {gap for gap in lines if mask >> gap & 1}
        allowed = {level: weight for level, weight in weights.items() if level.isdisjoint(empty)}
        total = sum(allowed.values())
        rung = [sum(weight for level, weight in allowed.items() if gap in level) for gap in lines]
        # Index −1 is the gap beyond the last line, which never has a rung: both edges take care of themselves.
        at = [int(line == start) for line in lines]
        for _ in range(LEVELS):
            at = [
                at[line] * (total - rung[line - 1] - rung[line])
                + at[line - 1] * rung[line - 1]
                + at[(line + 1) % players] * rung[line]
                for line in lines
            ]
        ways = [so_far + (-1) ** len(empty) * more for so_far, more in zip(ways, at, strict=True)]
    return [Fraction(way, sum(ways)) for way in ways]
