"""Splitting people into teams. docs/deciding.md says how fair each way is."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from peluang.randomness import SYSTEM, Source
from peluang.slicing.work import finish
from peluang.teams import arranging
from peluang.teams.problem import Wishes

__all__ = ["arrange"]


def arrange(
    names: Sequence[str],
    count: int,
    *,
    mix: Mapping[str, object] | None = None,
    ratings: Mapping[str, float | Fraction] | None = None,
    apart: Iterable[Iterable[str]] = (),
    together: Iterable[Iterable[str]] = (),
    history: Iterable[Iterable[Iterable[str]]] = (),
    source: Source = SYSTEM,
) -> list[list[str]]:
    """Teams whose sizes differ by one at most, with the larger ones first.

    `names` is a sequence of names, and `count` is the number of teams, from 1 to the number of names.

    These rules always hold, or there is an `InputError`:
    `mix` maps names to categories, such as {"Ani": "girl"}. Each category is spread evenly over the teams.
    `apart` is groups of names, such as [["Ani", "Budi"]]. No two in a group share a team.
    `together` is groups of names. Everyone in a group shares a team.

    These are met as far as possible:
    `ratings` maps names to finite numbers, and the teams get close averages. No rating counts as average.
    `history` is earlier results of this function. People who shared a team in them are kept apart.

    A name in any of these five that is not in `names` is ignored.
    `source` is any object whose `below(n)` gives 0 … n − 1. The default is the system's generator.
    """
    wishes = Wishes(
        mix=mix or {},
        ratings={name: float(rating) for name, rating in (ratings or {}).items()},
        apart=[list(group) for group in apart],
        together=[list(group) for group in together],
        history=[[list(team) for team in result] for result in history],
    )
    return finish(arranging.arrange(list(names), count, wishes, source)).teams
