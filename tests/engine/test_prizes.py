"""A series of prizes: its fairness, its log and its sealed rounds."""

from collections import Counter
from fractions import Fraction
from itertools import count, permutations
from pathlib import Path

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError
from peluang.draw import changes
from peluang.names.model import Column, Entry, Person, Role
from peluang.prizes import drawing, entering, formats, limits, meetings, members, sealed_rounds, steps
from peluang.prizes.model import BY_HAND, Group, Kind, Prize, Series
from peluang.prizes.standing import Standing
from peluang.slicing.work import finish

SAMPLE = Path(__file__).parents[1] / "samples/series-1.json"
IDS = count()


def now():
    return steps.Stamp(str(next(IDS)), "2026-12-25T20:15")


def series_of(weights, *prizes, is_arisan=False):
    return Series("", is_arisan, prizes, tuple("ABCDEFGH"[: len(weights)]), tuple(weights))


def draw(series, source):
    return drawing.draw(series, now(), source)(series)


def not_here(series, source):
    win = Standing(series).wins[-1]
    return drawing.redraw(series, win.event.id, win.entry, now(), source)(series)


def undo(series):
    return steps.undo(Standing(series).last_undoable(now().day).id, now())(series)


def next_meeting(series):
    return meetings.start_next(series.prizes[-1].id, now())(series)


def winners(series):
    return "".join(series.names[win.entry] for win in Standing(series).wins)


def chance_of_order(order, weights):
    """The chance that tickets from a drum, with no name twice, come out in this order."""
    chance, left = Fraction(1), sum(weights.values())
    for name in order:
        chance *= Fraction(weights[name], left)
        left -= weights[name]
    return chance


def test_weights_batches_and_a_redraw_are_exactly_fair():
    weights = {"A": 1, "B": 2, "C": 3, "D": 1}
    start = series_of(weights.values(), Prize("mug", "Mug", 2, batch=True), Prize("bike", "Bike"))
    expected = Counter()
    for first, no_show, second, grand in permutations(weights):
        expected[first + second + grand] += chance_of_order([first, no_show, second, grand], weights)
    assert (
        every_outcome(lambda source: winners(draw(not_here(draw(start, source), source), source))) == expected
    )


def test_every_order_of_an_arisans_shares_is_equally_likely():
    def months(source):
        series = series_of([2, 1, 1], Prize("first", "", 2), is_arisan=True)
        series = next_meeting(draw(draw(series, source), source))
        return winners(draw(draw(series, source), source))

    assert every_outcome(months) == {"".join(order): Fraction(1, 12) for order in permutations("AABC")}


def test_someone_sits_out_one_meeting_and_a_no_show_keeps_their_share():
    start = members.sit_out([0], True, now())(series_of([1, 1, 1], Prize("first", ""), is_arisan=True))

    def months(source):
        return winners(draw(next_meeting(not_here(draw(start, source), source)), source))

    assert every_outcome(months) == dict.fromkeys(["BA", "BC", "CA", "CB"], Fraction(1, 4))


def test_winners_win_again_only_when_that_is_allowed():
    start = steps.allow_repeats(True, now())(series_of([1, 3], Prize("mug", "Mug", 2)))
    chances = every_outcome(lambda source: winners(draw(draw(start, source), source)))
    assert chances["BB"] == Fraction(9, 16)
    with pytest.raises(InputError, match="Nobody is left"):
        draw(draw(series_of([1], Prize("mug", "Mug", 2)), Seeded(1)), Seeded(1))


def test_the_log_only_grows():
    series = draw(series_of([1, 1, 1], Prize("mug", "Mug")), Scripted(0))
    series = entering.add_late([Entry("Zaki", 2)], now())(not_here(series, Scripted(0)))
    assert (winners(series), Standing(series).tickets()) == ("B", [0, 0, 1, 2])
    undone = undo(undo(series))
    assert (winners(undone), Standing(undone).tickets()) == ("A", [0, 1, 1, 0])
    assert undone.log[:4] == series.log
    assert [event.kind for event in undone.log[4:]] == [Kind.UNDONE] * 3


def test_a_step_that_another_tab_has_overtaken_is_refused():
    series = draw(series_of([1, 1, 1], Prize("mug", "Mug")), Scripted(0))
    won = series.log[0].id
    redrawn = not_here(series, Scripted(0))
    for step in (
        lambda series: drawing.draw(series, now(), Seeded(1)),
        lambda series: drawing.redraw(series, won, 0, now(), Seeded(1)),
        steps.undo(won, now()),
    ):
        with pytest.raises(InputError):
            step(redrawn)


def finished_seal(series, seed):
    sealed = sealed_rounds.seal(series, "Month", "Dewi", Seeded(seed))
    return sealed_rounds.note_seal(sealed, now())(series), sealed._replace(reply="123456")


def test_a_sealed_round_comes_back_once_and_its_reserves_stand_in():
    waiting, receipt = finished_seal(series_of([2, 1, 1, 1], Prize("first", ""), is_arisan=True), 3)
    assert [name for name, _weight in receipt.terms.entries] == list("AABCD")
    with pytest.raises(InputError, match="is sealed"):
        draw(waiting, Seeded(1))
    series = sealed_rounds.take_back(receipt, now())(waiting)
    assert sealed_rounds.take_back(receipt, now())(series) == series
    first, reserve, *_others = dict.fromkeys(receipt.order())
    assert winners(series) == first == winners(draw(undo(series), Scripted()))
    assert winners(not_here(series, Scripted())) == reserve

    _, next_receipt = finished_seal(next_meeting(series), 4)
    assert changes.between(receipt, next_receipt) == []
    _, with_newcomer = finished_seal(entering.add_late([Entry("Zaki")], now())(next_meeting(series)), 4)
    assert [str(changes.in_words(each)) for each in changes.between(receipt, with_newcomer)] == [
        "Zaki is new."
    ]


