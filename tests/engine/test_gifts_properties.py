"""Random rules among a few people, against every permutation."""

from functools import cache
from itertools import permutations

import pytest

from chance import Seeded
from peluang import InputError
from peluang.gifts import drawing, steps
from peluang.gifts.model import Details, Exchange, Rules
from peluang.slicing.work import finish


@cache
def orders(people, one_circle):
    found = [dict(zip(people, order, strict=True)) for order in permutations(people)]
    if one_circle:
        circles = [(people[0], *order) for order in permutations(people[1:])]
        found = [dict(zip(circle, circle[1:] + circle[:1], strict=True)) for circle in circles]
    return found


def valid_outcomes(people, rules):
    barred = {(one, other) for group in rules.apart for one in group for other in group}
    barred |= {*rules.never, *zip(people, people, strict=True)}
    return [pairs for pairs in orders(tuple(people), rules.one_circle) if barred.isdisjoint(pairs.items())]


def any_exchange(source):
    size = source.randint(3, 6)
    apart = tuple(tuple(source.sample(range(size), source.randint(2, 3))) for _ in range(source.randrange(3)))
    never = tuple(tuple(source.sample(range(size + 1), 2)) for _ in range(source.randrange(2 * size)))
    return Exchange(Details(), tuple("ABCDEF"[:size]), Rules(apart, never, (), source.random() < 0.5))


def pairs_of(exchange):
    return {giver: slip.receiver for giver, slip in exchange.draw.slips.items()}


@pytest.mark.parametrize("most_counted", [10, 0])
def test_a_draw_is_valid_and_is_refused_only_if_none_is(monkeypatch, most_counted):
    monkeypatch.setattr(drawing, "MOST_ALWAYS_COUNTED", most_counted)
    monkeypatch.setattr(drawing, "MOST_PAIRS_SHUFFLED", 20)
    refused = 0
    for seed in range(400):
        source = Seeded(seed)
        new = any_exchange(source)
        people = range(len(new.names))
        valid = valid_outcomes(people, new.rules)
        if not valid:
            refused += 1
            with pytest.raises(InputError):
                finish(steps.draw(new, source))
            continue
        assert pairs_of(finish(steps.draw(new, source))(new)) in valid
        if most_counted or not new.rules.one_circle:
            with_one_choice = [giver for giver in people if len({pairs[giver] for pairs in valid}) == 1]
            assert finish(drawing.check(new.puzzle_of(people))) == with_one_choice
    assert 50 < refused < 350


def test_a_leaver_or_a_newcomer_changes_as_few_receivers_as_can_be():
    counts = set()
    for seed in range(900):
        source = Seeded(seed)
        new = any_exchange(source)
        size = len(new.names)
        if not valid_outcomes(range(size), new.rules):
            continue
        before = finish(steps.draw(new, source))(new)
        is_joining = size == 3 or source.random() < 0.5
        work = (
            steps.join(before, "Z", None, True, source)
            if is_joining
            else steps.leave(before, size - 1, True, source)
        )
        valid = valid_outcomes(range(size + 1 if is_joining else size - 1), new.rules)
        if not valid:
            with pytest.raises(InputError):
                finish(work)
            continue
        after = finish(work)(before)
        old = pairs_of(before).items()
        assert pairs_of(after) in valid
        changed = pairs_of(after).items() - old
        assert len(changed) == min(len(pairs.items() - old) for pairs in valid)
        told_again = {
            giver for giver, slip in after.draw.slips.items() if slip != before.draw.slips.get(giver)
        }
        assert told_again >= {giver for giver, _receiver in changed}
        assert len(told_again) == min(len(changed) + steps.DECOYS, len(after.people))
        counts.add((new.rules.one_circle, len(changed)))
    assert counts >= {(False, 1), (False, 2), (False, 3), (True, 1), (True, 2), (True, 3)}
