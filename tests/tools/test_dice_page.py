import pytest
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from chance import Scripted
from mashing import TABS, Mashing, mash
from peluang.dice import saved_rolls
from peluang_site.loop.requests import Announce, DownloadCsv
from peluang_site.tools.dice import read
from peluang_site.tools.dice.model import Aim, ClearHistory, RollDice, ShowExample
from peluang_site.tools.dice.update import PROGRAM
from peluang_site.views.language import number
from tabs import text_of, walk

ADVANTAGE = "Advantage"


@pytest.fixture
def tab(device):
    return device.tab(PROGRAM, reduces_motion=True)


def value(tab, field):
    return tab.find(field).attributes["value"]


def write(tab, field, text):
    tab.type(field, text)
    tab.wait(1)


def of_class(tab, element_id, name):
    return [node for node in walk([tab.find(element_id)]) if name in node.attributes.get("class", "").split()]


def pressed(tab):
    return [
        text_of(node) for node in walk([tab.find("taps")]) if node.attributes.get("aria-pressed") == "true"
    ]


def save(tab, name, text):
    tab.type("notation", text)
    tab.type("roll-name", name)
    tab.press("save-roll")


def stored(device):
    return {roll.name: roll.text for roll in map(saved_rolls.loads, device.local.read_all("roll.").values())}


def test_a_roll_is_recorded_at_once_and_told_when_it_lands(device):
    tab = device.tab(PROGRAM)
    tab.type("sides", "8")
    tab.type("modifier", "1")
    device.source = Scripted(7, 6)
    tab.press("roll")
    assert len(tab.model.history) == 1
    assert (tab.text("result"), tab.text("history"), tab.texts("luck", "dd")) == ("", "", [])
    tab.switch_language()
    tab.wait(1)
    assert tab.asked(Announce) == [Announce("Total 16")]
    assert tab.texts("luck", "dd") == ["63/64 · 98.44%", "2/64 · 3.13%", "3/64 · 4.69%"]
    assert tab.text("history") == "162d8+1 8 7"
    assert len(of_class(tab, "odds", "marked")) == 1
    tab.reload()
    assert (value(tab, "notation"), tab.text("history")) == ("2d8+1", "")


def test_a_roll_that_is_overtaken_or_edited_away_stays_in_the_history(device):
    tab = device.tab(PROGRAM)
    tab.press("roll")
    tab.press("roll")
    tab.type("sides", "8")
    tab.wait(1)
    assert tab.texts("history", "code") == ["2d6", "2d6"]
    assert (tab.text("result"), tab.text("dice")) == ("", "??")


def test_clearing_the_history_is_undone_behind_later_rolls(tab):
    tab.press("roll")
    tab.press("clear")
    assert tab.text("history") == ""
    tab.press(ADVANTAGE)
    tab.press("Undo: clearing the history")
    assert tab.texts("history", "code") == ["2d20kh1", "2d6"]


def test_advantage_goes_with_its_d20s(tab):
    tab.press(ADVANTAGE)
    tab.type("count", "3")
    assert (value(tab, "notation"), pressed(tab)) == ("3d20kh1", [ADVANTAGE])
    tab.type("sides", "6")
    assert (value(tab, "notation"), pressed(tab)) == ("3d6", [])
    tab.press("Disadvantage")
    tab.type("count", "1")
    assert (value(tab, "notation"), pressed(tab)) == ("1d20", [])


def test_taps_change_only_their_own_part_of_what_was_just_typed(tab):
    tab.type("notation", "4d6kh3+5")
    assert (value(tab, "count"), value(tab, "modifier")) == ("4", "5")
    tab.type("modifier", "6")
    assert value(tab, "notation") == "4d6kh3+6"
    tab.type("notation", "d20+7-d4[bane]>=15")
    tab.press(ADVANTAGE)
    assert value(tab, "notation") == "2d20kh1+7-d4[bane]>=15"
    assert [text_of(node) for node in of_class(tab, "dice", "signs")] == ["+ 7 −", "≥ 15"]
    assert "against 15" in tab.text("result")
    tab.press(ADVANTAGE)
    assert value(tab, "notation") == "1d20+7-d4[bane]>=15"
    assert len(tab.model.history) == 1
    tab.type("notation", "d4+d6")
    tab.press(ADVANTAGE)
    assert tab.browser.toasts == ["Advantage needs a d20 in the roll."]


