from collections import Counter

import pytest
from hypothesis.stateful import invariant, rule

from mashing import PICKS, TABS, Mashing, mash
from peluang import wheel
from peluang.lists import steps
from peluang_site.loop.effects import Write
from peluang_site.loop.requests import OpenTool
from peluang_site.loop.running import Program
from peluang_site.tools.teams.update import PROGRAM as TEAMS
from peluang_site.tools.wheel.model import Clear, Land, Spin, UseReady
from peluang_site.tools.wheel.update import HISTORY_KEY, PROGRAM
from peluang_site.widgets.handover.parcels import Carry


def winners(tab):
    return tab.texts("drawn", "li")


def spun(tab):
    tab.press("spin")
    tab.wait()
    return tab.text("result")


def under_pointer(tab):
    """For slices of one size."""
    degrees = float(tab.find("turning").attributes["style"].removeprefix("rotate:").removesuffix("deg"))
    names = tab.texts("disc", "text")
    return names[int(-degrees / 360 * len(names))]


def mark_absent(tab, name):
    (person,) = [person for person in tab.library.current.people if person.name == name]
    tab.library.change(steps.mark_absent({person.id: "2026-08-03"}))


def go_away_and_back(tab):
    tab.leave()
    tab.wait(1)
    tab.open()


@pytest.mark.parametrize(
    "interrupt", [go_away_and_back, lambda tab: tab.reload(), lambda tab: tab.switch_language()]
)
def test_a_spin_outlasts_whatever_the_host_does(device, interrupt):
    tab = device.tab(PROGRAM)
    tab.press("spin")
    (drawn,) = tab.model.history.wins
    assert (tab.text("result"), winners(tab)) == ("?", [])
    interrupt(tab)
    tab.wait()
    assert [tab.text("result")] == winners(tab) == [under_pointer(tab)] == [drawn.name]


@pytest.mark.parametrize("is_the_winner", [True, False])
def test_an_absence_in_another_tab_leaves_the_spin_alone(device, is_the_winner):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani", "Budi", "Citra")
    tab.save_list("7A")
    other = device.tab(PROGRAM)
    tab.press("spin")
    (drawn,) = tab.model.history.wins
    absent = drawn.name if is_the_winner else min({"Ani", "Budi"} - {drawn.name})
    mark_absent(other, absent)
    tab.wait(1)
    assert len(tab.texts("disc", "text")) == 3
    tab.wait()
    assert [tab.text("result")] == winners(tab) == [drawn.name]
    assert absent not in tab.texts("disc", "text")
    assert is_the_winner or under_pointer(tab) == drawn.name


