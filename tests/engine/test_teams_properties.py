"""Every hard rule holds through `teams.arrange`, on generated classes."""

from hypothesis import given
from hypothesis import strategies as st

from chance import Seeded
from peluang import InputError, teams
from peluang.teams.problem import Wishes
from searching import seeded
from team_rules import every_split, keeps

QUICK = seeded(40)


def arranged(names, count, wishes, seed):
    rules = {name: getattr(wishes, name) for name in ("mix", "ratings", "apart", "together", "history")}
    return teams.arrange(names, count, **rules, source=Seeded(seed))


@QUICK
@given(st.integers(4, 40), st.integers(2, 9), st.integers(1, 4), st.integers(0, 10**6))
def test_rules_that_some_split_keeps_are_kept(people, count, kinds, seed):
    source, count = Seeded(seed), min(count, people // 2)
    names = [f"p{at}" for at in range(people)]
    mix = {name: source.randrange(kinds) for name in names}
    planted = [sorted(names, key=mix.get)[team::count] for team in range(count)]
    wishes = Wishes(
        mix=mix,
        ratings={name: source.randrange(100) for name in names} if seed % 3 == 0 else {},
        apart=[
            [source.choice(team) for team in source.sample(planted, 2)] for _ in range(source.randrange(8))
        ],
        together=[source.sample(source.choice(planted), 2) for _ in range(source.randrange(6))],
        history=[planted] if seed % 4 == 0 else [],
    )
    split = arranged(names, count, wishes, seed)
    assert sorted(name for team in split for name in team) == sorted(names)
    assert (len(split), keeps(split, wishes)) == (count, True)


PAIRS = st.lists(st.lists(st.sampled_from("abcdefg"), min_size=2, max_size=3, unique=True), max_size=3)


@QUICK
@given(st.integers(2, 4), st.dictionaries(st.sampled_from("abcdefg"), st.booleans()), PAIRS, PAIRS)
def test_a_small_class_is_refused_only_if_no_split_keeps_its_rules(count, mix, apart, together):
    wishes = Wishes(mix=mix, apart=apart, together=together)
    valid = [split for split in every_split("abcdefg", count) if keeps(split, wishes)]
    try:
        assert frozenset(map(frozenset, arranged("abcdefg", count, wishes, 1))) in valid
    except InputError:
        assert valid == []
