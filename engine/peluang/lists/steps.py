"""The changes that can be made to a list. Each says what it does, so it fits any version of the list."""

from collections.abc import Callable, Collection, Sequence

from peluang.lists.model import NameList

Step = Callable[[NameList], NameList]


def rename(title: str) -> Step:
    """Give the list this title."""
    return lambda names: names._replace(title=title)


def mark_used(now: int) -> Step:
    """Note that the list was opened."""
    return lambda names: names._replace(used=now)


def mark_absent(dates: dict[str, str]) -> Step:
    """Mark each of these people absent, on their date."""
    return lambda names: names._replace(absent={**names.absent, **dates})


def mark_present(ids: Collection[str]) -> Step:
    """Clear these people's absences."""

    def step(names: NameList) -> NameList:
        return names._replace(absent={each: date for each, date in names.absent.items() if each not in ids})

    return step


def set_captain(person: str, is_captain: bool) -> Step:
    """Make this person a captain, or an ordinary member."""
    if is_captain:
        return lambda names: names._replace(captains=names.captains | {person})
    return lambda names: names._replace(captains=names.captains - {person})


def remove_winners(groups: Sequence[tuple[str, ...]]) -> Step:
    """Take these groups of people off the wheel. Someone who is already off it keeps their place."""

    def step(names: NameList) -> NameList:
        already = {each for group in names.removed for each in group}
        return names._replace(removed=names.removed + _without(groups, already))

    return step


def put_back(ids: Collection[str]) -> Step:
    """Return these people to the wheel."""
    return lambda names: names._replace(removed=_without(names.removed, set(ids)))


def _without(groups: Sequence[tuple[str, ...]], ids: set[str]) -> tuple[tuple[str, ...], ...]:
    thinned = [tuple(each for each in group if each not in ids) for group in groups]
    return tuple(group for group in thinned if group)
