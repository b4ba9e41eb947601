"""Each way of drawing, by walking every choice."""

from fractions import Fraction
from itertools import permutations
from pathlib import Path

import pytest

from chance import Seeded, every_outcome
from peluang import InputError, gifts
from peluang.gifts import drawing, envelopes, formats, puzzle, steps
from peluang.gifts.households import Households
from peluang.gifts.model import Details, Exchange
from peluang.slicing.work import finish

SAMPLES = Path(__file__).parents[1] / "samples"
COUPLES = [[0, 1], [2, 3]]


def evenly(posed):
    valid = [order for order in permutations(range(len(posed.names))) if posed.is_solved_by(order)]
    return dict.fromkeys(valid, Fraction(1, len(valid)))


@pytest.mark.parametrize(("one_circle", "count"), [(False, 116), (True, 48)])
def test_six_people_with_two_couples_have_every_outcome_equally(one_circle, count):
    chances = every_outcome(
        lambda source: tuple(
            gifts.draw("ABCDEF", apart=["AB", "CD"], one_circle=one_circle, source=source).values()
        )
    )
    assert set(chances.values()) == {Fraction(1, len(chances))}
    assert len(chances) == len(evenly(puzzle.make("ABCDEF", COUPLES, [], one_circle))) == count


@pytest.mark.parametrize("one_circle", [False, True])
def test_the_shuffles_that_are_kept_are_equally_likely(one_circle):
    posed = puzzle.make("ABCDEF", COUPLES, [(4, 0)], one_circle)
    tries = every_outcome(lambda source: tuple(sorted(drawing.shuffle_once(posed, source).items())))
    kept = {tuple(pair[1] for pair in pairs): chance for pairs, chance in tries.items() if len(pairs) == 6}
    assert {order: chance / sum(kept.values()) for order, chance in kept.items()} == evenly(posed)


@pytest.mark.parametrize("apart", [[[0, 1, 2], [3, 4, 5]], [[0, 1], [2, 3]], [[0, 1]]])
def test_counting_by_household_is_even(apart):
    posed = puzzle.make("ABCDEF"[: max(apart[-1][-1] + 1, len(apart) + 3)], apart, [], False)
    households = Households(posed.households)
    finish(households.count())
    assert households.ways[0][0] == len(evenly(posed))
    assert every_outcome(lambda source: tuple(finish(households.draw(source)))) == evenly(posed)


@pytest.mark.parametrize("one_circle", [False, True])
@pytest.mark.parametrize(("count", "size"), [(2, 15), (50, 4), (3, 20)])
def test_large_families_are_drawn_without_a_search(count, size, one_circle):
    apart = [range(at * size, (at + 1) * size) for at in range(count)]
    posed = puzzle.make(list(map(str, range(count * size))), apart, [(0, size)], one_circle)
    found = finish(drawing.draw(posed, Seeded(1)))
    assert found.is_even and posed.is_solved_by(found.receivers)


@pytest.mark.parametrize("one_circle", [False, True])
def test_what_can_only_be_searched_says_so(one_circle):
    source = Seeded(2)
    never = [(giver, other) for giver in range(50) for other in source.sample(range(50), 35)]
    posed = puzzle.make(list(map(str, range(50))), [], never, one_circle)
    found = finish(drawing.draw(posed, source))
    assert not found.is_even and posed.is_solved_by(found.receivers)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"apart": ["ABC"]}, "A, B, C can only give to 2 of the others"),
        ({"never": [(giver, "E") for giver in "ABCD"]}, "nobody who can give to E"),
        ({"apart": ["AB", "AC"], "never": ["AD", "AE"]}, "leave A nobody to give to"),
        (
            {"never": [one + other for one in "AB" for other in "CDE"], "one_circle": True},
            "A, B can only give to each",
        ),
    ],
)
def test_rules_that_cannot_be_met_name_the_people(rules, cause):
    with pytest.raises(InputError, match=cause):
        gifts.draw("ABCDE", **rules)


@pytest.mark.parametrize(
    ("names", "cause"), [("AB", "not 2"), (map(str, range(201)), "not 201"), ("ABA", "A is listed")]
)
def test_too_few_too_many_or_one_name_twice(names, cause):
    with pytest.raises(InputError, match=cause):
        gifts.draw(names)


def test_links_are_equally_long_hold_no_name_to_see_and_notice_a_cut():
    new = Exchange(
        Details("Kantor", "50rb", "2026-12-24", "Bungkus koran"), ("Al", "محمد عبد الرحمن", 'Eko "Bos" 🎁')
    )
    exchange = finish(steps.draw(new, Seeded(1)))(new)
    links = [envelopes.seal(exchange, giver, 1234) for giver in range(3)]
    assert len(set(map(len, links))) == 1
    for giver, link in enumerate(links):
        receiver, code = exchange.draw.slips[giver]
        assert envelopes.read(link) == (code, new.names[giver], new.names[receiver], new.details, 1234)
        assert b"Kantor" not in envelopes.packing.from_base64(link[2:])
    for length in range(len(links[0]) - 1):
        with pytest.raises(InputError, match="cut off"):
            envelopes.read(links[0][:length])


def test_the_version_1_samples_open_whole():
    text = (SAMPLES / "gifts-1.json").read_text().strip()
    exchange = finish(formats.loads(text))
    assert formats.dumps(exchange) == text
    envelope = envelopes.read((SAMPLES / "gift-link-1.txt").read_text().strip().partition("#for=")[2])
    assert (envelope.giver, envelope.receiver) == ("Ani", exchange.names[exchange.draw.slips[0].receiver])
