"""A night that is run live: its blinds, clock, seats and prizes."""

import math
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from pathlib import Path

import pytest

from chance import Seeded, every_outcome
from peluang import InputError
from peluang.league import editing, entry, formats, handing, posting, roster, standings
from peluang.league.live import blinds, clock, payouts, rebuys, seating, steps
from peluang.league.live.clock import MINUTE
from peluang.league.live.model import Clock, Level, Plan, Seat
from peluang.league.model import Draft, League, Night, Result, Rules
from peluang.slicing.work import finish
from peluang.storage import records

SAMPLES = Path(__file__).parents[1] / "samples"
LEVELS = (Level(10, 25, 50), Level(5), Level(10, 50, 100))


def test_proposed_structures_keep_their_rules():
    source, proposed = Seeded(1), 0
    for _ in range(300):
        chip = source.choice([1, 5, 10, 25, 100, 500, 3])
        plan = Plan(
            players=source.randint(2, 60),
            stack=chip * source.choice([100, 200, 400, 1000]),
            chip=chip,
            level_minutes=source.choice([8, 12, 15, 20, 30]),
            total_minutes=source.choice([90, 150, 240, 300]),
            break_every=source.choice([0, 3, 5]),
            ante=source.random() < 0.5,
        )
        try:
            rows = blinds.propose(plan)
        except InputError:
            continue
        proposed += 1
        levels = [level for level in rows if not level.is_break]
        planned = levels[: -blinds.SPARE_LEVELS]
        assert all(level.small % chip == 0 and level.big == 2 * level.small for level in levels)
        assert all(level.ante == (level.big if plan.ante else 0) for level in levels)
        assert all(len(str(level.small // (3 if chip == 3 else 1)).rstrip("0")) <= 3 for level in levels)
        assert 0.8 < planned[-1].big / (plan.players * plan.stack / 20) < 1.25, plan
        minutes = sum(level.minutes for level in rows[: -blinds.SPARE_LEVELS])
        assert abs(minutes - plan.total_minutes) <= plan.level_minutes + plan.break_minutes, plan
        mean_ratio = (planned[-1].big / planned[0].big) ** (1 / (len(planned) - 1))
        for lower, higher in pairwise(planned):
            assert lower.big < higher.big
            # The first few multiples of the chip are further apart than any ratio.
            assert lower.small < 4 * chip or abs(math.log(higher.big / lower.big / mean_ratio)) < 0.32, plan
    assert proposed > 150


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"chip": 1000}, "starting stack"),
        ({"total_minutes": 10}, "hours to play"),
        ({"players": 500, "total_minutes": 45}, "level length"),
        ({"players": 2, "stack": 1000, "total_minutes": 400}, "starting stack"),
    ],
)
def test_an_impossible_structure_names_its_field(change, field):
    with pytest.raises(InputError, match=field):
        blinds.propose(Plan()._replace(**change))


def test_the_clock_follows_the_wall_through_levels_pauses_and_steps():
    running = clock.set_running(Clock(), LEVELS, 1000, True)
    readings = [clock.read(running, LEVELS, 1000 + minutes * MINUTE) for minutes in (-5, 4, 10, 16, 999)]
    assert readings == [(0, 10 * MINUTE), (0, 6 * MINUTE), (1, 5 * MINUTE), (2, 9 * MINUTE), (2, 0)]
    paused = clock.set_running(running, LEVELS, 1000 + 12 * MINUTE, False)
    assert clock.read(paused, LEVELS, 10**12) == (1, 3 * MINUTE)
    assert clock.read(clock.step(paused, LEVELS, 0, -1), LEVELS, 0) == (0, 10 * MINUTE)
    assert clock.read(clock.add_minute(running, LEVELS, 1000), LEVELS, 1000) == (0, 11 * MINUTE)
    assert [clock.until_break(LEVELS, reading) for reading in readings[1:4]] == [6 * MINUTE, None, None]


