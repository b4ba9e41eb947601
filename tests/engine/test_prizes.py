"""A series of prizes: its fairness, its log and its sealed rounds."""

from collections import Counter
from fractions import Fraction
from itertools import count, permutations
from pathlib import Path

import pytest

from chance import Scripted, Seeded, every_outcome
from peluang import InputError
from peluang.draw import changes
from peluang.names.model import Entry
from peluang.prizes import drawing, formats, sealed_rounds, steps
from peluang.prizes.model import Kind, Prize, Series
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
    return steps.undo(Standing(series).last_undoable.id, now())(series)


def next_meeting(series):
    return steps.start_meeting(series.prizes[-1].id, now().id)(series)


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
    start = steps.mark(Kind.SITS_OUT, [0], now())(series_of([1, 1, 1], Prize("first", ""), is_arisan=True))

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
    series = steps.add_late([Entry("Zaki", 2)], now())(not_here(series, Scripted(0)))
    assert (winners(series), Standing(series).tickets()) == ("B", [0, 0, 1, 2])
    undone = undo(series)
    assert (winners(undone), Standing(undone).tickets()) == ("A", [0, 1, 1, 2])
    assert undone.log[:4] == series.log
    assert [event.kind for event in undone.log[4:]] == [Kind.UNDONE, Kind.UNDONE]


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
    _, with_newcomer = finished_seal(steps.add_late([Entry("Zaki")], now())(next_meeting(series)), 4)
    assert [str(changes.in_words(each)) for each in changes.between(receipt, with_newcomer)] == [
        "Zaki is new."
    ]


def test_the_version_1_sample_opens_whole():
    series = finish(formats.loads(SAMPLE.read_text()))
    assert (series.title, winners(series), len(series.log)) == ("RT 05", "Budi", 3)
    assert finish(formats.loads(formats.dumps(series))) == series
    with pytest.raises(InputError, match="damaged"):
        finish(formats.loads(SAMPLE.read_text().replace('"entries":[1]', '"entries":[9]')))
