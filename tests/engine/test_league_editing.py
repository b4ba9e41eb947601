import pytest

from leagues import adjusted, league, night, places, table
from peluang import InputError
from peluang.league import (
    editing,
    entry,
    repeats,
    roster,
)
from peluang.league.model import Draft, League
from peluang.slicing.work import finish


def likenesses(of, nights):
    return [repeat and repeat.likeness.value for repeat in finish(repeats.find(of, nights))]


def test_editing_replaces_a_night_and_keeps_dates_in_order():
    played = league(night("A B", "2026-01-02"), night("B A", "2026-01-09", buy_in=50))
    assert entry.start(played, "2026-01-16").buy_in == 50
    first = played.nights[0]
    editing_it = editing.start_draft(played, Draft(night("a C", "2026-01-10", id=first.id), first))
    edited = editing.save_draft(editing_it, first.id, entry.finished)
    assert (list(map(places, edited.nights)), edited.roster, edited.draft) == (
        [{"B": 1, "A": 2}, {"A": 1, "C": 2}],
        ("A", "B", "C"),
        None,
    )
    with pytest.raises(InputError, match="head count is 1"):
        editing.add_nights(played, [night("A B", players=1)])


def test_merging_players():
    played = adjusted(league("Ani B", "Annie B"), "Annie", 1)
    merged = roster.merge(played, "Annie", "Ani")
    assert table(merged) == [(1, "Ani", 5), (2, "B", 2)]
    assert editing.add_nights(merged, [night("annie")]).roster == ("Ani", "B")
    with pytest.raises(InputError, match="Ani is already a player"):
        roster.rename(played, "Annie", " ANI")
    with pytest.raises(InputError, match="both played"):
        roster.merge(played, "B", "Ani")
    assert editing.new_season(played, "2027") == League("2027", played.rules, played.roster)


def test_a_night_that_is_already_there_is_noticed():
    known = league(night("A B", "2026-01-02"), night("A B C", "2026-03-08"), night("C A", "2026-05-05"))
    again = [
        night("a b"),
        night("A B C", "2026-08-03"),
        night("A C", "2026-05-05"),
        *[night("B A", "2026-06-06")] * 2,
    ]
    assert likenesses(known, again) == ["same", "other date order", "corrected", None, "twice"]


def test_a_night_whose_date_was_corrected_is_not_counted_twice():
    first = league("A B C").nights[0]._replace(date="2026-09-04")
    second = league("B A C").nights[0]._replace(date="2026-10-02", id="second")
    known = editing.add_nights(League("L"), [first, second])
    redated = second._replace(date="2026-10-03", id="")
    assert likenesses(known, [first, redated]) == ["same", "redated"]
    assert likenesses(known, [first, second, redated]) == ["same", "same", None]
    assert likenesses(known, [redated]) == [None]