def test_the_version_1_sample_opens_whole():
    series = finish(formats.loads(SAMPLE.read_text()))
    assert (series.title, winners(series), len(series.log)) == ("RT 05", "Budi", 3)
    assert finish(formats.loads(formats.dumps(series))) == series
    with pytest.raises(InputError, match="damaged"):
        finish(formats.loads(SAMPLE.read_text().replace('"entries":[1]', '"entries":[9]')))


STAFF_AND_PRESENT = (
    Group("Status", "Staff", (0, 1, 2)),
    Group("Status", "Guest", (3,)),
    Group("Status", "Intern", (4,)),
    Group("Here", "Yes", (0, 1, 3, 4)),
)


@pytest.mark.parametrize(("groups", "allowed"), [([0], "ABC"), ([0, 3], "AB"), ([0, 2, 3], "ABE")])
def test_a_limited_prize_between_two_open_ones_matches_enumeration(groups, allowed):
    weights = {"A": 1, "B": 2, "C": 3, "D": 1, "E": 2}
    start = series_of(weights.values(), Prize("mug", "Mug"), Prize("bike", "Bike"), Prize("tv", "TV"))
    start = start._replace(groups=STAFF_AND_PRESENT)
    start = limits.limit("bike", limits.matching(Standing(start), groups), groups, now())(start)
    expected = {}
    for mug, bike, tv in permutations(weights, 3):
        if bike in allowed:
            for_bike = sum(weights[name] for name in allowed if name != mug)
            for_tv = 9 - weights[mug] - weights[bike]
            expected[mug + bike + tv] = Fraction(
                weights[mug] * weights[bike] * weights[tv], 9 * for_bike * for_tv
            )
    assert every_outcome(lambda source: winners(draw(draw(draw(start, source), source), source))) == expected


def test_a_limit_cannot_pass_for_a_column_and_holds_for_redraws_and_seals():
    start = series_of([1] * 5, Prize("bike", "Bike"))._replace(groups=STAFF_AND_PRESENT)
    favoured = limits.limit("bike", [0, 1], [0], now())(start)
    assert favoured.log[-1].text == BY_HAND
    assert every_outcome(lambda source: winners(not_here(draw(favoured, source), source))) == {
        "A": 0.5,
        "B": 0.5,
    }
    assert [name for name, _weight in finished_seal(favoured, 1)[1].terms.entries] == ["A", "B"]
    assert Standing(limits.limit("bike", range(5), [], now())(favoured)).limits == {}


def test_groups_come_from_columns_whose_values_people_share():
    columns = [Column(key, key.title(), "", Role.OTHER) for key in ("unit", "phone")]
    units = ["IT", "it", "Stores", ""]
    people = [
        Person(str(at), "", "", cells={"unit": unit, "phone": str(at)}) for at, unit in enumerate(units)
    ]
    assert finish(limits.groups_of(people, columns)) == (
        Group("Unit", "IT", (0, 1)),
        Group("Unit", "Stores", (2,)),
    )


def test_a_coupon_is_in_once_however_it_is_written():
    names = ["A003", "B003", "a-3", "Ani", "Ani", "089", "89", "Eko · 012", "12", "eko · 12", "0", "000"]
    kept = finish(entering.first_of_each_coupon(names))
    assert [names[at] for at in kept] == ["A003", "B003", "Ani", "Ani", "089", "Eko · 012", "0"]
    with pytest.raises(InputError, match="Coupon 12 is listed for both Eko and Ani"):
        finish(entering.first_of_each_coupon(["Eko · 012", "Ani · 12"]))


def test_a_late_coupon_that_was_removed_can_be_added_again_but_a_winner_stays():
    series = Series("", False, (Prize("mug", "Mug"),), ("A001",), (1,))
    series = entering.add_late([Entry("A001"), Entry("A002")], now())(series)
    with pytest.raises(InputError, match="already"):
        entering.add_late([Entry("a2")], now())(series)
    series = entering.add_late([Entry("A002")], now())(entering.remove([1], now())(series))
    assert Standing(series).tickets() == [1, 0, 1]
    with pytest.raises(InputError, match="A002 has won"):
        entering.remove([2], now())(draw(series, Scripted(1)))


def test_a_version_1_arisan_keeps_its_meetings_and_owes_nothing():
    standing = Standing(finish(formats.loads(SAMPLE.with_name("series-1-months.json").read_text())))
    assert [(standing.names[win.entry], win.event.prize) for win in standing.wins] == [
        ("Citra", ""),
        ("Ani", "first"),
        ("Budi", "m2"),
    ]
    assert [meeting.date for meeting in standing.book.meetings] == ["2026-09-06", "2026-10-04", "", ""]
    assert (standing.tickets(), standing.book.debts()) == ([1, 0, 0, 0, 1], {})
    # That release's Undo left the third meeting without a winner, and with no way to draw it.
    reopened = meetings.reopen("m3", now())(standing.series)
    assert Standing(draw(reopened, Seeded(1))).wins[-1].event.prize == "m3"


def test_the_version_2_sample_opens_whole():
    text = SAMPLE.with_name("series-2.json").read_text().strip()
    standing = Standing(finish(formats.loads(text)))
    assert (standing.names, standing.book.latest.received) == (["Bu Ani", "Budi"], 10_000_000)
    assert formats.dumps(standing.series) == text
