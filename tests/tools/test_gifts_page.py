"""An organiser who takes part, and the people whom they tell."""

import pytest
from hypothesis.stateful import invariant, rule

from mashing import PICKS, TABS, Mashing, mash
from peluang.gifts import formats
from peluang.slicing.work import finish
from peluang_site.loop.requests import ShareLink
from peluang_site.tools.gifts.model import Peek, Peeking
from peluang_site.tools.gifts.update import PROGRAM
from peluang_site.widgets.grouping.model import TickForGroup
from peluang_site.widgets.shelf.view import DeleteThing
from tabs import Device

NAMES = ["Ani", "Budi", "Citra", "Dewi", "Eko", "Farid", "Gita", "Hana"]


def household(tab, *names):
    for person in tab.model.listing.names.people:
        if person.name in names:
            tab.send(TickForGroup(person.id, "on"))
    tab.press("make-group")
    tab.wait(1)


def drawn(tab):
    tab.press("draw")
    tab.wait(1)
    return tab


def pairs(tab):
    exchange = tab.model.own
    return {
        exchange.names[giver]: exchange.names[slip.receiver] for giver, slip in exchange.draw.slips.items()
    }


def test_nothing_that_the_organiser_sees_or_hears_depends_on_the_pairs():
    seen, outcomes = set(), set()
    for seed in range(4):
        device = Device(seed)
        tab = drawn(device.tab(PROGRAM))
        tab.press("open-0")
        tab.send(Peek(True))
        assert tab.text("receiver") == pairs(tab)["Ani"]
        tab.send(Peek(False))
        tab.press("copy-news")
        page = "".join(part.__html__() for part in tab.parts)
        seen.add((page + repr(tab.requests)).replace(tab.model.key, ""))
        outcomes.add(tuple(pairs(tab).values()))
        device.close()
    assert (len(seen), len(outcomes)) == (1, 4)


def test_a_look_is_marked_for_good_and_a_glance_by_keyboard_ends(device):
    tab = drawn(device.tab(PROGRAM))
    tab.press("open-1")
    tab.press("That is not me")
    assert tab.text("told-count") == "0 of 8 told"
    for _visit in range(2):
        tab.press("open-1")
        tab.send(Peek(True, 4))
        tab.wait(5)
        assert tab.text("receiver") == "?"
        tab.press("done")
    tab.reload()
    assert (tab.text("open-1"), tab.find("undo")) == ("BudiOpened 2 times", None)


