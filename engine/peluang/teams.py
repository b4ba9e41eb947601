"""Splitting people into teams, with every valid split equally likely."""

from collections.abc import Sequence
from itertools import islice
from math import comb

from peluang.errors import InputError
from peluang.randomness import Item, Source, sample, shuffled, weighted


def count_for_size(people: int, size: int) -> int:
    """The fewest teams that keep each to `size` at most."""
    full_teams, left_over = divmod(people, size)
    return full_teams + 1 if left_over else full_teams


def sizes(people: int, teams: int) -> list[int]:
    """The size of each team, as even as can be, with the larger ones first."""
    return [people // teams + 1 if team < people % teams else people // teams for team in range(teams)]


def split(captains: Sequence[Item], others: Sequence[Item], teams: int, source: Source) -> list[list[Item]]:
    """Random teams, the larger ones first, with the captains first in each.

    Sizes, and numbers of captains, differ by one at most.
    """
    people = len(captains) + len(others)
    if not 1 <= teams <= people:
        raise InputError("{people} people are too few for {teams} teams.", people=people, teams=teams)
    with_spare = _teams_with_a_spare_captain(people, len(captains), teams, source)
    captains_left = iter(shuffled(captains, source))
    others_left = iter(shuffled(others, source))
    result = []
    for team, size in enumerate(sizes(people, teams)):
        captain_count = len(captains) // teams
        if team in with_spare:
            captain_count += 1
        result.append([*islice(captains_left, captain_count), *islice(others_left, size - captain_count)])
    return result


def _teams_with_a_spare_captain(people: int, captains: int, teams: int, source: Source) -> set[int]:
    """Choose the teams that get the captains left over once every team has equally many.

    Each choice is weighted by the splits that it allows: a team counts as its places open to a spare captain.
    """
    spare = captains % teams
    large_teams = people % teams
    small_teams = teams - large_teams
    open_places = people // teams - captains // teams  # In a small team. A large one has one more.

    def ways(on_large: int) -> int:
        on_small = spare - on_large
        among_large: int = comb(large_teams, on_large) * (open_places + 1) ** on_large
        among_small: int = comb(small_teams, on_small) * open_places**on_small
        return among_large * among_small

    on_large = weighted([ways(count) for count in range(spare + 1)], source)
    chosen_large = sample(large_teams, on_large, source)
    chosen_small = [large_teams + team for team in sample(small_teams, spare - on_large, source)]
    return {*chosen_large, *chosen_small}
