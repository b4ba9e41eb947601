"""What each answer to an open question would mean, so that the organiser can answer from memory."""

from collections import Counter
from typing import NamedTuple

from peluang.league.sheets import reading as reader
from peluang.league.sheets.reading import Choices, Reading
from peluang.slicing.work import Work


class Meaning(NamedTuple):
    """With these `choices` there are so many `nights`, and this player has most `wins`."""

    choices: Choices
    shape: str
    nights: int
    winner: str
    wins: int


def _meaning(choices: Choices, found: Reading) -> Meaning:
    wins = Counter(result.player for night in found.nights for result in night.results if result.place == 1)
    if not wins:  # The places of a few players in a large field.
        wins = Counter(night.results[0].player for night in found.nights)
    winner, count = max(wins.items(), key=lambda won: won[1], default=("", 0))
    return Meaning(choices, found.tabs_read[0].plan.shape, len(found.nights), winner, count)


def of_numbers(found: Reading) -> Work[list[Meaning]]:
    """If the lowest number wins, and if the highest does."""
    meanings = []
    for points in (False, True):
        choices = found.choices._replace(points=points)
        meanings.append(_meaning(choices, (yield from reader.read_tabs(found.tabs, choices))))
    return meanings


def as_strokes(found: Reading) -> Work[list[Meaning]]:
    """If the lowest number wins but is no place. Numbers that run 1, 2, 3 mean the same either way."""
    if all(tab.plan.holds_places for tab in found.tabs_read):
        return []
    choices = found.choices._replace(points=False, are_strokes=True)
    read = yield from reader.read_tabs(found.tabs, choices)
    return [_meaning(choices, read)]


def of_shapes(found: Reading) -> Work[list[Meaning]]:
    """For each way of reading the tab in question. Numbers that may be places or points give two."""
    asked = found.tab_with_rivals
    meanings = []
    for tab in (asked, *asked.rivals) if asked else ():
        settled = found.choices.settled(found.alike(tab), tab.plan)
        alone = yield from reader.read_tabs([tab._replace(rivals=())], settled)
        if alone.numbers_are_open:
            meanings += yield from of_numbers(alone)
        else:
            meanings.append(_meaning(settled, alone))
    return meanings
