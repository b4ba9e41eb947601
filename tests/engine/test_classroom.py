"""Seats, calling on pupils, and a wheel's link."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from pathlib import Path

import pytest

from chance import Seeded, every_outcome
from peluang import InputError
from peluang.lists import calling, links
from peluang.lists.model import NameList
from peluang.names.model import Person
from peluang.seats import arranging
from peluang.seats.model import Room, Seat
from peluang.seats.rules import Rules
from peluang.slicing.work import finish


def arranged(pupils, rules, source):
    return finish(arranging.arrange({pupil: pupil for pupil in pupils}, rules, source))


def touch(one, other):
    return abs(one.row - other.row) <= 1 and abs(one.column - other.column) <= 1


@pytest.mark.parametrize("seed", range(60))
def test_a_plan_keeps_its_rules(seed):
    source = Seeded(seed)
    room = Room(source.randint(3, 6), source.randint(3, 5), source.randint(1, 3))
    room = room._replace(blocked=frozenset(source.sample(room.seats, 2)))
    pupils = [str(at) for at in range(source.randint(6, len(room.seats)))]
    in_front = frozenset(source.sample(pupils, source.randint(0, 3)))
    apart = frozenset(frozenset(source.sample(pupils, 2)) for _ in range(len(pupils) // 8))
    old = frozenset(frozenset(source.sample(pupils, 2)) for _ in range(len(pupils)))
    places = arranged(pupils, Rules(room, in_front, apart, old), source).places

    assert sorted(places) == sorted(pupils)
    assert len(set(places.values())) == len(pupils)
    assert set(places.values()) <= set(room.seats)
    assert not any(touch(places[one], places[other]) for one, other in apart)
    first_row = sum(seat.row == 0 for seat in room.seats)
    assert all(places[pupil].row <= (len(in_front) > first_row) for pupil in in_front)


def test_every_plan_with_a_pupil_in_front_is_equally_likely():
    room = Room(2, 1, 2)
    rules = Rules(room, in_front=frozenset("a"))
    found = every_outcome(lambda source: tuple(map(arranged("abcd", rules, source).places.get, "abcd")))
    assert found == {plan: Fraction(1, 12) for plan in permutations(room.seats) if plan[0].row == 0}


def test_a_term_of_plans_gives_new_neighbours():
    source, room, pupils = Seeded(1), Room(4, 4, 2), [str(at) for at in range(32)]
    met = Counter()
    for _ in range(10):
        places = arranged(pupils, Rules(room, old_neighbours=frozenset(met)), source).places
        desk = {pupil: Seat(seat.row, seat.column // 2) for pupil, seat in places.items()}
        met.update(frozenset(pair) for pair in combinations(pupils, 2) if desk[pair[0]] == desk[pair[1]])
    assert len(met) == 10 * 16


@pytest.mark.parametrize(("pupils", "cause"), [("abcde", "only 4 seats"), ("ab", "keeps a, b apart")])
def test_a_room_that_cannot_work_says_why(pupils, cause):
    with pytest.raises(InputError, match=cause):
        arranged(pupils, Rules(Room(2, 1, 2), apart=frozenset([frozenset("ab")])), Seeded(1))


def test_nobody_is_called_twice_in_a_round_or_twice_running():
    def two_rounds(source):
        names, called = NameList(people=tuple(Person(name, name, name) for name in "abc")), ""
        for day in range(1, 7):
            call = calling.draw(names, f"2026-08-0{day}", source)
            names, called = calling.add([call])(names), called + call.person
        return called

    orders = ["".join(order) for order in permutations("abc")]
    allowed = [one + other for one in orders for other in orders if one[-1] != other[0]]
    assert every_outcome(two_rounds) == dict.fromkeys(allowed, Fraction(1, len(allowed)))


def test_a_stored_wheel_link_opens():
    packed = (Path(__file__).parents[1] / "samples/wheel-link-1.txt").read_text().strip()
    assert links.unpack(packed) == "Ani *2\nBudi\nعائشة"