def test_rules_are_refused_as_they_are_set_and_a_forced_pair_is_warned_of(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Wulan", "Bagas", "Tiara", "Eko", "Gita")
    household(tab, "Wulan", "Bagas", "Tiara")
    assert tab.text("verdict") == "Wulan, Bagas, Tiara can only give to 2 of the others."
    assert "can only give" in drawn(tab).text("draw-error")
    tab.press("Remove Wulan, Bagas, Tiara")
    household(tab, "Wulan", "Bagas")
    household(tab, "Tiara", "Eko")
    wulan, _bagas, tiara, eko, _gita = (person.id for person in tab.model.listing.names.people)
    tab.type("barring", "on")
    for receiver in (tiara, eko):
        tab.type("bar-giver", wulan)
        tab.type("bar-receiver", receiver)
        tab.press("bar")
    tab.reload()
    tab.wait(1)
    assert "only one possible receiver for Wulan, so" in tab.text("verdict")
    assert pairs(drawn(tab))["Wulan"] == "Gita"


def test_a_link_opens_as_an_envelope_on_another_device(device):
    tab = device.tab(PROGRAM)
    tab.type("budget", "Rp 50.000")
    drawn(tab).type("way", "links")
    tab.press("send-2")
    (sharing,) = tab.asked(ShareLink)
    assert pairs(tab)["Citra"] not in repr(sharing)
    assert "checked" in tab.find("sent-2").attributes
    other = Device()
    guest = other.tab(PROGRAM, sharing.link)
    assert "For Citra" in guest.text("lead") and pairs(tab)["Citra"] not in guest.text("lead")
    guest.press("unseal")
    assert guest.text("receiver") == pairs(tab)["Citra"]
    assert "Rp 50.000" in guest.text("lead")
    other.close()
    device.tab(PROGRAM, sharing.link).press("unseal")
    tab.wait(1)
    assert "Opened 1 time" in tab.text("gift-links")


def test_a_newcomers_giver_is_hidden_among_three_and_undo_says_who_has_a_wrong_link(device):
    tab = drawn(device.tab(PROGRAM))
    tab.type("way", "links")
    for person in range(8):
        tab.press(f"send-{person}")
    before = pairs(tab)
    tab.type("joining", "on")
    tab.type("late", "Zaki")
    tab.press("join")
    tab.wait(1)
    again = [name for name in NAMES if name in tab.text("tell-again")]
    (giver,) = [name for name in NAMES if pairs(tab)[name] != before[name]]
    assert len(again) == 3 and giver in again
    tab.press(f"send-{NAMES.index(again[0])}")
    tab.press("Undo: adding Zaki")
    assert pairs(tab) == before
    assert tab.text("tell-again").startswith(f"Tell again: {again[0]}.")


def test_the_list_to_tell_again_does_not_narrow_when_few_were_told_or_at_a_second_try(device):
    tab = drawn(device.tab(PROGRAM))
    tab.type("way", "links")
    tab.press("send-0")
    tab.type("leaving", "on")
    tab.type("person", str(NAMES.index(pairs(tab)["Ani"])))
    tab.press("leave")
    tab.wait(1)
    assert sum(name in tab.text("tell-again") for name in NAMES) >= 3
    tab.press("send-0")
    first, second = tab.asked(ShareLink)
    assert "no longer holds" in second.text and "no longer holds" not in first.text
    tab.type("joining", "on")
    outcomes = set()
    for _try in range(5):
        tab.type("late", "Zaki")
        tab.press("join")
        tab.wait(1)
        outcomes.add((tuple(pairs(tab).items()), tab.model.own.draw.renewed))
        tab.press("undo")
    assert len(outcomes) == 1


def test_next_year_can_keep_the_households_and_names_who_is_new(device):
    tab = device.tab(PROGRAM)
    household(tab, "Ani", "Budi")
    drawn(tab).open({"new": "1"})
    tab.use_names("Zaki", *NAMES)
    tab.type("same-households", "on")
    assert tab.text("not-in-earlier").endswith(": Zaki")
    assert drawn(tab).model.own.rules.apart == ((1, 2),)


def test_a_leaver_whom_the_rules_cannot_spare_is_a_question(device):
    tab = device.tab(PROGRAM)
    household(tab, *NAMES[:4])
    household(tab, *NAMES[4:])
    drawn(tab).type("leaving", "on")
    tab.type("person", "0")
    tab.press("leave")
    tab.wait(1)
    assert "Eko, Farid, Gita, Hana can only give to 3" in tab.text("asking")
    tab.press("go-ahead")
    tab.wait(1)
    assert sorted(pairs(tab).values()) == NAMES[1:]
    assert "may break a rule" in tab.text("gifts-stage")


def test_showing_everything_stays_on_show_and_next_year_avoids_those_pairs(device):
    tab = drawn(device.tab(PROGRAM))
    tab.press("show-all")
    assert tab.find("pairs") is None
    tab.press("go-ahead")
    tab.wait(1)
    tab.reload()
    last_year = pairs(tab)
    assert tab.texts("pairs", "td") == list(last_year.values())
    assert "All the pairs were shown on 3 Aug 2026" in tab.copied("copy-news")
    for _year in range(6):
        tab.open({"new": "1"})
        tab.type("avoid", "on")
        assert not pairs(drawn(tab)).items() & last_year.items()
        last_year = pairs(tab)


@pytest.mark.parametrize("count", [2, 201])
def test_too_few_or_too_many(device, count):
    tab = device.tab(PROGRAM)
    tab.use_names(*(f"Guest {at}" for at in range(count)))
    assert f"3 to 200 people, not {count}" in drawn(tab).text("draw-error")


class GiftsMashing(Mashing):
    program = PROGRAM
    texts = ("Zaki", "Ani", "2026-12-24")

    def prepare(self, tab):
        household(tab, "Ani", "Budi")
        drawn(tab)

    def send(self, tab, message):
        if not isinstance(message, DeleteThing):
            super().send(tab, message)

    @rule(at=TABS, pick=PICKS)
    def hold_or_let_go(self, at, pick):
        self.tabs[at].send(Peek(pick % 3 > 0))

    @invariant()
    def the_pairs_are_whole_and_no_look_goes_unmarked(self):
        for tab in self.tabs:
            exchange, dialog = tab.model.own, tab.model.dialog
            assert finish(formats.loads(formats.dumps(exchange))) == exchange
            assert all(giver != receiver for giver, receiver in pairs(tab).items())
            assert exchange.is_shown or tab.find("pairs") is None
            if isinstance(dialog, Peeking) and dialog.is_showing:
                assert dialog.person in [telling.person for telling in exchange.tellings]


def test_any_message_at_any_moment():
    mash(GiftsMashing, examples=15)
