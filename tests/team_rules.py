"""The rules of a split, stated plainly, to check the engine against."""

from itertools import combinations


def keeps(split, wishes):
    def is_even(counts):
        return max(counts) - min(counts) <= 1

    kinds = [{name for name in wishes.mix if wishes.mix[name] == kind} for kind in set(wishes.mix.values())]
    for kind in [*kinds, set(wishes.captains)]:
        if not is_even([len(kind & set(team)) for team in split]):
            return False
    for team in map(set, split):
        if any(len(team & set(group)) > 1 for group in wishes.apart):
            return False
        if any(team & set(group) and not team >= set(group) for group in wishes.together):
            return False
    return is_even([len(team) for team in split])


def every_split(names, count):
    """Each split into teams whose sizes differ by one at most, as a set of sets."""
    if count == 0:
        yield frozenset()
        return
    size, larger = divmod(len(names), count)
    for first_size in {size, size + bool(larger)}:
        for partners in combinations(names[1:], first_size - 1):
            team = frozenset([names[0], *partners])
            for rest in every_split([name for name in names if name not in team], count - 1):
                yield rest | {team}


def gap(split, ratings):
    averages = [sum(ratings[name] for name in team) / len(team) for team in split]
    return max(averages) - min(averages)
