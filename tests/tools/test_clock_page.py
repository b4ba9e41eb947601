"""The blind timer: a live night with no league."""

import pytest
from hypothesis.stateful import invariant

from league_tabs import press, standings
from mashing import Mashing, mash
from peluang_site.loop.requests import Confirm, OpenTool
from peluang_site.tools.league import update as league
from peluang_site.tools.league.clock.update import PROGRAM
from tabs import Device

NINE = "\n".join(f"{at}. Pemain {letter}" for at, letter in enumerate("ABCDEFGHI", 1))


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()


def test_nothing_is_stored_until_one_tap_starts_it_and_a_second_window_follows(device):
    tab, television = device.tab(PROGRAM), device.tab(PROGRAM)
    tab.wait(5)
    assert (tab.text("time-left"), device.records("clocks").records) == ("15:00", {})
    press(tab, "run-clock").wait(60)
    assert television.text("time-left") == "14:00"
    tab.reload()
    assert tab.text("time-left") == "14:00" and tab.model.night.date == tab.browser.world().today
    assert not device.records("leagues").records


def test_players_join_while_it_runs_and_the_night_goes_to_a_league_once(device):
    tab = press(device.tab(PROGRAM), "run-clock")
    tab.type("entrant-name", NINE)
    press(tab, "add-entrant")
    assert tab.texts("clock", "dd")[0] == "9 / 9"
    assert "no place yet" in press(tab, "save-night").text("save-error")
    press(tab, *(f"bust-{at}" for at in range(8)), "save-night")
    link = tab.asked(OpenTool)[-1].link
    assert next(iter(standings(press(device.tab(league.PROGRAM, link), "take-night")))) == "Pemain I"
    assert device.tab(league.PROGRAM, link).text("handed-status") == "Already in the league."


def test_a_new_night_keeps_the_blinds_and_offers_the_same_players(device):
    tab = device.tab(PROGRAM)
    for field, text in {
        "night-buy_in": "20",
        "structure": "on",
        "minutes-of-0": "7",
        "entrant-name": "Ani",
    }.items():
        tab.type(field, text)
    press(tab, "add-entrant", "run-clock", "discard-night").send(tab.asked(Confirm)[-1].message)
    tab.wait(1)
    tab.reload()
    assert (tab.text("time-left"), tab.text("came"), tab.model.night.buy_in) == ("7:00", "Ani", 20)
    assert not tab.model.night.results and len(tab.model.shelf.things) == 1


class ClockMashing(Mashing):
    program = PROGRAM
    texts = ("20", "Ani, Budi", "3")

    @invariant()
    def there_is_always_a_clock(self):
        assert all(tab.text("time-left") for tab in self.tabs if tab.is_open)


def test_any_message_at_any_moment():
    mash(ClockMashing, examples=10)


def test_a_sign_up_that_would_lose_words_is_checked_first(device):
    tab = device.tab(PROGRAM)
    tab.type("entrant-name", "Poker malam ini:\n1. Ani (host)\n2. Budi\n3. Citra")
    press(tab, "add-entrant")
    assert (tab.find("entrant-name").attributes.get("value") or tab.text("entrant-name")).split() == [
        "Ani",
        "Budi",
        "Citra",
    ]
    assert tab.find("check-entrants") and not tab.model.night.results
    press(tab, "add-entrant")
    assert [result.player for result in tab.model.night.results] == ["Ani", "Budi", "Citra"]


def test_a_deal_is_cancelled_by_name(device):
    tab = device.tab(PROGRAM)
    tab.type("night-buy_in", "100")
    tab.type("entrant-name", "Ani\nBudi")
    press(tab, "add-entrant").type("dealing", "on")
    tab.type("stack-0", "15000")
    tab.type("stack-1", "5000")
    press(tab, "work-out-deal", "Deal by chips")
    assert tab.texts("agreed", "dt") == ["Ani", "Budi"]
    press(tab, "Cancel the deal")
    assert (tab.find("agreed"), tab.texts("clock", "dd")[0]) == (None, "2 / 2")
