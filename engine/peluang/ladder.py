"""Amidakuji. Gap g lies between lines g and g + 1; a level is the set of gaps that have a rung."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from peluang.errors import InputError
from peluang.randomness import Source, shuffled
from peluang.text import characters, clean

LEVELS = 10
MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_RESULT_LENGTH = 10
_MAX_TYPED_LENGTH = 1000  # The rest of a huge paste is not worth cleaning.

Level = frozenset[int]


class Ladder(NamedTuple):
    """The rungs from top to bottom. `order[line]` is the result at the foot of that line."""

    levels: list[Level]
    order: list[int]

    def path(self, start: int) -> list[int]:
        """The line that a player is on at the top, and after each level."""
        lines = [start]
        for level in self.levels:
            lines.append(_cross(level, lines[-1]))
        return lines

    def result(self, player: int) -> int:
        """The index of the result that this player reaches."""
        return self.order[self.path(player)[-1]]


def _cross(level: Level, line: int) -> int:
    """The line that a player is on after this level."""
    if line in level:
        return line + 1
    if line - 1 in level:
        return line - 1
    return line


def check_players(players: int) -> None:
    """Refuse too few players, or too many."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise InputError(
            "Amidakuji takes {low} to {high} players, not {count}.",
            low=MIN_PLAYERS,
            high=MAX_PLAYERS,
            count=players,
        )


def read_result(text: str) -> str:
    """A typed result, cleaned. One that is too long is refused."""
    text = clean(text[:_MAX_TYPED_LENGTH])
    if len(characters(text)) > MAX_RESULT_LENGTH:
        raise InputError("A result can have up to {limit} characters.", limit=MAX_RESULT_LENGTH)
    return text


def make(players: int, source: Source) -> Ladder:
    """A random ladder with a rung in every gap.

    The results are shuffled because rungs alone favour the lines near a player's own.
    """
    check_players(players)
    while True:
        levels = [_level(players, source) for _ in range(LEVELS)]
        gaps_with_a_rung = {gap for level in levels for gap in level}
        if len(gaps_with_a_rung) == players - 1:
            return Ladder(levels, shuffled(range(players), source))


def _level(players: int, source: Source) -> Level:
    """A random level. Each gap has an even chance of a rung, unless the gap before it has one."""
    rungs: set[int] = set()
    for gap in range(players - 1):
        if gap - 1 not in rungs and source.below(2):
            rungs.add(gap)
    return Level(rungs)


def _level_weights(gaps: int) -> dict[Level, int]:
    """Every possible level, with its chance out of 2 to the power of `gaps`."""
    weights = {Level(): 1}
    for gap in range(gaps):
        grown = {}
        for level, weight in weights.items():
            if gap - 1 in level:
                grown[level] = 2 * weight  # No coin is tossed beside a rung, so both halves stay here.
            else:
                grown[level] = weight
                grown[level | {gap}] = weight
        weights = grown
    return weights


def _landing_weights(players: int, start: int, level_weights: dict[Level, int]) -> list[int]:
    """For each line, the weight of the ladders made of these levels that take `start` to it."""
    total = sum(level_weights.values())
    rung_weights = [0] * (players - 1)
    for level, weight in level_weights.items():
        for gap in level:
            rung_weights[gap] += weight

    on_line = [0] * players
    on_line[start] = 1
    for _ in range(LEVELS):
        # Everyone goes straight down, except where a rung swaps two neighbours.
        below = [weight * total for weight in on_line]
        for gap, rung_weight in enumerate(rung_weights):
            moved_right = (on_line[gap] - on_line[gap + 1]) * rung_weight
            below[gap] -= moved_right
            below[gap + 1] += moved_right
        on_line = below
    return on_line


def landing_odds(players: int, start: int = 0) -> Sequence[Fraction]:
    """The chance that rungs alone take a player from `start` to each line.

    `players` is the number of lines, 2 to 8. `start` is one of them, from 0 to `players` − 1.

    `make` rejects a ladder with an empty gap, so inclusion-exclusion removes those here.
    """
    check_players(players)
    if not 0 <= start < players:
        raise InputError("Enter a whole number from {low} to {high}.", low=0, high=players - 1)
    gaps = players - 1
    weights = _level_weights(gaps)
    ways = [0] * players
    for empty_count in range(gaps + 1):
        sign = (-1) ** empty_count
        for empty_gaps in combinations(range(gaps), empty_count):
            allowed = {level: weight for level, weight in weights.items() if level.isdisjoint(empty_gaps)}
            for line, weight in enumerate(_landing_weights(players, start, allowed)):
                ways[line] += sign * weight
    return [Fraction(way, sum(ways)) for way in ways]