@pytest.mark.parametrize("start", [Clock(0, 0, 0), Clock(0, 9 * MINUTE + 1000, 5000), Clock(1, -MINUTE, 0)])
def test_alarms_are_when_the_clock_reads_one_minute_and_when_a_row_ends(start):
    seconds = range(start.since, 30 * MINUTE, 1000)
    expected = []
    for before, now in pairwise(seconds):
        left = clock.read(start, LEVELS, before).left - 1000
        if left in (0, MINUTE):
            expected.append((now, left == 0))
    assert clock.alarms(start, LEVELS) == expected != []
    assert clock.alarms(start._replace(since=None), LEVELS) == []


def kept_up(night, source):
    return steps.apply(night, lambda same: same, source)


def night_of(players, buy_in=50_000, **setup):
    night = steps.start(reduce(entry.join, players, Night(buy_in=buy_in, id="night")), League(""))
    return steps.change(night, lambda live: live._replace(setup=live.setup._replace(**setup)))


def test_editing_an_earlier_row_leaves_the_time_as_it_is():
    live = night_of("AB", levels=LEVELS).live._replace(clock=Clock(since=0))
    for new in ([], [Level(60, 25, 50)], [LEVELS[0], Level(30)]):
        edited = steps.replace_row(live, 0, LEVELS[0], new, 17 * MINUTE)
        assert clock.read(edited.clock, edited.setup.levels, 18 * MINUTE) == (1 + len(new), 7 * MINUTE)


def test_every_seating_is_equally_likely():
    chances = every_outcome(lambda source: frozenset(seating.draw("ABCDE", 3, source)))
    assert set(chances.values()) == {Fraction(1, 2 * 120)}


def test_uneven_tables_are_named_and_the_host_says_who_moves():
    night = steps.draw_seats(night_of("ABCDEFGH", table_size=4), Seeded(1))
    first, second = ([seat for seat in night.live.seats if seat.table == table] for table in (1, 2))
    after = played_out(night, second[0].player, second[1].player)
    assert set(after.live.seats) == set(night.live.seats) and not after.live.moves
    needed = steps.imbalance(after)
    assert needed == (1, 2, [seat.player for seat in first], [second[0].number, second[1].number])
    to = Seat(first[2].player, 2, needed.free[1])
    moved = steps.balance(after, to)
    assert moved.live.moves == (to,) and steps.imbalance(moved) is None
    with pytest.raises(InputError):
        steps.balance(moved, to._replace(player=first[0].player))


@pytest.mark.parametrize("seed", range(5))
def test_tables_stay_even_and_few_as_players_come_and_go(seed):
    source = Seeded(seed)
    night = steps.draw_seats(night_of(map(str, range(20)), table_size=6), source)
    for turn in range(60):
        player = source.choice(night.results).player
        change = source.choice([entry.bust, entry.bust, entry.unbust, entry.join])
        night = kept_up(change(night, f"late {turn}" if change is entry.join else player), source)
        while needed := steps.imbalance(night):
            to = Seat(source.choice(needed.movers), needed.emptiest, source.choice(needed.free))
            night = steps.balance(night, to)
        seats = [seat for seat in night.live.seats if seat.player in steps.still_in(night)]
        sizes = Counter(seat.table for seat in seats).values()
        assert len({(seat.table, seat.number) for seat in seats}) == len(seats) == len(steps.still_in(night))
        assert max(sizes) - min(sizes) <= 1
        assert len(sizes) == math.ceil(len(seats) / 6)


def test_prizes_add_up_to_the_pot_in_round_amounts_that_never_rise():
    source = Seeded(1)
    for _ in range(150):
        unit = source.choice([100, 500, 500_000])
        night = night_of(
            map(str, range(source.randint(2, 45))),
            buy_in=source.choice([0.1, 12.35, 20, 75_000]),
            unit=unit,
            season_share=source.choice([0, 1000, 1250]),
        )
        pot = payouts.pot(night, night.live.setup)
        assert sum(pot.prizes) + pot.for_season == pot.total == round(night.buy_in * 100) * len(night.results)
        assert pot.prizes == sorted(pot.prizes, reverse=True)
        assert all(prize % unit == 0 for prize in pot.prizes[1:])