def test_a_removed_winner_stays_off_the_wheel_through_a_reload_but_is_still_in_teams(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani", "Budi", "Citra")
    tab.save_list("7A")
    winner = spun(tab)
    tab.press("remove")
    tab.wait()
    tab.reload()
    assert tab.text("names-summary") == "3 names · 1 removed"
    assert winner not in tab.texts("disc", "text")
    assert device.tab(TEAMS).text("names-summary") == "3 names"


def test_a_winner_who_is_put_back_leaves_the_winners_with_a_line_that_says_so(device):
    tab = device.tab(PROGRAM)
    first = spun(tab)
    tab.press("remove")
    second = spun(tab)
    tab.press("remove")
    tab.reload()
    tab.press("Put back")
    assert winners(tab) == [first]
    assert tab.copied("copy-drawn") == f"1. {first}"
    assert f"Won, and then put back: {second}" in tab.text("drawn")
    tab.press(f"Undo: putting back {second}")
    assert winners(tab) == [first, second]
    assert len(tab.texts("disc", "text")) == 6


def test_undoing_a_clear_keeps_the_spins_since(device):
    tab = device.tab(PROGRAM)
    first = spun(tab)
    tab.press("forget")
    second = spun(tab)
    tab.press("Undo: clearing the winners")
    assert winners(tab) == [first, second]


def test_each_list_has_its_own_winners_and_takes_them_along_when_it_is_saved(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani", "Budi")
    first = spun(tab)
    tab.save_list("7A")
    key = tab.library.key
    tab.use_names("Citra", "Dewi")
    assert winners(tab) == []
    assert [spun(tab)] == winners(tab)
    tab.type("saved-lists", key)
    assert winners(tab) == [first]


@pytest.mark.parametrize(
    "replace", [lambda tab: tab.use_names("Citra", "Dewi"), lambda tab: tab.press("Yes or no")]
)
def test_a_spin_whose_list_is_replaced_meanwhile_says_where_it_stopped(device, replace):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani", "Budi")
    tab.press("spin")
    (drawn,) = tab.model.history.wins
    replace(tab)
    tab.wait()
    assert tab.browser.toasts[-1] == f"The list changed during the spin. The wheel stopped on {drawn.name}."


def test_a_slice_too_thin_to_read_is_named_at_the_pointer(device):
    tab = device.tab(PROGRAM)
    assert spun(tab) and not tab.find("pointed-at")
    tab.use_names(*(f"n{at} *{1 + at % 3}" for at in range(200)))
    assert spun(tab) == tab.text("pointed-at")


def test_a_sealed_draw_is_told_how_many_win(device):
    tab = device.tab(PROGRAM)
    tab.type("count", "3")
    tab.send(Carry("draw"))
    assert tab.asked(OpenTool)[0].parcel.rule.amount == 3


class WheelMashing(Mashing):
    program = PROGRAM

    def prepare(self, tab):
        tab.use_names("Ani", "Budi", "Citra", "Dewi")
        tab.save_list("7A")
        # Each tab's winners that nobody has cleared, by their numbers.
        self.drawn = {}

    def send(self, tab, message):
        if isinstance(message, UseReady):  # Another list has winners of its own.
            return
        before = tab.model
        super().send(tab, message)
        history = tab.model.history
        spins = isinstance(message, Spin) and not before.spinning and not tab.loop.fault
        assert history.drawn - before.history.drawn == (int(before.fields.text("count")) if spins else 0)
        if isinstance(message, Clear):
            self.drawn[tab] = {}
        self.drawn.setdefault(tab, {}).update({win.number: win.name for win in history.wins})

    @rule(at=TABS, pick=PICKS)
    def mark_someone_absent_or_here(self, at, pick):
        library = self.tabs[at].library
        person = library.current.people[pick % len(library.current.people)].id
        if person in library.current.absent:
            library.change(steps.mark_present([person]))
        else:
            library.change(steps.mark_absent({person: "2026-08-03"}))

    @invariant()
    def every_winner_is_listed_or_said_to_be_put_back(self):
        for tab in self.tabs:
            if tab.is_open and not tab.model.spinning:
                put_back = tab.text("drawn").partition("put back: ")[2]
                listed = [*winners(tab), *filter(None, put_back.split(", "))]
                assert Counter(listed) == Counter(self.drawn.get(tab, {}).values())

    @invariant()
    def what_is_shown_is_what_is_recorded(self):
        for tab in self.tabs:
            for name in tab.texts("result", "strong"):
                stored = wheel.loads(tab.session.read(HISTORY_KEY + tab.library.key))
                assert name == stored.counting[-1].name == winners(tab)[-1]
                if name in tab.texts("disc", "text") and len(stored.last_spin) == 1:
                    assert under_pointer(tab) == name


def test_any_message_at_any_moment():
    mash(WheelMashing)


def test_the_machine_finds_a_winner_who_is_recorded_only_on_landing():
    def late_update(model, message, world):
        model, effects = PROGRAM.update(model, message, world)
        if isinstance(message, Spin):
            effects = [effect for effect in effects if not isinstance(effect, Write)]
        if isinstance(message, Land):
            effects = [*effects, Write("tab", HISTORY_KEY + model.listing.key, wheel.dumps(model.history))]
        return model, effects

    class Faulty(WheelMashing):
        program = Program(PROGRAM.first, late_update, PROGRAM.view, PROGRAM.start)

    with pytest.raises(AssertionError, match="Counter"):
        mash(Faulty, examples=200, shrink=False)
