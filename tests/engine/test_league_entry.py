import pytest

from chance import Seeded
from leagues import night, places
from peluang.league import (
    entry,
    pasted_order,
)
from peluang.league.model import League, Night, Result, Rules


def test_live_entry_matches_a_list_of_who_went_out():
    source = Seeded(5)
    for _ in range(100):
        live, out = Night(), []
        for player in source.choices("ABCDEF", k=25):
            result, waiting = entry.result_of(live, player), len(live.results) - len(out)
            if not result:
                live = entry.join(live, player)
            elif result.place:
                live = entry.unbust(live, player) if source.below(2) else entry.leave(live, player)
                out.remove(player)
            elif waiting > 1 and source.below(4):
                live, out = entry.bust(live, player), [*out, player]
            elif waiting > 1:
                live = entry.leave(live, player)
            assert {p: place for p, place in places(live).items() if place} == {
                p: len(live.results) - at for at, p in enumerate(out)
            }


@pytest.mark.parametrize(
    ("formula", "paid", "needed"),
    [
        ("p - f", None, False),
        ("w", None, True),
        ("w", 3, True),
        ("m", None, True),
        ("m", 3, False),
        ("m", 0, False),
    ],
)
def test_winnings_are_asked_for_only_when_the_formula_needs_them(formula, paid, needed):
    assert entry.needs_winnings(Rules(formula), Night(paid=paid)) is needed


def test_ties_are_made_and_unmade():
    tied = entry.tie(night("A B C D"), "C", "B")
    assert places(tied) == places(night("A B=C D"))
    assert places(entry.untie(tied, "C", better=False)) == places(night("A B C D"))


@pytest.mark.parametrize(
    ("typed", "players", "doubt"),
    [
        ((1, 2, 3, 4, 5, 66), None, "F is in place 66, but only 6 played."),
        ((1, 2, 3, 5, 5, 6), None, "Nobody is in place 4."),
        ((1, 2, 2, 3), None, "After the tie, D would be in place 4, not 3."),
        ((1, 2, 2, 4), None, "None"),
        ((1, 5), 9, "None"),
    ],
)
def test_places_that_look_mistyped(typed, players, doubt):
    results = tuple(Result(player, place) for player, place in zip("ABCDEF", typed, strict=False))
    assert str(entry.doubt_about_places(Night(results=results, players=players))) == doubt


def test_a_pasted_list_keeps_ties_spellings_and_counts():
    ticked = Night(results=(Result("Siti Nur", knockouts=2), Result("Eko")))
    pasted = entry.finished(
        entry.from_list(ticked, League("", roster=("Siti Nur",)), [(1, "Ani"), (2, "siti  nur"), (2, "Budi")])
    )
    assert (places(pasted), pasted.results[1].knockouts) == (
        {"Ani": 1, "Siti Nur": 2, "Budi": 2, "Eko": 4},
        2,
    )


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Ani\nJohan\nCitra", []),
        ("Ani, Johan, Citra", []),
        ("🥇 Ani\nJohan\nCitra", []),
        ("Ani\t100\nJohan\t50\nCitra\t10", []),
        ("1 Ani\n2 Johan\n3 Citra", []),
        ("3 Agustus 2026\n1. Ani 500rb\n2. Johan\n3-4. Citra\n12 pemain", ["3 Agustus 2026", "12 pemain"]),
        ("1. Ani 2. Johan 3. Citra", []),
        ("Last night:\n1. Ani\n2) Johan\n3rd Citra\nThanks!", ["Last night:", "Thanks!"]),
        ("Juara 1: Ani\nJuara 2 - Johan\n*Juara 3*: Citra", []),
        ("Johan: Ani\nNaib Johan: Johan\nKetiga: Citra", []),
        ("🥇 Ani: 56.4 ▲1\n🥈Johan (2 KO)\n🥉 Citra - $20", []),
        ("1\tAni\n2\tJohan\n3\tCitra Rp 50.000", []),
    ],
)
def test_finishing_orders_from_a_chat(text, left_out):
    assert pasted_order.read(text, []) == ([(1, "Ani"), (2, "Johan"), (3, "Citra")], left_out)


@pytest.mark.parametrize("heading", ["Hasil semalam", "Results:", "Nama", "Poker 3 Aug"])
def test_a_pasted_order_has_no_heading_for_a_winner_and_no_remark_in_a_name(heading):
    expected = [(1, "Ani"), (2, "Citra"), (3, "Budi")], [heading]
    assert pasted_order.read(f"{heading}\nAni\nCitra (late)\nBudi", ["ani", "citra"]) == expected


def test_a_corrected_paste_drops_the_wrong_names():
    wrong = entry.from_list(Night(), League("", roster=("Ani",)), [(1, "Ani"), (2, "Bdui")])
    assert places(entry.from_list(wrong, League("", roster=("Ani",)), [(1, "Ani"), (2, "Budi")])) == {
        "Ani": 1,
        "Budi": 2,
    }
