import pytest
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from mashing import TABS, Mashing, mash
from peluang.draw import receipts
from peluang.prizes import drawing, formats
from peluang.prizes.model import Kind
from peluang.prizes.standing import Standing
from peluang.slicing import work
from peluang_site.loop.requests import Announce, DownloadCsv, OpenTool
from peluang_site.tools.prizes.arisan.update import PROGRAM as ARISAN
from peluang_site.tools.prizes.model import (
    Advance,
    NotHere,
    Redraw,
    RemovePrize,
    RenamePrize,
    Seal,
    SealedDrawFound,
    TickCollected,
)
from peluang_site.tools.prizes.update import PROGRAM
from peluang_site.widgets.shelf.view import DeleteThing
from tabs import text_of, walk


def on_stage(tab):
    return tab.texts("stage-names", "strong")


def stored(device, key):
    return work.finish(formats.loads(device.records("series").records[key].text))


def wins(series):
    standing = Standing(series)
    return [(win.event.prize, standing.names[win.entry]) for win in standing.wins]


def drawn(tab):
    tab.press("draw")
    tab.wait()
    return on_stage(tab)


def two_tabs_before_the_last_small_prize(device):
    host = device.tab(PROGRAM)
    drawn(host)
    drawn(host)
    return host, device.tab(PROGRAM, host.link)


def test_a_list_longer_than_other_tools_take_outlasts_a_reload(device):
    tab = device.tab(PROGRAM)
    names = [f"Guest {at}" for at in range(1200)]
    tab.use_names(*names)
    tab.reload()
    assert [person.name for person in tab.model.listing.names.people] == names


@pytest.mark.parametrize("seconds", [0, 0.03, 0.06, 0.1, 1])
def test_one_press_gives_one_prize_however_soon_the_host_goes_back(device, seconds):
    tab = device.tab(PROGRAM)
    drawn(tab)
    link = tab.link
    device.delay = 0.1
    tab.press("draw")
    tab.wait(seconds)
    tab.open({"new": "1"})
    tab.leave()
    tab.wait()
    tab.open(link)
    assert len(wins(stored(device, link["series"]))) == len(tab.texts("winners", "li")) == 2


def test_nothing_moves_until_the_store_has_the_winner(device):
    tab = device.tab(PROGRAM)
    drawn(tab)
    device.delay = 3
    tab.press("draw")
    tab.wait(2)
    assert "reel" not in tab.find("stage-names").__html__()
    tab.wait(2)
    assert "reel" in tab.find("stage-names").__html__()
    assert len(tab.texts("winners", "li")) == 1
    assert tab.find("undo") is None
    tab.reload()
    assert on_stage(tab) == [wins(stored(device, tab.model.key))[1][1]]


def test_two_tabs_that_draw_the_last_small_prize_give_it_once_and_leave_the_grand_prize(device):
    host, other = two_tabs_before_the_last_small_prize(device)
    host.press("draw")
    other.press("draw")
    host.wait()
    won = wins(stored(device, host.model.key))
    assert [prize for prize, _name in won] == ["small"] * 3
    assert on_stage(host) == on_stage(other) == [won[-1][1]]
    assert "Not counted, since another tab drew first" in other.text("log")


def test_a_winner_shown_while_storage_was_full_is_never_swapped_for_another(device):
    host = device.tab(PROGRAM)
    drawn(host)
    other = device.tab(PROGRAM, host.link)
    device.fill()
    (shown,) = drawn(host)
    assert host.find("unsaved")
    device.fill(False)
    other.type("series-title", "Gala")
    host.wait()
    host.send(RenamePrize("grand", "Bike"))
    host.wait()
    assert wins(stored(device, host.model.key))[1] == ("small", shown)
    assert host.find("unsaved") is None


def test_a_second_screen_does_not_announce_a_winner_who_was_undone_during_its_roll(device):
    host = device.tab(PROGRAM, reduces_motion=True)
    drawn(host)
    screen = device.tab(PROGRAM, host.link)
    host.press("draw")
    host.wait(1)
    assert "reel" in screen.find("stage-names").__html__()
    host.press("undo")
    host.wait()
    assert screen.asked(Announce) == []
    assert on_stage(screen) == on_stage(host) == []


