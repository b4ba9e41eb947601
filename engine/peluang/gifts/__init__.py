"""A gift exchange: who gives to whom. docs/gifts.md says how it is drawn."""

from collections.abc import Iterable

from peluang.errors import InputError
from peluang.gifts import drawing, puzzle
from peluang.randomness import SYSTEM, Source
from peluang.slicing.work import finish

__all__ = ["draw"]


def draw(
    names: Iterable[str],
    *,
    apart: Iterable[Iterable[str]] = (),
    never: Iterable[tuple[str, str]] = (),
    one_circle: bool = False,
    source: Source = SYSTEM,
) -> dict[str, str]:
    """Each giver's receiver. Rules that cannot be met raise an `InputError` that names the people.

    `names` are 3 to 200 different names.
    `apart` is groups of names, such as households. Nobody gives to someone in their own group.
    `never` is `(giver, receiver)` pairs that must not be drawn.
    A name in `apart` or `never` that is not in `names` is ignored.
    If `one_circle` is true, the gifts form one circle through everyone.
    `source` is any object whose `below(n)` gives 0 … n − 1. The default is the system's generator.
    """
    names = list(names)
    place = {name: at for at, name in enumerate(names)}
    groups = [[place[name] for name in group if name in place] for group in apart]
    barred = []
    for pair in map(tuple, never):
        if len(pair) != 2:
            raise InputError("A barred pair is a giver and a receiver.")
        if pair[0] in place and pair[1] in place:
            barred.append((place[pair[0]], place[pair[1]]))
    found = finish(drawing.draw(puzzle.make(names, groups, barred, one_circle), source))
    return {giver: names[receiver] for giver, receiver in zip(names, found.receivers, strict=True)}