@pytest.mark.parametrize("text", ["62,5 37,5", "62.5/37.5", "62.5%, 37.5%", "62.5,37.5"])
def test_percentages_are_read_as_people_write_them(text):
    assert payouts.read_percentages(text) == (6250, 3750)


def played_out(night, *players):
    return kept_up(reduce(entry.bust, players, night), Seeded(1))


def test_a_tie_splits_its_prizes_and_the_night_is_settled():
    night = night_of("ABCD", percentages=(5000, 3000, 2000), season_share=1000)
    night = kept_up(entry.tie(played_out(night, *"DCB"), "B", "C"), Seeded(1))
    assert [result.winnings for result in night.results] == [90_000, 45_000, 45_000, 0]
    night = steps.mark_paid(steps.mark_paid(night, "B", True), "D", True)
    live = night.live._replace(holder="A")
    # A holds 100,000, has won 40,000, and must be left with the season's 20,000.
    assert sorted(payouts.settlement(night, live)) == [("A", "B", 4_000_000), ("C", "B", 500_000)]
    assert payouts.settlement(night._replace(results=night.results[::-1]), live) == payouts.settlement(
        night, live
    )
    assert payouts.left_over(night, live) == 2_000_000


def test_a_deal_fills_the_winnings_until_it_is_taken_back():
    night = played_out(night_of("ABCD", buy_in=25, percentages=(5000, 3000, 2000)), "D")
    dealt = kept_up(steps.accept_deal(night, {"A": 2000, "B": 5000, "C": 3000}, True, 0), Seeded(1))
    assert [(result.place, result.winnings) for result in dealt.results] == [
        (3, 29),
        (1, 38),
        (2, 33),
        (4, 0),
    ]
    assert kept_up(entry.unbust(dealt, "B"), Seeded(1)).live.deal == ()


def test_renaming_a_player_keeps_their_seat_and_payment():
    night = steps.mark_paid(steps.draw_seats(night_of("AB"), Seeded(1)), "A", True)
    live = roster.respelled(night, {"A": "Ani"}).live
    assert ({seat.player for seat in live.seats}, live.paid_in) == ({"Ani", "B"}, (("Ani", 5_000_000),))


def sample_league():
    night = steps.mark_paid(
        steps.draw_seats(night_of(["Ani", "Budi"], levels=LEVELS), Seeded(1)), "Ani", True
    )
    night = entry.finished(played_out(night._replace(date="2026-12-25"), "Budi"))
    return editing.add_nights(League("Jumat", setup=night.live.setup), [night])


def test_version_3_samples_open_whole():
    league = finish(formats.loads((SAMPLES / "league-3.json").read_text()))
    assert league == finish(formats.loads(formats.dumps(league)))
    (night,) = league.nights
    assert (league.setup.levels, night.live.paid_in, night.results[0].winnings) == (
        LEVELS,
        (("Ani", 5_000_000),),
        100_000,
    )
    assert handing.read((SAMPLES / "night-1.json").read_text()) == ("Jumat", night, Rules())
    posted = finish(posting.unpack((SAMPLES / "standings-link-3.txt").read_text().strip().partition("=")[2]))
    assert posted == posting.with_history(league, finish(standings.season(league)), with_money=True)


def test_a_link_holds_money_only_when_asked():
    league = sample_league()
    posted = posting.with_history(league, finish(standings.season(league)), with_money=False)
    assert [result[3:] for result in posted.history[0].results] == [(None, None)] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_handed_night_opens_however_it_was_saved_but_not_cut_off(encoding):
    text = (SAMPLES / "night-1.json").read_text()
    assert handing.read(records.text_of(text.encode(encoding))) == handing.read(text)
    with pytest.raises(InputError, match="cut off"):
        handing.read(records.text_of(text[:-20].encode(encoding)))