def test_undo_names_the_last_thing_done_whether_or_not_the_log_has_it(device):
    tab = device.tab(PROGRAM)
    (winner,) = drawn(tab)
    tab.press("Delete Grand prize")
    tab.press("Undo: deleting Grand prize")
    assert [prize.id for prize in tab.model.series.prizes] == ["small", "grand"]
    tab.wait()
    tab.reload()
    tab.press(f"Undo: the draw of {winner}")
    assert wins(tab.model.series) == []
    tab.press("Delete Door prizes")
    tab.wait()
    assert device.tab(PROGRAM).model.shelf.things == {}
    tab.press("Undo: deleting Door prizes")
    tab.wait()
    assert len(stored(device, tab.model.key).log) == 2


def test_one_undo_takes_back_a_no_show_and_its_replacement(device):
    tab = device.tab(PROGRAM)
    drawn(tab)
    (second,) = drawn(tab)
    before = wins(tab.model.series)
    tab.press("not-here")
    tab.wait()
    tab.press(f"Undo: “Not here” for {second}")
    assert wins(tab.model.series) == before
    assert on_stage(tab) == [second]
    assert f"Undone (Not here): {second}" in tab.text("log")


def test_a_second_screen_that_is_opened_first_follows_the_first_draw(device):
    screen = device.tab(PROGRAM)
    assert drawn(device.tab(PROGRAM)) == on_stage(screen) != []


def test_a_sealed_winner_who_is_undone_is_drawn_again_and_cannot_be_sealed_away(device):
    tab = device.tab(PROGRAM)
    tab.type("quantity-small", "1")
    tab.press("begin")
    tab.wait()
    tab.type("witness", "Bu RT")
    tab.press("seal-round")
    (text,) = device.local.read_all("draw.").values()
    tab.send(SealedDrawFound(receipts.loads(text)[0]._replace(reply="123456")))
    tab.wait()
    winner = on_stage(tab)
    tab.press("undo")
    assert tab.find("sealing") is None
    tab.send(Seal())
    assert "sealed once" in str(tab.loop.fault.error)
    assert drawn(tab) == winner != []


def test_a_draft_outlasts_a_reload(device):
    tab = device.tab(PROGRAM)
    tab.type("name-small", "Mug")
    tab.type("quantity-small", "0")
    assert "1,000" in tab.text("prizes-error")
    tab.reload()
    assert tab.text("stage-heading") == "Mug"


