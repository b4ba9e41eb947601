from hypothesis.stateful import invariant

from mashing import Mashing, mash
from peluang_site.loop.requests import Announce, DownloadCsv
from peluang_site.tools.coin.model import Toss
from peluang_site.tools.coin.update import PROGRAM


def coins_tossed(tab):
    """No figures are shown before the first toss."""
    return ["0", *tab.texts("totals", "dd")][-1]


def test_a_toss_is_counted_at_once_and_shown_when_it_lands(device):
    tab = device.tab(PROGRAM)
    tab.press("toss")
    assert sum(tab.model.experiments.counts[1].values()) == 1
    assert (tab.text("result"), coins_tossed(tab)) == ("", "0")
    tab.switch_language()
    tab.wait(1)
    (said,) = tab.asked(Announce)
    assert tab.text("result") == f"{said.text}50%"
    assert coins_tossed(tab) == "1"


def test_batches_add_up_and_go_on_while_another_page_is_open(device):
    tab = device.tab(PROGRAM)
    tab.type("count", "3")
    tab.press("+1,000")
    tab.wait(0.1)
    tab.press("+10")
    tab.leave()
    tab.wait()
    tab.open()
    assert coins_tossed(tab) == "3,030"
    tab.press("tally-csv")
    rows = tab.asked(DownloadCsv)[0].text.split()[-4:]
    assert sum(int(row.split(",")[1]) for row in rows) == 1010


def test_undoing_a_reset_keeps_what_was_tossed_since(device):
    tab = device.tab(PROGRAM, reduces_motion=True)
    tab.press("+100")
    tab.wait()
    tab.press("reset")
    tab.press("toss")
    assert coins_tossed(tab) == "1"
    tab.press("Undo: the reset")
    assert coins_tossed(tab) == "101"
    tab.reload()
    assert coins_tossed(tab) == "0"


def test_a_wrong_number_stays_in_its_field_and_is_refused_there(device):
    tab = device.tab(PROGRAM)
    tab.type("count", "99")
    tab.press("toss")
    assert tab.find("count").attributes["value"] == "99"
    assert "aria-invalid" in tab.find("count").attributes
    assert "10" in tab.text("form-error")
    assert tab.model.tossed == ()
    tab.type("count", "2")
    assert tab.text("form-error") == ""


class CoinMashing(Mashing):
    program = PROGRAM

    def send(self, tab, message):
        before = sum(tab.model.experiments.counts.get(tab.model.coins, {}).values())
        super().send(tab, message)
        if isinstance(message, Toss) and not tab.loop.fault:
            assert sum(tab.model.experiments.counts[tab.model.coins].values()) == before + 1

    @invariant()
    def the_verdict_is_that_of_the_coins_on_show(self):
        for tab in self.tabs:
            if tab.text("result"):
                sides = [coin.attributes["aria-label"] for coin in tab.find("coins").children]
                expected = f"Heads {sides.count('Heads')}, tails {sides.count('Tails')}"
                assert tab.texts("result", "strong") == [sides[0] if len(sides) == 1 else expected]


def test_any_message_at_any_moment():
    mash(CoinMashing, examples=15)