def test_wrong_notation_blanks_the_figures_once_typing_pauses_and_a_tap_starts_afresh(tab):
    tab.type("count", "3")
    tab.press("roll")
    tab.type("notation", "2 + d1!")
    assert tab.text("notation-error") == ""
    tab.wait(1)
    tab.switch_language()
    assert tab.texts("notation-error", "mark") == ["d1!"]
    assert [tab.text(part) for part in ("dice", "result", "odds", "words")] == [""] * 4
    tab.press("roll")
    assert len(tab.model.history) == 1
    tab.type("sides", "8")
    assert (value(tab, "notation"), tab.text("notation-error")) == ("3d8", "")


def test_a_wrong_count_is_refused_and_a_roll_shows_the_real_one(tab):
    tab.type("count", "5000")
    assert (value(tab, "count"), value(tab, "notation")) == ("5000", "2d6")
    assert "1,000" in tab.text("form-error")
    tab.press("roll")
    assert (value(tab, "count"), tab.text("form-error")) == ("2", "")


def test_dice_that_are_too_many_to_count_roll_but_not_too_many_at_once(tab):
    tab.type("notation", "1000d1000000")
    tab.press("roll")
    tab.wait(1)
    assert "too long" in tab.text("odds")
    tab.type("times", "6")
    tab.press("roll")
    assert "5,000" in tab.text("times-error")
    assert len(tab.model.history) == 1


def test_a_link_is_restated_compared_and_tabled(tab):
    tab.open({"roll": "4d6kh3+1", "vs": "3d6"})
    assert tab.text("words") == "(4 dice of 6 sides, keep the highest 3) plus 1"
    assert tab.texts("odds", "td")[::3] == ["13.245", "10.5"]
    assert "open" in tab.find("comparing").attributes
    assert tab.texts("table", "tr") == []
    tab.type("table", "on")
    assert len(tab.texts("table", "tr")) == 1 + 17


def test_a_result_outlasts_a_comparison_a_target_and_a_language(device, tab):
    device.source = Scripted(0, 1)
    tab.press("roll")
    assert tab.find("compared-2") is None
    for field, text in (("compared", "d12"), ("compared-2", "3d4"), ("compared-3", "d6+"), ("target", "x")):
        write(tab, field, text)
    assert "missing" in tab.text("compared-3-error")
    assert "whole number" in tab.text("target-error")
    tab.type("compared-3", "d6+3")
    tab.type("chart", "at-least")
    tab.send(Aim(7))
    assert (tab.text("result"), tab.texts("reached", "dd")[0]) == ("Total3", "58.33%")
    write(tab, "target", "7")
    tab.switch_language()
    assert tab.text("result") == "Failure3 against 7"
    for each in (tab, device.tab(PROGRAM, tab.link)):
        assert each.texts("reached", "dd") == ["58.33%", "50%", "68.75%", "50%"]


def test_leaving_before_typing_has_paused_loses_nothing(tab):
    tab.open({"roll": "d20"})
    tab.type("notation", "d20+5")
    tab.leave()
    tab.wait(1)
    tab.open()
    assert (value(tab, "notation"), tab.link) == ("d20+5", {"roll": "d20+5"})
    tab.leave()
    tab.open({})
    assert tab.link == {"roll": "d20+5"}


def test_readings_are_chosen_and_slips_are_mended(device, tab):
    tab.open({"roll": "4d8>7"})
    assert tab.texts("words", "strong") == ["Peluang · Mean 0.5", "Roll20 · Mean 1", "Avrae · Mean 0.99"]
    tab.press("notation-as-roll20")
    assert device.tab(PROGRAM, tab.link).texts("odds", "dd")[0] == "1"
    write(tab, "notation", "1d6x")
    assert "Read as in Foundry" in tab.text("words")
    write(tab, "notation", "2d6>=7")
    tab.press("fix")
    assert tab.texts("luck", "dd")[0] == "58.33%"
    write(tab, "notation", "6x4d6kh3")
    tab.press("fix")
    tab.press("Roll 6 times")
    assert len(of_class(tab, "dice", "chip")) == 6
    tab.send(ShowExample("2d6r<3"))
    assert tab.link == {"roll": "2d6r<3"}


def test_a_paste_waits_for_its_reading_in_any_field(tab):
    tab.open({"roll": "d20+5>=15", "vs": "d20+7", "target": "15", "damage": "2d6ro<2+4"})
    assert tab.texts("reached", "dd") == ["55%", "65%"]
    tab.type("notation", "/r 1d20cs>19+5")
    tab.press("roll")
    assert "Choose one" in tab.browser.toasts[-1]
    assert tab.model.history == ()
    tab.press("damage-as-roll20")
    assert tab.texts("attack-odds", "dd")[-1] == "7.2"
    tab.press("roll")
    assert len(tab.model.history) == 1


