from hypothesis.stateful import invariant, rule

from mashing import PICKS, TABS, Mashing, mash
from peluang_site.loop.requests import Announce, OpenTool
from peluang_site.tools.ladder.model import Make, Paste, Trace, TraceAll, TraceNext
from peluang_site.tools.ladder.update import PROGRAM
from peluang_site.views import language
from peluang_site.widgets.handover.parcels import Carry, Parcel
from tabs import text_of, walk


def players(tab):
    return tab.texts("board", "button")


def outcomes(tab):
    """Each player who has arrived, with their result."""
    return [tuple(map(text_of, row.children)) for row in tab.find("result").children]


def reached(tab):
    """The result at each foot that has been reached, by the number of its player's colour."""
    feet = [foot for foot in tab.find("feet").children if foot.attributes]
    return {int(foot.attributes["class"][-1]): text_of(foot) for foot in feet}


def faint(tab):
    return [node.attributes["id"] for node in walk(tab.parts) if "faint" in node.attributes.get("class", "")]


def test_a_result_shows_when_its_path_arrives(device):
    tab = device.tab(PROGRAM)
    tab.type("name-1", "Budi")
    tab.type("pick", "order")
    tab.press("make")
    assert tab.text("curtain") == "Tap a name to follow its path"
    assert tab.find("trails").children == []
    tab.press("Budi")
    assert (tab.find("curtain"), outcomes(tab), reached(tab)) == (None, [], {})
    tab.wait()
    assert outcomes(tab) == [("Budi", reached(tab)[1])]
    tab.press("#3")
    assert faint(tab) == ["trail-1"]
    tab.press("show-all")
    tab.wait()
    assert faint(tab) == []
    assert sorted(reached(tab).values()) == ["1st", "2nd", "3rd", "4th"]
    lines = [" → ".join(outcome) for outcome in outcomes(tab)]
    assert tab.copied("copy") == "\n".join(lines)
    assert tab.asked(Announce)[-1].text == ". ".join(lines)


def test_a_path_outlasts_a_move_and_a_corrected_name_but_not_a_reload(device):
    tab = device.tab(PROGRAM)
    tab.press("#1")
    made = tab.model.game.ladder
    tab.type("name-0", "Ani")
    tab.switch_language()
    tab.leave()
    tab.wait()
    tab.open()
    assert tab.model.game.ladder is made
    assert outcomes(tab) == [("Ani", reached(tab)[0])]
    tab.reload()
    assert tab.model == PROGRAM.first


def test_a_path_on_the_last_ladder_does_not_arrive_on_the_next(device):
    tab = device.tab(PROGRAM)
    tab.press("#1")
    tab.wait(1)
    tab.press("again")
    tab.press("#1")
    tab.wait(1)
    assert outcomes(tab) == []
    tab.wait(1)
    assert len(outcomes(tab)) == 1


def test_the_space_bar_follows_each_path_and_then_stops(device):
    tab = device.tab(PROGRAM, reduces_motion=True)
    for count in (1, 2, 3, 4):
        tab.send(TraceNext())
        assert len(outcomes(tab)) == count
    finished = tab.model
    tab.send(TraceNext())
    assert tab.model is finished


def test_a_bad_field_is_refused_at_once_and_makes_no_ladder(device):
    tab = device.tab(PROGRAM)
    tab.press("make")
    tab.type("players", "9")
    assert tab.text("form-error") == "Enter a whole number from 2 to 8."
    assert (len(players(tab)), tab.text("curtain")) == (4, "?")
    tab.type("players", "3")
    tab.type("result-2", "eleven long")
    tab.press("make")
    assert "up to 10 characters" in tab.text("rows-error")
    assert tab.model.game is None
    tab.type("players", "2")
    tab.press("make")
    assert tab.model.game


def test_ready_made_results_follow_the_language_and_typed_ones_stay(device, monkeypatch):
    tab = device.tab(PROGRAM)
    tab.type("pick", "order")
    tab.type("result-1", "Sweep")
    assert not any("checked" in field.attributes for field in tab.fields())
    monkeypatch.setattr(language, "_code", "id")
    tab.switch_language()
    assert tab.texts("feet", "span") == ["Ke-1", "Sweep", "Ke-3", "Ke-4"]
    tab.type("pick", "order")
    assert tab.texts("feet", "span")[1] == "Ke-2"


def test_a_pasted_list_is_spread_but_a_name_with_a_comma_is_not(device):
    tab = device.tab(PROGRAM)
    names = [f"Player {letter}" for letter in "ABCDEFGH"]
    tab.send(Paste(0, "\n".join(names)))
    for pasted in ("Hana Putri, S.Pd.", "Putri, Hana"):
        tab.send(Paste(7, pasted))
    tab.send(Paste(6, "Yusuf\nZaki"))
    assert players(tab) == [*names[:6], "Yusuf", "Zaki"]
    tab.send(Paste(7, "Ani\nBudi"))
    assert tab.text("form-error") == "Amidakuji takes 2 to 8 players, not 9."
    tab.send(Paste(0, "Ani, Budi"))
    assert players(tab) == ["Ani", "Budi"]


def test_names_come_from_another_tool_and_go_on(device):
    tab = device.tab(PROGRAM)
    tab.press("make")
    tab.leave()
    tab.open(parcel=Parcel(names=["Ani", "Budi", "Citra"]))
    assert tab.model.game is None
    tab.send(Carry("teams"))
    assert tab.asked(OpenTool) == [OpenTool("teams", parcel=Parcel(names=["Ani", "Budi", "Citra"]))]


class LadderMashing(Mashing):
    program = PROGRAM
    texts = ("3", "8", "Ani")

    def send(self, tab, message):
        before = tab.model.game
        super().send(tab, message)
        if before and isinstance(message, Trace | TraceAll | TraceNext):
            assert tab.model.game.ladder is before.ladder
            assert tab.model.game.arrived >= before.arrived
        if isinstance(message, Make) and not tab.loop.fault:
            assert outcomes(tab) == []

    @rule(at=TABS)
    def press_the_space_bar(self, at):
        if self.tabs[at].is_open:
            self.send(self.tabs[at], TraceNext())

    @rule(at=TABS, player=PICKS, count=PICKS)
    def paste(self, at, player, count):
        if self.tabs[at].is_open:
            self.send(self.tabs[at], Paste(player % 8, "Ani\n" * (count % 10)))

    @invariant()
    def each_result_is_the_one_at_the_foot_of_the_path(self):
        for tab in self.tabs:
            if tab.is_open and tab.model.game:
                game, feet = tab.model.game, tab.texts("feet", "span")
                expected = {player: feet[game.ladder.path(player)[-1]] for player in sorted(game.arrived)}
                assert game.arrived <= set(game.traced)
                assert reached(tab) == expected
                assert outcomes(tab) == [(players(tab)[at], result) for at, result in expected.items()]

    @invariant()
    def nothing_is_stored(self):
        assert not self.device.databases
        for store in (self.device.local, *(tab.session for tab in self.tabs)):
            assert not store.read_all("")


def test_any_message_at_any_moment():
    mash(LadderMashing, examples=25)
