"""Who has already been in a team with whom."""

from collections import Counter
from collections.abc import Sequence

from peluang.slicing.work import Work
from peluang.teams import problem
from peluang.teams.problem import Groups

# For each person, how often they have met each other person. Only pairs that met take room.
Meetings = list[Counter[int]]


def count(names: Sequence[str], history: Sequence[Groups]) -> Work[Meetings]:
    """The meetings among these people. Those who are absent or have left are passed over."""
    met: Meetings = [Counter() for _name in names]
    for result in history:
        for team in problem.numbered(names, result):
            for person in team:
                met[person].update(team)
                del met[person][person]
                yield
    return met


def repeats(teams: Groups, history: Sequence[Groups], kept_together: Groups = ()) -> int:
    """How many pairs in these teams have been in a team together before, other than by a rule."""
    # A set of people is held as one bit for each, so that 1,000 names cost little.
    bit_of = {name: 1 << at for at, name in enumerate(name for team in teams for name in team)}
    partners = dict.fromkeys(bit_of, 0)
    for result in history:
        for team in result:
            members = sum(bit_of.get(name, 0) for name in set(team))
            for name in partners.keys() & set(team):
                partners[name] |= members & ~bit_of[name]
    for group in kept_together:
        members = sum(bit_of.get(name, 0) for name in set(group))
        for name in partners.keys() & set(group):
            partners[name] &= ~members
    twice_over = 0
    for team in teams:
        members = sum(bit_of[name] for name in set(team))
        twice_over += sum((partners[name] & members).bit_count() for name in team)
    return twice_over // 2
