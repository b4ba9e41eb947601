from fractions import Fraction
from itertools import combinations

import pytest

from chance import Seeded, every_outcome
from peluang import InputError, teams
from peluang.slicing.work import finish
from peluang.teams import arranging, meetings, problem, swap_search
from peluang.teams.drawing import Drawing
from peluang.teams.problem import Wishes
from team_rules import every_split, gap, keeps

SMALL_CASES = [
    ("abcde", 2, Wishes()),
    ("abcde", 3, Wishes(captains="ab")),
    ("abcdef", 4, Wishes(captains="abc")),
    ("abcdef", 2, Wishes(mix=dict(zip("abcdef", "LLLPPP", strict=True)))),
    ("abcdefg", 3, Wishes(mix=dict(zip("abcdef", "xxyyzz", strict=True)))),
    ("abcdefg", 3, Wishes(mix=dict(zip("abcdefg", "LLLLPPP", strict=True)), captains="abe")),
    ("abcdefg", 3, Wishes(mix=dict(zip("abcdefg", "LLPPPPP", strict=True)), captains="abcd")),
    ("abcdef", 3, Wishes(apart=["abc", "de"])),
    ("abcdefg", 3, Wishes(together=["ab", "cd"], apart=["ef"], captains="ag")),
]


@pytest.mark.parametrize(("names", "count", "wishes"), SMALL_CASES)
@pytest.mark.long_walk
def test_every_valid_split_is_equally_likely(names, count, wishes):
    drawing = Drawing(problem.make(names, count, wishes))
    assert finish(drawing.counts.count())

    def accepted(source):
        drawn = drawing.draw_once(source)
        return drawn and frozenset(frozenset(names[person] for person in team) for team in drawn)

    chances = every_outcome(accepted)
    chances.pop(None, None)
    assert set(chances) == {split for split in every_split(names, count) if keeps(split, wishes)}
    assert len(set(chances.values())) == 1


def test_a_plain_split_is_even_through_the_public_name():
    chances = every_outcome(lambda source: str(teams.arrange("abcde", 2, source=source)))
    assert list(chances.values()) == [Fraction(1, 10)] * 10


def test_team_sizes():
    assert problem.sizes(10, 4) == [3, 3, 2, 2]
    assert [problem.count_for_size(10, size) for size in (3, 5, 20)] == [4, 2, 1]
    with pytest.raises(InputError, match="3 people are too few for 4 teams"):
        teams.arrange("abc", 4)


@pytest.mark.parametrize(
    ("count", "rules", "message"),
    [
        (2, {"together": ["ab", "bc"], "apart": ["ac"]}, "a, c are to be kept both together and apart"),
        (7, {"together": ["abc"]}, "a, b, c are to be kept together, but a team has only 2"),
        (2, {"apart": ["abc"]}, "a, b, c are to be kept apart, but there are only 2"),
        (2, {"together": ["ab"], "mix": {"a": 1, "b": 1}}, "a, b are to be kept together, but mixing"),
        (2, {"apart": ["ab", "bc", "ca", "de"]}, "keeps all the rules for a, b, c[.]"),
        (4, {"together": ["abcd", "efgh", "ijkl"]}, "rules for a, b, c, d, e, f, g, h, i, j, k, l[.]"),
    ],
)
def test_rules_that_cannot_hold_name_their_people(count, rules, message):
    with pytest.raises(InputError, match=message):
        teams.arrange("abcdefghijklmn", count, **rules)


def test_a_search_that_gives_up_says_so():
    # Three boys fill a team that needs a girl, which only trying every split would show.
    mix = dict(zip("abcdefghijklmno", "x" * 3 + "g" * 5 + "y" * 7, strict=True))
    mix["c"] = "z"
    mix["b"] = "y"
    with pytest.raises(InputError, match="gave up"):
        teams.arrange("abcdefghijklmno", 5, mix=mix, together=["abc"], source=Seeded(1))


def test_rare_splits_are_searched_for_and_said_to_be():
    names = [str(at) for at in range(32)]
    wishes = Wishes(together=[names[at : at + 2] for at in range(0, 24, 2)])
    found = finish(arranging.arrange(names, 8, wishes, Seeded(1)))
    assert (keeps(found.teams, wishes), found.is_even) == (True, False)
    assert finish(arranging.arrange(names, 8, Wishes(together=[names[:2]]), Seeded(1))).is_even


@pytest.mark.parametrize(("people", "count"), [(7, 2), (8, 3), (9, 4), (10, 3), (12, 2)])
def test_ratings_come_within_a_hundredth_of_the_best(people, count):
    source = Seeded(people)
    for _ in range(3):
        ratings = {str(at): source.randrange(30, 100) for at in range(people)}
        best = min(gap(split, ratings) for split in every_split(list(ratings), count))
        found = gap(teams.arrange(list(ratings), count, ratings=ratings, source=source), ratings)
        assert found <= best + (max(ratings.values()) - min(ratings.values())) / 100


def test_a_class_is_mixed_and_balanced_and_differs_at_each_shuffle():
    source = Seeded(2)
    ratings = {str(at): source.randrange(40, 100) for at in range(32)}
    mix = {name: int(name) < 13 for name in ratings}
    splits = [teams.arrange(list(ratings), 8, mix=mix, ratings=ratings, source=source) for _ in range(2)]
    assert all(gap(split, ratings) < 1.5 and keeps(split, Wishes(mix=mix)) for split in splits)
    assert len({frozenset(map(frozenset, split)) for split in splits}) == 2


def test_a_search_ends_early_when_the_averages_cannot_come_closer():
    ratings = {str(at): 40 + at * 7 % 59 for at in range(1, 37)}
    assert sum(ratings.values()) % 9  # So no split is perfect.
    steps = list(arranging.arrange(list(ratings), 9, Wishes(ratings=ratings), Seeded(1)))
    assert len(steps) < swap_search.STEPS / 2
    assert gap(teams.arrange(list(ratings), 9, ratings=ratings, source=Seeded(1)), ratings) == 1 / 4


def test_new_partners_pass_over_absences_and_newcomers():
    source, history = Seeded(3), []
    for week in range(4):
        here = [str(at) for at in range(week, week + 24) if at != 10 + week]
        history.append(teams.arrange(here, 8, history=history, source=source))
    pairs = [frozenset(pair) for result in history for team in result for pair in combinations(team, 2)]
    assert len(pairs) == len(set(pairs))


def test_repeats_are_counted_once_a_pair():
    history = [["abc", "de"], ["ab", "cdx"]]
    assert meetings.repeats(["abd", "ce"], history) == 1
    assert meetings.repeats(["abcd", "e"], history) == 4
    assert meetings.repeats(["abd", "ce"], history, kept_together=["ab"]) == 0


def test_a_place_in_the_list_does_not_matter_to_a_search():
    ratings = dict(zip("abcd", (1, 1, 2, 2), strict=True))
    chances = every_outcome(
        lambda source: str(sorted(map(sorted, teams.arrange("abcd", 2, ratings=ratings, source=source))))
    )
    assert list(chances.values()) == [Fraction(1, 2)] * 2


def test_namesakes_are_two_people():
    split = teams.arrange(["Ani", "Ani", "Budi", "Citra"], 2, apart=[["Ani"]], source=Seeded(4))
    assert [team.count("Ani") for team in split] == [1, 1]
