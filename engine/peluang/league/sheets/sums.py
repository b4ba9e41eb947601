"""The arithmetic that shows one block of numbers to follow from others."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations

# An average may be rounded to one decimal.
_TOLERANCE = 0.051
# Two orders are compared on this many players at most.
_MOST_COMPARED = 60


def close(one: float, other: float) -> bool:
    """Whether they are equal but for rounding."""
    return abs(one - other) <= _TOLERANCE


def match(given: Mapping[str, float], computed: Mapping[str, float]) -> bool:
    """Whether every player has the computed number. A blank is 0."""
    return all(close(given.get(player, 0), number) for player, number in computed.items())


def agreement(one: Mapping[str, float], other: Mapping[str, float]) -> float | None:
    """From 1, if the two put every pair of players in the same order, to -1. None, if they order no pair."""
    shared = [player for player in one if player in other]
    step = 1 + len(shared) // _MOST_COMPARED
    signs = []
    for first, second in combinations(shared[::step], 2):
        product = (one[first] - one[second]) * (other[first] - other[second])
        if product:
            signs.append(1 if product > 0 else -1)
    return sum(signs) / len(signs) if signs else None


def summed_run(rows: Sequence[Sequence[float | None]]) -> tuple[range, int] | None:
    """The longest run of columns whose total or average, on most rows, is in another column; and that one."""
    if len(rows) < 3:
        return None
    width = len(rows[0])
    totals = [[0, *accumulate(number or 0 for number in row)] for row in rows]
    counts = [[0, *accumulate(number is not None for number in row)] for row in rows]

    def is_summed(start: int, stop: int, at: int) -> bool:
        misses = [0, 0]
        for row, total, count in zip(rows, totals, counts, strict=True):
            in_run = total[stop] - total[start]
            misses[0] += not close(row[at] or 0, in_run)
            misses[1] += not close(row[at] or 0, in_run / max(1, count[stop] - count[start]))
            if min(misses) > len(rows) // 4:
                return False
        return True

    for length in range(width - 1, max(1, width - 8), -1):
        for start in range(width - length + 1):
            for at in (*range(start), *range(start + length, width)):
                if is_summed(start, start + length, at):
                    return range(start, start + length), at
    return None
