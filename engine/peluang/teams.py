"""Splitting people into teams, with every valid split equally likely."""

from collections.abc import Sequence
from itertools import islice
from math import comb

from peluang.errors import InputError
from peluang.randomness import Item, Source, sample, shuffled, weighted


def count_for_size(people: int, size: int) -> int:
    """The fewest teams that keep each to `size` at most."""
    return -(-people // size)


def sizes(people: int, teams: int) -> list[int]:
    return [people // teams + (at < people % teams) for at in range(teams)]


def split(captains: Sequence[Item], others: Sequence[Item], teams: int, source: Source) -> list[list[Item]]:
    """Larger teams come first, and captains first in each. Sizes, and numbers of captains, differ by one at most."""
    people = len(captains) + len(others)
    if not 1 <= teams <= people:
        raise InputError("{people} people are too few for {teams} teams.", people=people, teams=teams)
    with_spare = _teams_with_a_spare_captain(people, len(captains), teams, source)
    leading, following = iter(shuffled(captains, source)), iter(shuffled(others, source))
    result = []
    for at, size in enumerate(sizes(people, teams)):
        led_by = len(captains) // teams + (at in with_spare)
        result.append([*islice(leading, led_by), *islice(following, size - led_by)])
    return result


def _teams_with_a_spare_captain(people: int, captains: int, teams: int, source: Source) -> set[int]:
    """Each choice is weighted by the splits that it allows: a team counts as its places open to a spare captain."""
    large, spare = people % teams, captains % teams
    small, places = teams - large, people // teams - captains // teams
    ways = [
        comb(large, n) * (places + 1) ** n * comb(small, spare - n) * places ** (spare - n)
        for n in range(spare + 1)
    ]
    on_large = weighted(ways, source)
    return {*sample(large, on_large, source), *(large + at for at in sample(small, spare - on_large, source))}
