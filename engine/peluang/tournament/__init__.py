"""Tournaments: the draw, the fixtures and the table. docs/tournament.md has the rules."""

import math
from collections.abc import Iterable, Sequence

from peluang.errors import InputError
from peluang.randomness import SYSTEM, Source
from peluang.tournament import brackets, fixtures, model, tables
from peluang.tournament.tables import Row

__all__ = ["knockout", "round_robin", "table"]


def knockout(names: Iterable[str], *, seeds: Iterable[str] = (), source: Source = SYSTEM) -> list[str | None]:
    """The first round's slots from top to bottom: a power of two of them, with `None` for a bye.

    `names` are 2 to 128 different names. `seeds` are some of them, each once, best first.
    `source` is any object whose `below(n)` gives 0 … n − 1. The default is the system's generator.
    """
    names, seeds = list(names), list(seeds)
    model.check_names(names)
    for at, seed in enumerate(seeds):
        if seed not in names or seed in seeds[:at]:
            raise InputError("The seed {name} must be one of the entrants, and be seeded once.", name=seed)
    return brackets.draw(names, seeds, source)


def round_robin(names: Iterable[str]) -> list[list[tuple[str, str]]]:
    """Rounds of pairs, in which everyone meets everyone else once.

    `names` are 2 to 128 different names. If their number is odd, one rests in each round.
    """
    names = list(names)
    model.check_names(names)
    return fixtures.circle(names)


def table(
    results: Iterable[tuple[str, str, float, float]],
    *,
    points: Sequence[float] = (3, 1, 0),
    tiebreaks: Iterable[str] = model.DIFFERENCE_FIRST,
) -> list[Row[str]]:
    """The table's rows in order. Entrants who are level after every tie-break share a rank.

    Each of `results` is two different names and their scores, from 0 up, such as ("Ani", "Budi", 2, 1).
    `points` are three numbers: for a win, a draw and a loss.
    `tiebreaks` are any of "difference", "scored" and "head-to-head", in the order that they apply.
    """
    tiebreaks = list(tiebreaks)
    if len(points) != 3 or not all(map(_is_number, points)):
        raise InputError("Give three numbers of points: for a win, a draw and a loss.")
    for tiebreak in tiebreaks:
        if tiebreak not in model.DIFFERENCE_FIRST:
            raise InputError(
                "“{name}” is no tie-break. Use difference, scored or head-to-head.", name=tiebreak
            )
    games = [_game(result) for result in results]
    names = list(dict.fromkeys(name for game in games for name in (game.one, game.other)))
    return tables.Ranking(names, games, points, tiebreaks).rows()


def _is_number(value: object) -> bool:
    return hasattr(value, "as_integer_ratio") and math.isfinite(value)  # type: ignore[arg-type]


def _game(result: tuple[str, str, float, float]) -> tables.Game[str]:
    if len(result) != 4 or result[0] == result[1]:
        raise InputError("A result is two different entrants, and then their scores.")
    one, other, ones, others = result
    if not (_is_number(ones) and _is_number(others)) or min(ones, others) < 0:
        raise InputError("A score is a number from 0 up.")
    return tables.Game(one, other, model.verdict(ones, others), ones, others)
