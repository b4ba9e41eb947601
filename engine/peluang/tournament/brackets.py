"""Where entrants stand in a knockout's first round.

Its matches are ranked as seeds are. The first is at the top and the second at the bottom, the next two are in
the other quarters, and so on. Seeds go to the matches in that order.
"""

from collections.abc import Sequence

from peluang.randomness import Item, Source, shuffled


def slot_count(entrants: int) -> int:
    """The least power of two that holds them."""
    return 1 << (entrants - 1).bit_length()


def ranked_matches(count: int) -> list[int]:
    """The places of `count` matches from the top, best first. For four, that is 0, 3, 2, 1."""
    ranks = [0]
    while len(ranks) < count:
        last = 2 * len(ranks) - 1
        doubled = []
        for place, rank in enumerate(ranks):
            doubled += [last - rank, rank] if place % 2 else [rank, last - rank]
        ranks = doubled
    return sorted(range(count), key=lambda place: ranks[place])


def _filled(matches: Sequence[int], line_up: Sequence[Item], slots: list[Item | None]) -> list[Item | None]:
    """Give each match one of the line-up, best first. The rest fill them from the last, leaving byes."""
    for match, entrant in zip(matches, line_up, strict=False):
        slots[2 * match + match % 2] = entrant
    for match, entrant in zip(reversed(matches), line_up[len(matches) :], strict=False):
        slots[2 * match + 1 - match % 2] = entrant
    return slots


def draw(entrants: Sequence[Item], seeds: Sequence[Item], source: Source) -> list[Item | None]:
    """The slots, with every draw that keeps the rules equally likely. Each match has one seed at most."""
    size = slot_count(len(entrants))
    matches = ranked_matches(size // 2)
    seeds = seeds[: len(matches)]
    tier = 2
    while tier < len(seeds):  # The third and fourth places are drawn by lot, then the fifth to eighth.
        matches[tier : 2 * tier] = shuffled(matches[tier : 2 * tier], source)
        tier *= 2
    matches[len(seeds) :] = shuffled(matches[len(seeds) :], source)  # For the byes that are left over.
    others = shuffled([entrant for entrant in entrants if entrant not in seeds], source)
    return _filled(matches, [*seeds, *others], [None] * size)


def after_groups(winners: Sequence[Item], runners_up: Sequence[Item]) -> list[Item | None]:
    """The slots for each group's winner, and its runner-up if those go through, in the other half."""
    size = slot_count(len(winners) + len(runners_up))
    matches = ranked_matches(size // 2)
    slots: list[Item | None] = [None] * size
    if not runners_up:
        return _filled(matches, winners, slots)
    is_on_top = [match < size // 4 for match in matches]
    for top in (True, False):
        line_up = [winner for group, winner in enumerate(winners) if is_on_top[group] == top]
        line_up += [second for group, second in enumerate(runners_up) if is_on_top[group] != top]
        _filled([match for match in matches if (match < size // 4) == top], line_up, slots)
    return slots