def test_an_attack_has_odds_and_its_roll_goes_when_it_changes(device, tab):
    assert tab.text("attack-odds") == ""
    tab.type("attack", "on")
    assert tab.texts("attack-odds", "dd") == ["55%", "5%", "4.35"]
    device.source = Scripted(19, 0, 7)
    tab.press("roll-attack")
    tab.switch_language()
    assert tab.text("attack-result") == "Critical! 12 damage"
    tab.type("edge", "1")
    assert (tab.texts("attack-odds", "dd")[-1], tab.find("attack-felt")) == ("6.42", None)
    write(tab, "armour", "100")
    assert ("99" in tab.text("attack-error"), tab.text("attack-odds")) == (True, "")


@pytest.mark.parametrize(
    "second", [{"roll": "d8", "damage": "2d6"}, {"roll": "d8"}, {"edge": "7", "dialect": "x"}]
)
def test_a_second_link_inherits_nothing_from_the_first(device, tab, second):
    first = {"roll": "4d8>7", "vs": "d4", "vs2": "d6", "vs3": "d8", "target": "3", "times": "2"}
    first |= {
        "dialect": "roll20",
        "attack": "on",
        "bonus": "9",
        "armour": "20",
        "damage": "d4",
        "critical": "19",
        "edge": "1",
    }
    tab.open(first)
    assert tab.link == first
    tab.press("roll-attack")
    tab.open(second)
    fresh = device.tab(PROGRAM, second)
    assert (value(tab, "bonus"), value(tab, "armour"), tab.find("attack-felt")) == ("5", "15", None)
    assert tab.link == fresh.link


def test_a_saved_roll_is_rolled_whole_in_another_tab(device, tab):
    other = device.tab(PROGRAM, reduces_motion=True)
    link = {"roll": "4d8>7", "times": "3", "target": "2", "dialect": "roll20"}
    tab.open(link)
    tab.type("roll-name", "Volley")
    tab.press("save-roll")
    assert (tab.browser.toasts, value(tab, "roll-name")) == (["Saved on this device."], "")
    tab.wait(1)
    other.press("Volley")
    assert (other.link, other.texts("history", "code")) == (link, ["4d8>7"])
    assert "Volley" in other.text("result") and "Volley" in other.text("history")


def test_replacing_and_deleting_are_undone_in_turn(device, tab):
    save(tab, "Fireball", "8d6")
    save(tab, "fireball", "9d6")
    assert tab.browser.toasts[-1] == "Replaced fireball, which was 8d6."
    tab.press("Delete fireball")
    tab.press("Undo: deleting fireball")
    assert stored(device) == {"fireball": "9d6"}
    tab.press("Undo: replacing fireball")
    assert stored(device) == {"Fireball": "8d6"}
    assert tab.find("undo") is None


def test_undo_never_overwrites_what_another_tab_saved_since(device, tab):
    save(tab, "Fireball", "8d6")
    tab.press("Delete Fireball")
    save(device.tab(PROGRAM), "Fireball", "10d6")
    tab.press("undo")
    assert stored(device) == {"Fireball": "10d6"}
    assert "stays as it is" in tab.browser.toasts[-1]


def test_a_roll_that_cannot_be_saved_says_why_and_keeps_its_name(device, tab):
    save(tab, " ", "8d6")
    assert "Give the roll a name" in tab.text("roll-name-error")
    device.fill()
    save(tab, "Fireball", "8d6")
    assert "blocked or full" in tab.text("roll-name-error")
    assert (value(tab, "roll-name"), tab.browser.toasts, tab.find("undo")) == ("Fireball", [], None)


def test_each_roll_has_its_own_tally_which_is_downloaded_reset_and_brought_back(device):
    tab = device.tab(PROGRAM)
    tab.type("experimenting", "on")
    tab.press("+100")
    tab.type("notation", "d4")
    tab.wait()
    assert tab.texts("tally", "dd") == ["2.5"]
    tab.type("notation", "2d6")
    tab.press("+10")
    tab.wait()
    tab.press("reset")
    tab.press("Undo: the reset")
    tab.press("tally-csv")
    rows = [line.split(",") for line in tab.asked(DownloadCsv)[0].text.splitlines()[1:]]
    assert [row[0] for row in rows] == [str(total) for total in range(2, 13)]
    assert (sum(int(row[1]) for row in rows), rows[5][2]) == (110, "18.33")


