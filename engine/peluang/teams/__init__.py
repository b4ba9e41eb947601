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
    """`count` teams whose sizes differ by one at most, with the larger ones first.

    `mix` gives names a category, and each category is spread as evenly. No two of a group in `apart` share
    a team, and all of a group in `together` do. These rules always hold, or there is an `InputError`.
    `ratings` are to have close averages, and pairs from the earlier results in `history` are avoided.
    A name in any of these that is not in `names` is passed over.
    """
    wishes = Wishes(
        mix=mix or {},
        ratings={name: float(rating) for name, rating in (ratings or {}).items()},
        apart=[list(group) for group in apart],
        together=[list(group) for group in together],
        history=[[list(team) for team in result] for result in history],
    )
    return finish(arranging.arrange(list(names), count, wishes, source)).teams