def test_a_handed_night_is_added_once_and_brings_its_rules():
    theirs = sample_league()._replace(rules=Rules("p - f", best=3))
    _name, night, rules = handing.read(handing.write(theirs, theirs.nights[0]))
    assert rules == theirs.rules
    assert handing.compare(League("Ours"), night) == (handing.Status.NEW, None)
    ours = handing.add(League("Ours"), night)
    assert handing.add(ours, night) == ours
    assert handing.compare(ours, night)[0] is handing.Status.THERE
    assert handing.compare(ours, night._replace(id="typed in again"))[0] is handing.Status.THERE
    assert handing.compare(ours, night._replace(buy_in=1))[0] is handing.Status.CORRECTS


def test_a_handed_night_replaces_its_typed_places_or_asks():
    night = sample_league().nights[0]
    places = tuple(Result(result.player.upper(), result.place) for result in night.results)
    typed = Night(night.date, "Typed", places, id="typed")
    (kept,) = handing.add(editing.add_nights(League("Ours"), [typed]), night).nights
    assert (kept.id, kept.buy_in) == ("typed", night.buy_in)
    for alike in (typed._replace(date="2020-01-01"), typed._replace(results=places[:1])):
        ours = editing.add_nights(League("Ours"), [alike])
        assert handing.compare(ours, night) == (handing.Status.IN_DOUBT, alike)
        assert [len(handing.add(ours, night, is_the_same).nights) for is_the_same in (True, False)] == [1, 2]


def rebought(night, player, by):
    result = entry.result_of(night, player)
    changed = result._replace(rebuys=result.rebuys + by)
    return steps.apply(night, lambda night: rebuys.revise(night, changed), Seeded(1))


@pytest.mark.parametrize("seed", range(20))
def test_a_rebuy_that_is_taken_back_leaves_the_night_as_if_it_had_never_been(seed):
    source = Seeded(seed)
    players = source.sample(list("ABCDEFGH"), 8)
    out = players[: source.randint(2, 5)]
    night = played_out(night_of("ABCDEFGH"), *out)
    if seed % 2:
        night = kept_up(entry.tie(night, out[0], out[1]), source)
    player = source.choice(out)
    strayed = rebought(night, player, 1)
    assert player in steps.still_in(strayed)

    def play_on(night):
        return played_out(entry.join(night, "Late"), players[5]) if seed % 4 > 1 else night

    stored = League("Ours", draft=Draft(play_on(strayed)))
    strayed = finish(formats.loads(formats.dumps(stored))).draft.night
    assert rebought(strayed, player, -1) == play_on(night)


def test_with_one_left_only_the_runner_up_buys_back_in():
    night = played_out(night_of("ABC"), *"CB")
    assert steps.still_in(rebought(night, "B", 1)) == ["A", "B"]
    assert steps.still_in(rebought(night, "C", 1)) == ["A"]


def test_unlisted_players_settle_up_as_one_party():
    night = played_out(night_of("ABCDEF")._replace(players=8), *"FEDCB")
    assert payouts.pot(night, night.live.setup).total == 40_000_000
    assert payouts.nets(night, night.live)[payouts.UNLISTED] == -10_000_000
    assert payouts.left_over(night, night.live) == 0


def test_a_link_that_a_chat_would_cut_leaves_the_nights_out():
    source, players = Seeded(1), [f"Player {at}" for at in range(30)]
    lengths = {}
    for count in (5, 60):
        orders = [enumerate(source.sample(players, source.randint(15, 30)), 1) for _ in range(count)]
        nights = [Night(results=tuple(Result(name, place) for place, name in order)) for order in orders]
        league = editing.add_nights(League("Ours"), nights)
        packed, is_short = posting.pack_to_send(league, finish(standings.season(league)), with_money=False)
        assert len(packed) < 4000
        lengths[count] = (len(finish(posting.unpack(packed)).history), is_short)
    assert lengths == {5: (5, False), 60: (0, True)}


def test_nights_of_two_old_leagues_are_not_taken_for_one():
    ours = finish(formats.loads((SAMPLES / "league-1.json").read_text()))
    other = ours.nights[0]._replace(date="2026-01-02")
    assert len(handing.add(ours, handing.read(handing.write(ours, other)).night).nights) == 2