def test_a_reading_is_asked_for_again_with_the_next_paste(tab):
    write(tab, "notation", "/r 4d8>7")
    tab.press("notation-as-roll20")
    tab.type("notation", "/r 6d10>8")
    tab.press("roll")
    assert tab.model.history == ()


def test_each_inline_roll_of_a_paste_stays_on_offer(tab):
    write(tab, "notation", "Attack: [[1d20+5]] Damage: [[1d8+3]]")
    tab.press("Attack: [[1d20+5]]")
    tab.press("Damage: [[1d8+3]]")
    assert tab.text("result").startswith("DamageTotal")
    assert tab.texts("earlier-rolls", "span")[0].startswith("Attack ")
    write(tab, "notation", "d6")
    assert tab.text("inline-rolls") == ""


def test_a_count_in_the_text_sets_the_number_of_rolls(tab):
    write(tab, "notation", "6#4d6kh3")
    tab.press("Roll 6 times")
    assert len(of_class(tab, "dice", "chip")) == 6


def test_the_history_of_raised_dice_adds_up(device, tab):
    write(tab, "notation", "2d6mi3")
    device.source = Scripted(0, 4)
    tab.press("roll")
    assert tab.text("history") == "82d6mi3 1→3 5"


def test_two_dice_show_their_36_ways(device, tab):
    device.source = Scripted(2, 3)
    tab.press("roll")
    assert tab.texts("ways", "mark") == ["7"] * 6
    assert tab.texts("luck", "dd")[1] == "6/36 · 16.67%"


def test_long_odds_are_counted_while_the_dice_roll_and_a_new_roll_replaces_the_count(tab):
    tab.type("notation", "d500-d500")
    tab.press("roll")
    assert (tab.text("counting-odds"), tab.text("odds"), len(tab.model.history)) == (
        "Counting the odds…",
        "",
        1,
    )
    write(tab, "notation", "d300*d300")
    assert (tab.find("counting-odds"), tab.texts("odds", "dd")[0]) == (None, "22,650.25")


def test_advantage_takes_the_place_of_avraes_word(tab):
    write(tab, "notation", "!r 1d20+7 adv")
    tab.press(ADVANTAGE)
    assert value(tab, "notation") == "!r 2d20kh1+7"


def test_a_paste_waits_when_its_roller_may_mean_what_we_lack(tab):
    write(tab, "notation", "/r 4d6cf<3 to dodge")
    tab.press("roll")
    assert tab.model.history == ()
    assert "Foundry: This roller does not support counting failures" in tab.text("words")
    assert "“to dodge” only names the roll" in tab.text("words")


class DiceMashing(Mashing):
    program = PROGRAM
    texts = ("3", "d20+5>=15", "4d6kh3", "3x2d4", "/r 4d4>3", "2dF # ouch", "A [[d4]] B [[d6]]", "2#d8")

    def prepare(self, tab):
        save(tab, "Fireball", "8d6")

    def send(self, tab, message):
        if getattr(message, "times", 0) > 100:  # Larger batches only take longer.
            return
        before = tab.model.history
        toasts = len(tab.browser.toasts)
        super().send(tab, message)
        after = tab.model.history
        if isinstance(message, RollDice):
            was_refused = tab.loop.fault or len(tab.browser.toasts) > toasts
            assert (after if was_refused else after[1:]) == before
        elif isinstance(message, ClearHistory):
            assert after == before or tab.text("undo") == "Undo: clearing the history"
        else:
            assert all(result in after for result in before)

    @rule(at=TABS, link=st.sampled_from([{"roll": "d20", "bonus": "9"}, {"roll": "3d4", "armour": "12"}]))
    def follow_a_link(self, at, link):
        tab = self.tabs[at]
        tab.open()
        tab.open(link)
        assert read.link(tab.model.typed) == link | {"attack": "on"}

    @invariant()
    def what_is_shown_is_recorded_and_belongs_to_the_notation(self):
        for tab in self.tabs:
            result = tab.model.tumbling or tab.model.landed
            if result:
                assert result.is_of(tab.model.plan)
            if tab.model.tumbling:
                assert tab.model.history[0] is result
                assert tab.text("result") == ""
            if tab.is_open:
                assert len(tab.texts("history", "li")) == len(tab.model.history) - bool(tab.model.tumbling)
            if tab.text("result").startswith("Total"):
                assert tab.texts("result", "strong") == [number(result.only_roll.total)]

    @invariant()
    def the_link_describes_the_page(self):
        for tab in self.tabs:
            if tab.is_open:
                assert tab.link in (read.link(tab.model.settled), {})


def test_any_message_at_any_moment():
    mash(DiceMashing, examples=15)
