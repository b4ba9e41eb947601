"""Telling which nights of a sheet the league already has."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from peluang.league import roster
from peluang.league.model import League, Night
from peluang.slicing.work import Work
from peluang.text import comparable

# Who finished where on a night, whatever the spelling and the order of the list.
_Places = frozenset[tuple[str, int]]


class Likeness(Enum):
    """How a night of the sheet is like one that is already there."""

    SAME = "same"
    CORRECTED = "corrected"
    OTHER_DATE_ORDER = "other date order"
    REDATED = "redated"
    TWICE_IN_THE_SHEET = "twice"


class Repeat(NamedTuple):
    """A likeness, and the night that it is to."""

    likeness: Likeness
    of: Night


def find(league: League, nights: Sequence[Night]) -> Work[list[Repeat | None]]:
    """For each night, the one that it repeats, if any. A night of the league is repeated once at most."""
    spelling = roster.spellings(league, {result.player for night in nights for result in night.results})
    keys = {player: comparable(player) for player in {*league.roster, *spelling.values()}}

    def places(night: Night) -> _Places:
        return frozenset((keys[result.player], result.place) for result in night.results)

    by_label: dict[str, list[Night]] = {}
    by_places: dict[_Places, list[Night]] = {}
    for known in league.nights:
        by_label.setdefault(known.label, []).append(known)
        by_places.setdefault(places(known), []).append(known)
        yield
    nights = [roster.respelled(night, spelling) for night in nights]
    found: list[Repeat | None] = []
    seen: dict[tuple[str, _Places], Night] = {}
    taken: set[str] = set()
    for night in nights:
        key = night.label, places(night)
        if key in seen:
            found.append(Repeat(Likeness.TWICE_IN_THE_SHEET, seen[key]))
        else:
            found.append(_with_the_same_places(night, by_places.get(key[1], []), taken))
        seen[key] = night
        yield
    for at, night in enumerate(nights):
        namesakes = [known for known in by_label.get(night.label, []) if known.id not in taken]
        if not found[at] and night.label and namesakes:
            found[at] = Repeat(Likeness.CORRECTED, namesakes[0])
            taken.add(namesakes[0].id)
    # The sheet has been imported before. A night that it no longer has, but for its results, was redated.
    for at, night in enumerate(nights if taken else ()):
        alike = [known for known in by_places.get(places(night), []) if known.id not in taken]
        if not found[at] and alike:
            found[at] = Repeat(Likeness.REDATED, alike[0])
            taken.add(alike[0].id)
        yield
    return found


def _with_the_same_places(night: Night, candidates: Sequence[Night], taken: set[str]) -> Repeat | None:
    """An empty date may be any day, so it matches too."""
    for known in sorted(candidates, key=lambda known: known.label != night.label):
        if known.id in taken:
            continue
        if known.date == night.date or not known.date or not night.date:
            likeness = Likeness.SAME if _adds_nothing(night, known) else Likeness.CORRECTED
        elif known.date == _with_day_and_month_swapped(night.date):
            likeness = Likeness.OTHER_DATE_ORDER
        else:
            continue
        taken.add(known.id)
        return Repeat(likeness, known)
    return None


def _adds_nothing(night: Night, known: Night) -> bool:
    """Whether every count and amount that the sheet gives is as the league has it."""
    results = {result.player: result for result in known.results}
    for result in night.results:
        for new, old, blank in zip(result, results[result.player], type(result)(""), strict=True):
            if new not in (old, blank):
                return False
    numbers = ("buy_in", "players", "pool", "paid", "weight")
    return all(getattr(night, name) in (getattr(known, name), getattr(Night(), name)) for name in numbers)


def _with_day_and_month_swapped(date: str) -> str:
    year, month, day = date.split("-")
    return f"{year}-{day}-{month}"
