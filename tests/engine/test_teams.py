from fractions import Fraction
from itertools import product

import pytest

from chance import Seeded, every_outcome
from peluang import InputError, teams


def valid_splits(people, captains, count):
    """Every even split of the people 0, 1, 2 …, of whom the first are the captains."""
    valid = set()
    for team_of in product(range(count), repeat=people):
        led = [team_of[:captains].count(team) for team in range(count)]
        sizes = [team_of.count(team) for team in range(count)]
        if max(led) - min(led) <= 1 and max(sizes) - min(sizes) <= 1:
            members = [set() for _ in range(count)]
            for person, team in enumerate(team_of):
                members[team].add(person)
            valid.add(unordered(members))
    return valid


def unordered(split):
    return frozenset(frozenset(team) for team in split)


@pytest.mark.parametrize(
    ("people", "captains", "count"), [(5, 1, 2), (7, 2, 3), (5, 0, 2), (5, 4, 3), (6, 3, 4), (4, 4, 3)]
)
def test_every_valid_split_is_equally_likely(people, captains, count):
    def split(source):
        return unordered(teams.split(range(captains), range(captains, people), count, source))

    valid = valid_splits(people, captains, count)
    assert every_outcome(split) == dict.fromkeys(valid, Fraction(1, len(valid)))


@pytest.mark.parametrize(("people", "size", "count"), [(9, 3, 3), (10, 3, 4), (2, 5, 1)])
def test_the_fewest_teams_of_a_size(people, size, count):
    assert teams.count_for_size(people, size) == count


def test_larger_teams_come_first():
    assert [len(team) for team in teams.split([], range(10), 4, Seeded(1))] == [3, 3, 2, 2]


def test_a_large_split_has_everyone_once_and_a_captain_first():
    split = teams.split(range(450), range(450, 1000), 300, Seeded(1))
    assert sorted(person for team in split for person in team) == list(range(1000))
    assert [len(team) for team in split] == [4] * 100 + [3] * 200
    assert all(team[0] < 450 for team in split)


def test_more_teams_than_people_are_refused():
    with pytest.raises(InputError, match="2 people are too few for 3 teams"):
        teams.split([], "ab", 3, Seeded(1))