def test_late_entries_are_not_misread(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Ani", "Budi")
    drawn(tab)
    tab.type("late", "Made\tIT")
    tab.press("add-late")
    assert "names alone" in tab.text("late-error")
    for coupons in ("001-003", "3-4"):
        tab.type("late", coupons)
        tab.press("add-late")
    assert tab.model.series.names[2:] == ("001", "002", "003", "4")


def test_a_winner_who_was_entered_late_stays_the_same_person_when_another_tab_adds_people_too(device):
    host = device.tab(PROGRAM)
    host.use_names("Ani")
    drawn(host)
    other = device.tab(PROGRAM, host.link)
    device.fill()
    host.type("late", "Budi")
    host.press("add-late")
    assert drawn(host) == ["Budi"]
    device.fill(False)
    other.type("late", "Citra")
    other.press("add-late")
    host.wait()
    assert on_stage(host) == ["Budi"]


def test_a_prize_can_be_added_while_the_first_draw_rolls(device):
    tab = device.tab(PROGRAM)
    tab.press("draw")
    tab.wait(1)
    tab.press("add-prize")
    assert len(tab.texts("prize-rows", "li")) == 3
    tab.wait()
    assert len(tab.texts("winners", "li")) == 1


def test_a_prize_that_two_tabs_remove_and_bring_back_is_there_once(device):
    first = device.tab(PROGRAM)
    first.press("begin")
    first.wait()
    prizes = first.model.series.prizes
    tabs = [first, device.tab(PROGRAM, first.link)]
    for tab in tabs:
        tab.send(RemovePrize("small"))
    device.wait(5)
    for tab in tabs:
        tab.press("undo")
    device.wait(5)
    assert stored(device, first.model.key).prizes == prizes


def test_a_prize_is_limited_by_columns_or_by_hand_and_the_room_is_told(device):
    tab = device.tab(PROGRAM)
    rows = ["Ani\tStaf\tIT", "Budi\tStaf\tGudang", "Citra\tTamu\tIT", "Dewi\tStaf\tIT", "Eko\tTamu\tGudang"]
    tab.use_names("Nama\tJenis\tUnit", *rows)
    tab.press("who-small")
    tab.wait()
    tab.type("group-0", "on")
    tab.type("group-2", "on")
    tab.press("save-limit")
    assert tab.text("stage-remark") == tab.text("who-small") == "Only: Jenis = Staf · Unit = IT"
    assert tab.text("stage-note") == "2 in the draw · each has a chance of 1 in 2"
    assert sorted(drawn(tab) + drawn(tab)) == ["Ani", "Dewi"]
    tab.press("draw")
    assert "Change who can win it" in tab.browser.toasts[-1]
    tab.press("who-small")
    tab.type("can-4", "on")
    tab.press("save-limit")
    assert drawn(tab) == ["Eko"]
    assert tab.text("stage-remark") == "Only 3 chosen by the host: Ani, Dewi, Eko"
    assert "Snack box · Limited by the host: Ani, Dewi, Eko" in tab.copied("copy")


def test_overlapping_ranges_and_late_coupons_are_in_once_and_can_be_removed(device):
    tab = device.tab(PROGRAM)
    tab.use_names("A001-A004", "A003-A006")
    assert "6 in the draw" in tab.text("stage-note")
    tab.press("begin")
    tab.wait()
    tab.type("late", "A003\nA007-A009")
    tab.press("add-late")
    assert "9 in the draw" in tab.text("stage-note")
    tab.press("Remove A008")
    tab.press("Remove all 2")
    assert "6 in the draw" in tab.text("stage-note")


def test_the_stage_has_the_title_and_tells_of_a_redraw(device):
    tab = device.tab(PROGRAM)
    tab.type("series-title", "Gala")
    (absent,) = drawn(tab)
    tab.press("not-here")
    for seconds in (1, 10):
        tab.wait(seconds)
        assert tab.text("stage-title") == "Gala"
        assert tab.text("stage-remark") == f"Drawn again: {absent} is not here"


def test_of_two_wins_in_a_batch_the_collected_one_stays_and_the_csv_counts_only_that(device):
    tab = device.tab(PROGRAM)
    tab.use_names("089")
    tab.type("quantity-small", "2")
    tab.type("batch-small", "on")
    tab.type("repeats", "on")
    drawn(tab)
    tab.send(TickCollected(Standing(tab.model.series).last_draw.id, 0, "on"))
    tab.press("Not here: 089")
    tab.wait()
    assert "1 of 2 drawn · 1 collected" in tab.text("winners")
    tab.type("late", "239")
    tab.press("add-late")
    tab.press("csv")
    rows = [row.split(",")[2:] for row in tab.asked(DownloadCsv)[-1].text.splitlines()]
    assert [row[1:] for row in rows if row[0] == "Won"] == [["'089", "Yes"], ["'089", "No"]]
    assert ["Added late", "'239", ""] in rows


def test_the_old_address_of_an_arisan_leads_to_its_page(device):
    treasurer = device.tab(ARISAN)
    drawn(treasurer)
    assert device.tab(PROGRAM, treasurer.link).asked(OpenTool) == [OpenTool("arisan", treasurer.link)]
    assert device.tab(PROGRAM).model.key == ""


def test_namesakes_are_told_apart(device):
    tab = device.tab(PROGRAM)
    tab.use_names("Name\tTeam", "Budi\tIT", "Budi\tStores")
    assert drawn(tab) in (["Budi (IT)"], ["Budi (Stores)"])


def test_a_long_list_is_for_door_prizes_alone(device):
    tab = device.tab(PROGRAM)
    tab.use_names(*(f"Guest {at}" for at in range(1500)))
    drawn(tab)
    assert "1 in 1,499" in tab.text("stage-note")
    assert "The limit is 1000" in str(tab.visit.one(ARISAN.loop).model.listing.too_long)


class PrizesMashing(Mashing):
    program = PROGRAM
    texts = ("Eko", "Bu RT")

    def prepare(self, tab):
        tab.use_names("Ani *2", "Budi", "Citra", "Dewi", "Farid", "Gita")
        tab.press("begin")
        tab.wait()
        self.key = tab.model.key
        # The winners of every draw that a press has made, by its id.
        self.made = {}

    def series_in(self, tab):
        return tab.model.shelf.things[self.key]

    def send(self, tab, message):
        if isinstance(message, DeleteThing) or tab.model.key != self.key:
            return
        before = self.series_in(tab)
        super().send(tab, message)
        series = self.series_in(tab)
        new = [event for event in series.log[len(before.log) :] if event.kind is Kind.WON]
        assert len(new) <= (1 if isinstance(message, Advance | NotHere | Redraw) else 0)
        for event in new:
            self.made[event.id] = (event.prize, [series.names[entry] for entry in event.entries])

    @rule(at=TABS)
    def go_back_and_forward(self, at):
        self.tabs[at].open({"new": "1"})
        self.tabs[at].open({"series": self.key})

    @rule(seconds=st.sampled_from([1, 0, 5]))
    def draw_in_both_tabs_at_once(self, seconds):
        """The writes collide only once time has passed."""
        for tab in self.tabs:
            self.send(tab, Advance())
        self.device.wait(seconds)

    @invariant()
    def a_draw_is_never_made_afresh_or_counted_twice(self):
        for tab in self.tabs:
            series = self.series_in(tab)
            draws = [event for event in series.log if event.kind is Kind.WON]
            assert len(draws) == len({event.id for event in draws})
            for event in draws:
                assert (event.prize, [series.names[entry] for entry in event.entries]) == self.made[
                    event.id
                ], "drawn afresh"
            standing = Standing(series)
            assert all(standing.left_of(prize) >= 0 for prize in series.prizes)

    @invariant()
    def what_is_shown_is_what_is_recorded(self):
        for tab in self.tabs:
            counting = [name for _prize, name in wins(self.series_in(tab))]
            assert set(on_stage(tab)) <= set(counting)
            if tab.is_open and not tab.model.phase:
                listed = [
                    text_of(row.children[0].children[0])
                    for row in walk([tab.find("winners")])
                    if row.tag == "li"
                ]
                assert set(on_stage(tab)) <= set(listed) <= set(counting)

    def teardown(self):
        """Once there is room, the store has every draw, if only as a line that strikes it out."""
        if hasattr(self, "key"):
            self.device.fill(False)
            for tab in self.tabs:
                for collection in tab.browser.collections:
                    tab.browser.spawn(collection.save())
            self.device.wait(30)
            told = any("Another tab changed" in toast for tab in self.tabs for toast in tab.browser.toasts)
            assert told or set(self.made) <= {event.id for event in stored(self.device, self.key).log}
            assert [tab.model.phase for tab in self.tabs] == [None, None]
        super().teardown()


class ArisanMashing(PrizesMashing):
    program = ARISAN


@pytest.mark.parametrize("machine", [PrizesMashing, ArisanMashing])
def test_any_message_at_any_moment(machine):
    mash(machine, examples=25)


def test_the_machine_finds_a_draw_that_is_made_again_on_another_tabs_version(monkeypatch):
    draw_once = drawing.draw

    def draw_at_each_write(_series, stamp, source):
        return lambda latest: draw_once(latest, stamp, source)(latest)

    monkeypatch.setattr(drawing, "draw", draw_at_each_write)
    with pytest.raises(AssertionError, match="drawn afresh"):
        mash(PrizesMashing, examples=200, shrink=False)
