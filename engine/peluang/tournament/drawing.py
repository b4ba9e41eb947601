"""Proposing a format, and making the draw."""

from peluang.errors import InputError
from peluang.randomness import Source, shuffled
from peluang.slicing.work import Work
from peluang.teams import arranging, problem
from peluang.teams.problem import Wishes
from peluang.tournament import brackets, model
from peluang.tournament.model import GROUPS, KNOCKOUT, LEAGUE, Draw, Rules, Tournament

LEAST_IN_A_GROUP = 2


def proposed_format(entrants: int) -> str:
    """A few can all play each other, and many have time only for a knockout."""
    if 3 <= entrants <= 5:
        return LEAGUE
    return GROUPS if 6 <= entrants <= 12 else KNOCKOUT


def proposed_groups(entrants: int) -> int:
    """The most groups of three or more that leave the knockout with no byes."""
    groups = 2
    while 2 * groups * 3 <= entrants:
        groups *= 2
    return groups


def check_groups(entrants: int, groups: int) -> None:
    """Refuse groups so small that one would have no match."""
    if entrants < LEAST_IN_A_GROUP * groups:
        raise InputError("{count} entrants are too few for {groups} groups.", count=entrants, groups=groups)


def match_count(chosen_format: str, entrants: int, groups: int, rules: Rules) -> int:
    """How many matches there will be."""
    sizes = {KNOCKOUT: [], LEAGUE: [entrants], GROUPS: problem.sizes(entrants, groups)}[chosen_format]
    in_groups = rules.legs * sum(size * (size - 1) // 2 for size in sizes)
    if chosen_format == LEAGUE:
        return in_groups
    in_knockout = entrants if chosen_format == KNOCKOUT else groups * rules.through
    has_third_place = rules.has_third_place and (
        in_knockout >= 4 or (chosen_format == GROUPS and groups == 2)
    )
    return in_groups + in_knockout - 1 + has_third_place


def draw(tournament: Tournament, groups: int, source: Source) -> Work[Draw]:
    """A new draw of all who have not withdrawn. `groups` counts only in that format."""
    entrants = [entrant for entrant in range(len(tournament.entrants)) if entrant not in tournament.withdrawn]
    model.check_names([tournament.name(entrant) for entrant in entrants])
    seeds = [seed for seed in tournament.seeds if seed in entrants]
    if tournament.format == KNOCKOUT:
        return Draw(slots=tuple(brackets.draw(entrants, seeds, source)))
    if tournament.format == LEAGUE:
        return Draw(groups=(tuple(shuffled(entrants, source)),))
    return (yield from _draw_groups(tournament, entrants, seeds, groups, source))


def _draw_groups(
    tournament: Tournament, entrants: list[int], seeds: list[int], count: int, source: Source
) -> Work[Draw]:
    """Teams does the drawing: a pot is a kind to be spread evenly, and a club is a rule to keep apart."""
    check_groups(len(entrants), count)
    pots = {tournament.name(seed): place // count for place, seed in enumerate(seeds)}
    clubs = [
        [tournament.name(entrant) for entrant in club if entrant in entrants] for club in tournament.clubs
    ]
    for club in clubs:
        if len(club) > count:
            raise InputError(
                "{names} cannot all be apart in {groups} groups.", names=", ".join(club), groups=count
            )
    ids = {tournament.name(entrant): entrant for entrant in entrants}
    found = yield from arranging.arrange(list(ids), count, Wishes(mix=pots, apart=clubs), source)
    groups = []
    for team in found.teams:
        by_pot = sorted(shuffled(team, source), key=lambda name: pots.get(name, len(pots)))
        groups.append(tuple(ids[name] for name in by_pot))
    return Draw(groups=tuple(groups), is_even=found.is_even)
