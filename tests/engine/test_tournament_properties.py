"""Every size in every format is played to a champion, with corrections on the way."""

from collections import Counter
from itertools import permutations, product

import pytest

from chance import Seeded
from peluang import InputError
from peluang.slicing.work import finish
from peluang.tournament import drawing, formats, order_of_play, scores, steps
from peluang.tournament.model import GROUPS, KNOCKOUT, LEAGUE, LEGS, Entrant, Rules, Timetable, Tournament
from peluang.tournament.progress import Progress

TELEGRAM = 4096
SCORES = list(product(range(5), repeat=2))
SHOOT_OUTS = list(permutations(range(6), 2))


def drawn(chosen, size, source, groups=1, **more):
    entrants = tuple(Entrant(f"Peserta {source.getrandbits(48):x}") for _ in range(size))
    seeds = tuple(source.sample(range(size), source.randrange(min(size, 9))))
    undrawn = Tournament("Piala", chosen, entrants, seeds, **more)
    return steps.use_draw(finish(drawing.draw(undrawn, groups, source)), undrawn)(undrawn)


def any_result(stage, one, other, source, in_sets=False):
    if in_sets:
        sets = [source.sample([21, source.randrange(8, 20)], 2) for _ in range(3)]
        is_over_in_two = (sets[0][0] == 21) == (sets[1][0] == 21)
        return scores.from_sets(
            stage, one, other, [tuple(score) for score in sets[: 2 if is_over_in_two else 3]]
        )
    return scores.from_score(stage, one, other, source.choice(SCORES), source.choice(SHOOT_OUTS))


def play_what_can_be(progress, source, in_sets=False):
    """Many results at once, since a step for each of a large league's would take long."""
    results = dict(progress.tournament.results)
    for match in progress.fixtures.matches:
        one, other = progress.entrants(match)
        if one is not None and other is not None and not progress.is_played(match):
            result = any_result(match.stage, min(one, other), max(one, other), source, in_sets)
            results[result.key] = result
    cup = progress.tournament._replace(results=results)
    for _group, level in progress.ties_to_settle:
        cup = source.choice([steps.draw_lots(level, source), steps.put_first(level, level[-1])])(cup)
    return cup


def correct(cup, source):
    one, other = source.sample(steps.drawn_entrants(cup), 2)
    old = source.choice(list(cup.results.values()))
    corrections = [
        steps.record(any_result(old.stage, old.one, old.other, source)),
        steps.clear(old.key),
        steps.withdraw(one, True),
        steps.swap(one, other),
    ]
    try:
        if source.random() < 0.2:
            return steps.add_late(cup, f"Late {len(cup.entrants)}", source)(cup)
    except InputError:
        pass
    return source.choice(corrections)(cup)


def check_order_of_play(progress):
    courts = progress.tournament.timetable.courts
    bookings = order_of_play.bookings(progress.fixtures, courts)
    assert len(set(bookings.values())) == len(progress.fixtures.matches)
    assert max(court for _turn, court in bookings.values()) < courts
    last_turn = {}
    for number, (turn, _court) in bookings.items():
        match = progress.fixtures.matches[number - 1]
        for entrant in progress.entrants(match):
            assert last_turn.get(entrant, (-1, LEGS[0]))[0] < turn
            assert match.group is None or last_turn.get(entrant, (-1, LEGS[0]))[1] in LEGS
            last_turn[entrant] = turn, match.stage


@pytest.mark.parametrize("chosen", [KNOCKOUT, LEAGUE, GROUPS])
def test_every_size_reaches_a_champion(chosen):
    for size in range(4 if chosen == GROUPS else 2, 129):
        source = Seeded(size)
        groups = source.randint(max(2, size // 8), size // 2) if chosen == GROUPS else 1
        rules = Rules(source.randint(1, 2) if size < 20 else 1, source.randint(1, 2), source.random() < 0.5)
        cup = drawn(chosen, size, source, groups, rules=rules, timetable=Timetable(source.randint(1, 5)))
        assert len(Progress(cup).fixtures.matches) == drawing.match_count(chosen, size, groups, rules)
        corrections = 3 if chosen != LEAGUE or size <= 20 else size % 4 == 0
        while not (progress := Progress(cup)).podium or len(progress.results) < len(
            progress.fixtures.matches
        ):
            assert size > 40 or progress.ties_to_settle or order_of_play.now_and_next(progress)[0]
            cup = play_what_can_be(progress, source)
            if corrections:
                cup, corrections = correct(cup, source), corrections - 1
        if len(progress.results) < 2000 or size == 128:
            check_order_of_play(progress)
        knockout = [result for result in progress.results.values() if result.stage.startswith("of")]
        losses = Counter(result.loser for result in knockout)
        assert progress.podium[0] not in losses and set(losses.values()) <= {1}
        if size % 16 == 5:
            assert finish(formats.unpacked(formats.packed(cup))) == cup


@pytest.mark.parametrize(
    ("size", "courts"), [*((size, 1) for size in range(5, 17)), (10, 2), (12, 2), (16, 3)]
)
def test_a_league_gives_everyone_a_rest_between_matches(size, courts):
    progress = Progress(drawn(LEAGUE, size, Seeded(size)))
    turns = set()
    for number, (turn, _court) in order_of_play.bookings(progress.fixtures, courts).items():
        turns |= {(entrant, turn) for entrant in progress.entrants(progress.fixtures.matches[number - 1])}
    assert not any((entrant, turn + 1) in turns for entrant, turn in turns)


@pytest.mark.parametrize(
    ("chosen", "legs", "in_sets"),
    [(KNOCKOUT, 1, True), (GROUPS, 2, True), (LEAGUE, 1, True), (LEAGUE, 2, False)],
)
def test_the_link_of_32_entrants_fits_in_a_telegram_message(chosen, legs, in_sets):
    source = Seeded(1)
    cup = drawn(chosen, 32, source, 8, rules=Rules(legs))
    while not (progress := Progress(cup)).podium:
        cup = play_what_can_be(progress, source, in_sets)
    assert len(formats.packed(cup)) < TELEGRAM - 100
