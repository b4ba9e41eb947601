"""The teacher's occasions: calling on pupils, the rota and the seats."""

from collections import Counter

import pytest
from hypothesis.stateful import invariant

from mashing import Mashing, mash
from peluang.lists import seating, splitting
from peluang_site.tools.call.update import PROGRAM as CALL
from peluang_site.tools.teams import result_view
from peluang_site.tools.teams.rota.update import PROGRAM as ROTA
from peluang_site.tools.teams.seats import posting
from peluang_site.tools.teams.seats.update import PROGRAM as SEATS
from peluang_site.tools.teams.update import PROGRAM as TEAMS
from peluang_site.tools.wheel.update import PROGRAM as WHEEL
from peluang_site.widgets.name_list.model import Clear

PUPILS = ("Ani", "Budi", "Citra", "Dewi", "Eko")
ROSTER = ["No\tNama\tL/P", *(f"{at}\tSiswa {at:02}\t{'LP'[at % 2]}" for at in range(1, 31))]
DAY = 24 * 3600


def with_class(device, program, names=PUPILS):
    tab = device.tab(program)
    tab.use_names(*names)
    tab.save_list("7A")
    return tab


def press(tab, button):
    tab.press(button)
    tab.wait(1)
    return tab.library.current


def test_a_round_of_calls_goes_on_across_days_and_reloads(device):
    tab = with_class(device, CALL)
    for _ in PUPILS:
        names = press(tab, "call")
        tab.wait(DAY)
        tab.reload()
    assert sorted(call.person for call in names.calls) == sorted(person.id for person in names.people)


@pytest.mark.parametrize(("program", "post"), [(ROTA, result_view.post), (SEATS, posting.post)])
def test_share_has_every_pupil_once_in_its_text_and_in_its_picture(device, program, post):
    tab = with_class(device, program)
    press(tab, "split")
    shared = post(tab.model.names)
    assert [shared.text.count(pupil) for pupil in PUPILS] == [1] * len(PUPILS)
    lines = [line.text for card in shared.picture.cards for line in card.lines if line.text]
    assert sorted(lines) == list(PUPILS)


def test_an_absent_pupil_keeps_their_turn(device):
    tab = with_class(device, CALL)
    (first,) = press(tab, "call").calls
    names = press(tab, "not-here")
    assert list(names.absent) == [first.person]
    assert [call.person != first.person for call in names.calls] == [True]


def test_a_rota_mixes_each_day_and_outlasts_the_next_grouping(device):
    tab = with_class(device, ROTA, ROSTER)
    names = press(tab, "split")
    rota = names.rota.split
    for day in splitting.members(names, rota.teams):
        assert Counter(int(person.name[-2:]) % 2 for person in day) == {0: 3, 1: 3}
    names = press(device.tab(TEAMS), "split")
    assert names.split
    assert names.rota.split == rota


@pytest.mark.parametrize("program", [TEAMS, ROTA, SEATS])
def test_a_named_result_is_opened_again_after_the_next(device, program):
    tab = with_class(device, program, ROSTER)
    part = "room" if program is SEATS else "result"
    press(tab, "split")
    first = tab.text(part)
    press(tab, "use")
    tab.type("result-name", "Semester 1")
    tab.wait(1)
    press(tab, "split")
    tab.reload()
    assert tab.text(part) != first
    press(tab, next(text for text in tab.texts("saved-results", "button") if "Semester 1" in text))
    assert tab.text(part) == first


@pytest.mark.parametrize("program", [TEAMS, ROTA, SEATS])
def test_saving_a_result_saves_its_list_too(device, program):
    for title in ("Ani and the others", "Ani and the others 2"):
        tab = device.tab(program)
        tab.send(Clear())
        tab.use_names(*PUPILS)
        press(tab, "split")
        press(tab, "use")
        later = device.tab(program)
        assert (later.library.current.title, len(later.texts("saved-results", "li"))) == (title, 1)


def test_a_ready_list_stays_on_the_wheel(device):
    tab = device.tab(WHEEL)
    tab.use_names(*PUPILS)
    press(tab, "What to eat")
    assert len(press(tab, "Yes or no").people) == 2
    tab.leave()
    assert [person.name for person in tab.library.current.people] == list(PUPILS)


class CallMashing(Mashing):
    program = CALL
    texts = ("Ani\nBudi", "Ani\nBudi\nCitra")

    def prepare(self, tab):
        tab.use_names(*PUPILS)
        tab.save_list("7A")

    @invariant()
    def nobody_is_called_twice_in_a_round(self):
        for tab in self.tabs:
            calls = tab.library.current.calls
            assert len({(call.person, call.round) for call in calls}) == len(calls)


class SeatMashing(CallMashing):
    program = SEATS
    texts = ("1", "3", "Ani\nBudi\nCitra")

    @invariant()
    def no_seat_has_two_pupils(self):
        for tab in self.tabs:
            places = seating.places(tab.library.current)
            assert len(set(places.values())) == len(places)


@pytest.mark.parametrize("machine", [CallMashing, SeatMashing])
def test_any_message_at_any_moment(machine):
    mash(machine, examples=10)
