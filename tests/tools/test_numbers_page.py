from pathlib import Path

import pytest
from hypothesis.stateful import invariant, rule

from mashing import TABS, Mashing, mash
from peluang import numbers
from peluang_site.loop.requests import Announce
from peluang_site.tools.numbers.model import Generate, Refill
from peluang_site.tools.numbers.update import PROGRAM
from peluang_site.widgets.undo.stack import Undo

SAMPLES = Path(__file__).parents[1] / "samples"


def fill_in(tab, **values):
    for field, value in values.items():
        tab.type(field, value)
    tab.wait(1)
    return tab


def balls(tab):
    return [int(text) for text in tab.texts("numbers", "span") if text != "?"]


def generate(tab):
    tab.press("generate")
    return balls(tab)


def stored_out(device):
    text = device.local.read("hat")
    return list(numbers.loads(text).drawn) if text else []


def shown_out(tab):
    return [int(text) for text in tab.text("drawn-so-far").split(", ") if text]


def test_numbers_are_drawn_announced_sorted_and_copied(device):
    tab = fill_in(device.tab(PROGRAM), maximum="9.998", count="10 000", distinct="on")
    tab.press("negate-minimum")
    tab.press("generate")
    drawn = list(map(int, tab.copied("copy").split()))
    assert tab.asked(Announce)[0].text.endswith("…")
    assert tab.text("result") == "From −1 to 9,998"
    tab.type("sorted", "on")
    assert drawn != sorted(drawn) == list(map(int, tab.copied("copy").split())) == list(range(-1, 9999))
    tab.press("negate-minimum")
    assert tab.find("minimum").attributes["value"] == "1"


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [("1,5", "maximum", "decimal"), ("-2", "maximum", "above the maximum"), ("5", "count", "holds only 5")],
)
def test_a_wrong_request_is_refused_at_its_field_once_typing_pauses(device, typed, field, cause):
    tab = fill_in(device.tab(PROGRAM), count="7", distinct="on")
    tab.type("maximum", typed)
    assert tab.text("form-error") == ""
    tab.wait(1)
    assert (tab.text("odds"), tab.loop.fault.reveal) == ("", False)
    assert generate(tab) == []
    tab.reload()
    assert cause in tab.text("form-error")
    assert "aria-invalid" in tab.find(field).attributes


def test_the_odds_follow_the_fields_and_the_hat(device):
    tab = fill_in(device.tab(PROGRAM), maximum="3", across="on")
    for odds in ("1 in 3", "1 in 2", "100%"):
        assert tab.texts("odds", "dd") == [odds]
        generate(tab)
    assert (tab.texts("hat", "dd"), tab.text("odds")) == (["3", "0"], "")
    generate(tab)
    assert "Every number has been drawn" in tab.text("form-error")
    fill_in(tab, maximum="4")
    assert generate(tab) == [4]
    assert sorted(tab.copied("copy-hat").split()) == ["1", "2", "3", "4"]


def test_a_reload_keeps_the_tick_off_and_the_new_range(device):
    tab = fill_in(device.tab(PROGRAM), maximum="75", across="on")
    generate(tab)
    fill_in(tab, across="", maximum="100")
    tab.reload()
    assert "checked" not in tab.find("across").attributes
    assert (tab.find("maximum").attributes["value"], tab.find("hat")) == ("100", None)


@pytest.mark.parametrize("across", ["", "on"])
def test_a_draw_of_five_shows_five_balls_after_a_reload(device, across):
    tab = fill_in(device.tab(PROGRAM), count="5", across=across)
    drawn = generate(tab)
    tab.reload()
    assert (len(drawn), balls(tab)) == (5, drawn)


def test_undoing_a_refill_keeps_what_another_tab_drew_before_and_since(device):
    first = fill_in(device.tab(PROGRAM), maximum="1000", across="on")
    drawn = generate(first)
    second = device.tab(PROGRAM)
    drawn += generate(second)
    first.press("refill")
    assert stored_out(device) == []
    drawn += generate(second)
    first.press("Undo: putting the numbers back")
    first.wait(1)
    assert stored_out(device) == shown_out(first) == shown_out(second) == drawn


def test_a_draw_is_from_the_latest_hat_before_any_news_of_it(device):
    first, second = (fill_in(device.tab(PROGRAM), maximum="6", count="3", across="on") for _ in range(2))
    assert sorted(generate(first) + generate(second)) == [1, 2, 3, 4, 5, 6]
    first.press("refill")
    assert generate(second) == stored_out(device)


def test_a_new_tab_takes_up_the_game_but_shows_no_draw_of_its_own(device):
    device.local.write("hat", (SAMPLES / "hat-1.json").read_text())
    tab = device.tab(PROGRAM)
    assert (tab.texts("hat", "dd"), shown_out(tab), balls(tab)) == (["2", "73"], [12, 7], [])


def test_with_full_storage_numbers_still_stay_out_and_the_page_says_so(device):
    tab = fill_in(device.tab(PROGRAM), maximum="4", across="on")
    drawn = generate(tab)
    device.fill()
    drawn += generate(tab) + generate(tab)
    assert "not saving" in tab.text("hat")
    device.fill(False)
    drawn += generate(tab)
    assert (sorted(drawn), stored_out(device)) == ([1, 2, 3, 4], drawn)
    assert "not saving" not in tab.text("hat")


@pytest.mark.parametrize(
    ("text", "drawn"),
    [((SAMPLES / "numbers-1.json").read_text(), [12, 7]), ("{oops", []), ('{"version": 2}', [])],
    ids=["sample", "damaged", "newer"],
)
def test_a_tabs_record_opens_or_is_passed_over(device, text, drawn):
    tab = device.tab(PROGRAM)
    tab.session.write("numbers", text)
    tab.reload()
    assert balls(tab) == drawn


class NumbersMashing(Mashing):
    program = PROGRAM
    texts = ("3", "12", "40")

    def prepare(self, tab):
        generate(fill_in(tab, maximum="12", across="on"))

    def send(self, tab, message):
        before, result = stored_out(self.device), tab.model.result
        super().send(tab, message)
        if not isinstance(message, Refill):
            assert set(before) <= set(stored_out(self.device))
        if not isinstance(message, Generate) or tab.loop.fault:
            assert tab.model.result is result
        elif tab.model.fields.is_on("across"):
            drawn = tab.model.result.drawn
            assert not set(drawn) & set(before)
            assert tab.model.out[-len(drawn) :] == drawn

    @rule(at=TABS)
    def refill_and_undo_it_after_the_other_tab_has_drawn(self, at):
        tab, other = self.tabs[at], self.tabs[1 - at]
        before = stored_out(self.device)
        if tab.is_open and other.is_open and before:
            for who, message in ((tab, Refill()), (other, Generate()), (tab, Undo())):
                self.send(who, message)
            assert set(before) <= set(tab.model.out)

    @rule(at=TABS)
    def a_reload_shows_the_same(self, at):
        tab = self.tabs[at]
        before = (tab.model.fields, tab.model.result)
        tab.reload()
        assert (tab.model.fields, tab.model.result) == before

    @invariant()
    def what_is_shown_is_what_was_drawn_and_nothing_is_out_twice(self):
        for tab in self.tabs:
            assert len(set(tab.model.out)) == len(tab.model.out)
            if tab.is_open and tab.model.result:
                assert len(tab.texts("numbers", "span")) == len(tab.model.result.drawn)
            if tab.find("hat"):
                assert sorted(shown_out(tab)) == sorted(tab.model.out)


def test_any_message_at_any_moment():
    mash(NumbersMashing, examples=25)
