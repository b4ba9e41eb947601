"""Draws by walking every choice, and tables against real groups."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from pathlib import Path

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError, tournament
from peluang.slicing.work import finish
from peluang.tournament import brackets, drawing, formats, scores, steps, tables
from peluang.tournament.model import GROUPS, KNOCKOUT, LEAGUE, WON, Draw, Entrant, Result, Tournament
from peluang.tournament.progress import Progress

TESTS = Path(__file__).parents[1]
REAL_GROUPS = json.loads((TESTS / "cases/tables.json").read_text("utf-8"))


@pytest.mark.parametrize("case", REAL_GROUPS, ids=lambda case: case["source"])
def test_real_groups(case):
    rows = tournament.table(case["results"], tiebreaks=case["tiebreaks"])
    assert [[row.name, row.rank, row.points] for row in rows] == case["table"]


def test_a_row_has_its_sums_and_those_still_level_share_a_rank():
    rows = tournament.table([("A", "B", 2, 2), ("A", "C", 1, 0), ("C", "B", 0, 1)], points=(1, 0.5, 0))
    assert [row[:9] for row in rows] == [
        ("A", 1, 1.5, 2, 1, 1, 0, 3, 2),
        ("B", 1, 1.5, 2, 1, 1, 0, 3, 2),
        ("C", 3, 0, 2, 0, 0, 2, 0, 2),
    ]


def test_head_to_head_is_a_small_table_and_then_a_smaller_one():
    """A, B and C beat each other in a ring. The small table puts C last, and A beat B."""
    ring = [("A", "B", 2, 1), ("B", "C", 2, 1), ("C", "A", 1, 0)]
    results = [*ring, ("A", "D", 1, 0), ("B", "D", 5, 0), ("C", "D", 9, 0)]
    assert [row.name for row in tournament.table(results)] == list("CBAD")
    rows = tournament.table(results, tiebreaks=("head-to-head", "difference", "scored"))
    assert [row.name for row in rows] == list("BCAD")
    assert tables.reason(rows[0], rows[1]) == (("scored", 3, 3), ("scored", 2, 3))
    assert tables.reason(rows[1], rows[2]) == (("points", 3, 2), ("points", 0, 2))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tournament.table([("A", "B", -1, 0)]), "from 0 up"),
        (lambda: tournament.table([("A", "B", "1", 0)]), "from 0 up"),
        (lambda: tournament.table([("A", "A", 1, 0)]), "two different"),
        (lambda: tournament.table([], tiebreaks=["luck"]), "luck"),
        (lambda: tournament.table([], points=(3, 1)), "three numbers"),
        (lambda: tournament.knockout(["A"]), "2 to 128"),
        (lambda: tournament.round_robin(map(str, range(129))), "2 to 128"),
        (lambda: tournament.knockout(["Ani", "ani"]), "twice"),
        (lambda: tournament.knockout("AB", seeds="C"), "seed C"),
        (lambda: scores.from_score("of 2", 0, 1, (1, 1)), "penalties"),
        (lambda: scores.from_score("of 2", 0, 1, (1, 1), (4, 4)), "penalties"),
        (lambda: scores.from_sets("of 2", 0, 1, [(21, 15), (18, 21)]), "deciding set"),
        (lambda: scores.from_sets("leg 1", 0, 1, [(21, 15), (20, 20)]), "Set 2 is level"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def shape(slots):
    """Who can meet whom, and when: the bracket without its top and bottom."""
    if len(slots) == 1:
        return slots[0]
    return frozenset([shape(slots[: len(slots) // 2]), shape(slots[len(slots) // 2 :])])


def keeps_the_rules(slots, seeds):
    size = len(slots)
    with_a_bye = [slots[at ^ 1] for at in range(size) if slots[at] is None]
    if None in with_a_bye or not set(seeds[: len(with_a_bye)]) <= set(with_a_bye):
        return False
    for parts in (2, 4):
        holders = [
            [name for name in slots[at : at + size // parts] if name in seeds[:parts]]
            for at in range(0, size, size // parts)
        ]
        if max(map(len, holders)) > 1:
            return False
    return True


@pytest.mark.parametrize(
    ("names", "seeds"),
    [("ABC", ""), ("ABCD", "AB"), ("ABCDE", "A"), ("ABCDEF", ""), ("ABCDEF", "ABC"), ("ABCDEFG", "ABCD")],
)
@pytest.mark.long_walk
def test_every_knockout_that_keeps_the_rules_is_equally_likely(names, seeds):
    size = brackets.slot_count(len(names))
    lines = set(permutations([*names, *[None] * (size - len(names))]))
    valid = {shape(slots) for slots in lines if keeps_the_rules(slots, list(seeds))}
    chances = every_outcome(lambda source: shape(tournament.knockout(names, seeds=seeds, source=source)))
    assert chances == dict.fromkeys(valid, Fraction(1, len(valid)))


class RejectedError(Exception):
    pass


@pytest.mark.long_walk
def test_every_draw_of_groups_with_pots_and_a_club_is_equally_likely(monkeypatch):
    """A rejected draw is thrown away whole, so it is enough to walk one try."""
    monkeypatch.setattr("peluang.teams.drawing.MOST_SEATS", 0)
    monkeypatch.setattr("peluang.teams.arranging._search", lambda *_: (_ for _ in ()).throw(RejectedError))
    monkeypatch.setattr("peluang.teams.arranging.shuffled", lambda names, _source: names)
    undrawn = Tournament("", GROUPS, tuple(map(Entrant, "ABCDEF")), seeds=(0, 1, 2, 3), clubs=((0, 4),))

    def group_a(source):
        try:
            return frozenset(finish(drawing.draw(undrawn, 2, source)).groups[0])
        except RejectedError:
            return None

    chances = every_outcome(group_a)
    del chances[None]
    trios = map(frozenset, combinations(range(6), 3))
    assert set(chances) == {
        trio for trio in trios if all(len(trio & pair) == 1 for pair in ({0, 1}, {2, 3}, {0, 4}))
    }
    assert len(set(chances.values())) == 1


@pytest.mark.parametrize("count", [2, 3, 4, 5, 12, 13])
def test_everyone_meets_once_and_plays_once_a_round(count):
    names = [f"P{at}" for at in range(count)]
    rounds = tournament.round_robin(names)
    assert Counter(frozenset(pair) for pairs in rounds for pair in pairs) == Counter(
        map(frozenset, combinations(names, 2))
    )
    assert all(len({name for pair in pairs for name in pair}) == count - count % 2 for pairs in rounds)


def test_after_any_number_of_groups_winners_meet_runners_up_and_a_group_is_in_both_halves():
    for count in range(2, 65):
        slots = brackets.after_groups([(1, at) for at in range(count)], [(2, at) for at in range(count)])
        for half in (slots[: len(slots) // 2], slots[len(slots) // 2 :]):
            assert sorted(group for _place, group in filter(None, half)) == list(range(count))
        for pair in zip(slots[::2], slots[1::2], strict=True):
            assert any(pair)
            assert [side[0] for side in pair if side] != [1, 1]


def knockout_of(*slots, **more):
    entrants = tuple(Entrant(f"P{at}") for at in range(len(slots) - slots.count(None)))
    return Tournament("", KNOCKOUT, entrants, draw=Draw(slots), times_drawn=1, **more)


def won(cup, stage, winner, loser):
    return steps.record(Result(stage, winner, loser, WON))(cup)


def test_a_correction_names_the_results_that_it_cuts_off_and_taking_it_back_restores_them():
    cup = won(won(won(knockout_of(0, 1, 2, 3), "of 4", 0, 1), "of 4", 2, 3), "of 2", 2, 0)
    corrected = won(cup, "of 4", 1, 0)
    assert [result.key for result in Progress(cup).cut_off_in(Progress(corrected))] == [("of 2", 0, 2)]
    assert Progress(corrected).podium == []
    assert Progress(won(corrected, "of 4", 0, 1)).podium == [2, 0]


def test_a_late_entrant_takes_the_bye_of_an_unseeded_entrant_first():
    cup = knockout_of(0, None, 3, 4, 2, None, None, 1, seeds=(0, 1))
    for name, slot in (("X", 5), ("Y", 6), ("Z", 1)):
        cup = steps.add_late(cup, name, Seeded(1))(cup)
        assert cup.name(cup.draw.slots[slot]) == name
    with pytest.raises(InputError, match="no bye left"):
        steps.add_late(cup, "Late", Seeded(1))


def test_a_lot_is_fair_and_is_drawn_once():
    league = Tournament("", LEAGUE, tuple(map(Entrant, "ABC")), draw=Draw(groups=((0, 1, 2),)), times_drawn=1)
    ring = won(won(won(league, "leg 1", 0, 1), "leg 1", 1, 2), "leg 1", 2, 0)
    assert Progress(ring).ties_to_settle == [(0, [0, 1, 2])]
    chances = every_outcome(lambda source: tuple(Progress(steps.draw_lots([0, 1, 2], source)(ring)).podium))
    assert chances == dict.fromkeys(permutations(range(3)), Fraction(1, 6))
    settled = steps.draw_lots([0, 1, 2], Scripted(2, 0, 0))(ring)
    assert steps.draw_lots([0, 1, 2], Seeded(1))(settled) == settled == steps.go_back(ring, ring)(settled)
    assert Progress(steps.put_first([0, 1, 2], 1)(ring)).podium == [1]


def test_the_version_1_sample_opens_whole():
    text = (TESTS / "samples/tournament-1.json").read_text().strip()
    cup = finish(formats.loads(text))
    assert [cup.name(entrant) for entrant in Progress(cup).podium] == ["Citra", "Ani"]
    assert formats.dumps(cup) == text
    for old, new in (
        ('"slots":[0,null', '"slots":[0,0'),
        ('"knockout"', '"league"'),
        ("3:4", "4:4"),
    ):
        with pytest.raises(InputError, match="damaged"):
            finish(formats.loads(text.replace(old, new)))
