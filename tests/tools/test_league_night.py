"""Entering a night of the league, running it live, and mashing the whole page."""

from functools import reduce

import pytest
from hypothesis.stateful import invariant, rule

from league_tabs import (
    PLAYERS,
    entering,
    fill,
    go_live,
    press,
    sample,
    second_tab,
    standings,
    stored,
    value,
)
from mashing import PICKS, TABS, Mashing, mash
from peluang.league import entry, formats
from peluang.league import standings as scoring
from peluang.league.live import clock, payouts, steps
from peluang.slicing.work import finish
from peluang_site.loop.requests import Announce
from peluang_site.tools.league import words
from peluang_site.tools.league.model import Go
from peluang_site.tools.league.screens.entry.model import Came, SetFact, SetResult, TapPlayer
from peluang_site.tools.league.screens.live import clock as timer
from peluang_site.tools.league.screens.live.model import ChooseHolder, MarkPaid
from peluang_site.tools.league.update import PROGRAM
from tabs import Device

FIVE = ["Ani", "Budi", "Citra", "Dewi", "Eko"]


@pytest.fixture
def device():
    device = Device()
    yield device
    device.close()


def places(tab):
    return [result.place for result in tab.model.night.results]


def test_typing_in_one_field_is_undone_together(device):
    tab = entering(device)
    for text in ("F", "Fi", "Final"):
        tab.type("night-title", text)
    for text in ("5", "50", "50r", "50rb"):
        tab.type("night-buy_in", text)
    tab.wait(1)
    assert tab.model.night.buy_in == 50_000 and not tab.text("facts-error")
    press(tab, "undo")
    assert (value(tab, "night-title"), value(tab, "night-buy_in")) == ("Final", "")
    press(tab, "undo")
    assert value(tab, "night-title") == "" and tab.text("undo") == "Undo: adding Ani, Budi, Citra"


def test_what_cannot_be_read_stays_in_its_field_and_stops_the_save(device):
    tab = entering(device)
    tab.type("night-buy_in", "lots")
    tab.wait(1)
    assert tab.text("facts-error")
    press(tab, "bust-0", "bust-1", "save-night")
    assert value(tab, "night-buy_in") == "lots" and tab.text("facts-error")
    tab.type("night-buy_in", "20")
    press(tab, "unfold-2").type("winnings-2", "all")
    assert press(tab, "save-night").text("save-error")
    tab.type("winnings-2", "60")
    assert stored(press(tab, "save-night")).nights[0].results[0].winnings == 60


def test_a_half_entered_night_outlasts_a_change_of_language_and_a_reload(device):
    tab = press(entering(device), "bust-0", "bust-0", "bust-2", "unfold-1")
    tab.type("entrant-name", "Dew")
    tab.switch_language()
    assert value(tab, "entrant-name") == "Dew" and tab.find("knockouts-1")
    tab.reload()
    assert places(tab) == [0, 0, 3]
    assert "no place yet" in press(tab, "save-night").text("save-error")


def test_what_was_typed_for_one_night_is_not_there_for_the_next(device):
    tab = entering(device)
    fill(tab, {"entrant-name": "Dew", "night-buy_in": "lots"})
    other = second_tab(tab)
    press(other, "discard-night", "enter").wait(1)
    assert (value(tab, "entrant-name"), value(tab, "night-buy_in")) == ("", "")


def test_a_pasted_order_with_a_head_count_a_weight_and_winnings(device):
    tab = press(device.tab(PROGRAM), "create", "Rules")
    tab.type("formula", "p - f + 1 + w")
    press(tab, "save-rules", "enter").type("order", "1. Ani\n2. Budi\n2. Citra")
    fill(press(tab, "use-list"), {"night-players": "10", "night-weight": "2"})
    assert "needs winnings" in press(tab, "save-night").text("save-error")
    tab.type("winnings-0", "5")
    assert standings(press(tab, "save-night")) == {"Ani": "30", "Budi": "18", "Citra": "18"}
    press(tab, "Nights").type("night-at-0", "on")
    press(tab, "Edit").type("night-weight", "1")
    assert standings(press(tab, "save-night")) == {"Ani": "15", "Budi": "9", "Citra": "9"}


def test_newcomers_ties_and_a_place_that_looks_mistyped(device):
    tab = press(sample(device), "enter")
    tab.type("order", "Results tonight\nAni\nCitra (late)\nBudy\nZaki")
    press(tab, "use-list")
    assert [tab.text(f"bust-{at}") for at in range(4)] == ["1Ani", "2Citra", "3Budynew", "4Zakinew"]
    assert "Results tonight" in tab.text("order-left-out")
    assert places(press(tab, "Is this Budi?", "bust-2", "Tie with Citra")) == [1, 2, 2, 4]
    tab.type("place-2", "66")
    assert "Budi is in place 66, but only 4 played" in press(tab, "save-night").text("doubt")
    tab.type("place-2", "3")
    assert not tab.find("doubt")
    assert press(tab, "save-night").text("standings-basis") == "6 nights"


def test_the_clock_ticks_only_on_screen_and_its_alarms_stand_elsewhere(device):
    tab = go_live(entering(device))
    started = tab.browser.milliseconds()
    tab.press("run-clock")
    alarms = timer.alarms(tab.model)
    assert alarms[:2] == [(started + 14 * 60_000, False), (started + 15 * 60_000, True)]
    tab.wait(61.5)
    assert tab.text("time-left") == "13:59" and tab.texts("clock", "dd")[-1] == "59 min"
    tab.wait(14 * 60)
    assert tab.asked(Announce)[-1].text.startswith("Level 2: ")
    for go_away in (tab.leave, lambda: tab.send(Go("nights"))):
        link = tab.link
        go_away()
        tab.wait(2)
        assert tab.browser.tasks == [] and timer.alarms(tab.model) == alarms
        tab.wait(15 * 60 - 2)
        tab.open(link)
    assert (tab.text("level-name"), tab.text("time-left")) == ("Level 4", "14:59")
    press(tab, "run-clock", "add-minute").wait(100)
    assert (tab.text("level-name"), tab.text("time-left")) == ("Level 4 · Paused", "15:59")
    assert tab.browser.tasks == [] == timer.alarms(tab.model)


def test_the_money_follows_each_correction(device):
    tab = press(go_live(entering(device, "Ani, Budi, Citra")), "bust-2", "bust-1")
    fill(tab, {"holder": "Citra", "season-share": "10", "night-players": "5"})
    assert tab.texts("transfers", "li")[-1] == "Citra keeps 25,000 for the season."
    assert "2 unlisted players → " in tab.copied("copy-result")
    tab.type("came-2", "")
    assert "Citra" not in tab.copied("copy-result")
    tab.type("night-buy_in", "")
    assert tab.copied("copy-result").splitlines()[2:] == ["1. Ani", "2. Budi"]


def test_a_late_rebuy_is_counted_and_remarked_on(device):
    tab = go_live(entering(device))
    tab.type("rebuy-levels", "1")
    press(tab, "run-clock", "bust-2").wait(16 * 60)
    tab.type("rebuys-2", "1")
    assert tab.browser.toasts[-1] == "Citra is back in. Rebuys ended with level 1, but this one is counted."
    tab.type("rebuys-2", "0")
    assert (tab.browser.toasts[-1], places(tab)) == ("Citra is out again.", [0, 0, 3])


@pytest.mark.parametrize("seed", range(3))
def test_seats_are_not_drawn_afresh_when_another_tab_has_written_first(seed):
    device = Device(seed)
    tab = go_live(entering(device, PLAYERS))
    other = second_tab(tab)
    for button in ("draw-seats", "bust-12", "bust-11", "bust-10", "bust-9"):
        other.press("add-minute")
        tab.press(button)
        shown = tab.model.night.live
        kept = stored(tab).draft.night.live
        assert kept.clock != shown.clock
        assert (kept.seats, kept.moves) == (shown.seats, shown.moves)
    assert len(tab.texts("tables", "li")) == 9 and tab.find("moves")
    device.close()


def test_a_wrong_tap_that_broke_a_table_is_taken_back_with_its_seats(device):
    tab = press(go_live(entering(device, PLAYERS)), "draw-seats", "bust-12", "bust-11", "bust-10")
    seats = tab.model.night.live.seats
    assert press(tab, "bust-9", "bust-9").model.night.live.seats == seats


def test_a_deal_is_of_the_stacks_on_show_and_the_night_is_settled(device):
    tab = go_live(entering(device, PLAYERS))
    press(tab, *(f"bust-{at}" for at in range(12, 2, -1))).type("dealing", "on")
    assert press(tab, "work-out-deal").text("deal-error").startswith("Ani: ")
    fill(tab, {"stack-0": "75.000", "stack-1": "45000", "stack-2": "3000"})
    press(tab, "work-out-deal").type("stack-2", "30000")
    assert not tab.text("deal-shares")
    press(tab, "work-out-deal", "Deal by chips")
    assert [result.winnings for result in tab.model.night.results[:4]] == [260_000, 210_000, 180_000, 0]
    fill(tab, {f"paid-{at}": "on" for at in range(3, 13)} | {"holder": "Ani"})
    assert tab.texts("transfers", "li") == ["Ani → Budi: 160,000", "Ani → Citra: 130,000"]
    assert "💰 260,000" in press(tab, "save-night").copied("copy-last-night")


def test_the_next_live_night_has_the_last_ones_blinds(device):
    tab = go_live(entering(device))
    tab.type("plan-level_minutes", "25")
    press(tab, "propose", "bust-2", "bust-1", "save-night", "enter", "go-live")
    assert tab.text("time-left") == "25:00"


def test_a_bad_value_names_its_field_and_the_night_goes_on(device):
    tab = go_live(entering(device, PLAYERS))
    tab.type("plan-chip", "5000")
    assert "starting stack must be at least" in press(tab, "propose").text("plan-error")
    tab.type("big-of-0", "1")
    assert tab.text("row-error-0").startswith("Level 1, Big blind: ")
    tab.type("small-of-0", "75")
    assert tab.texts("blinds-now", "strong") == ["75 / 150"] and value(tab, "big-of-0") == "150"
    tab.type("percentages", "60 30")
    assert tab.text("money-error") == "Percentages: The percentages add up to 90, not 100."
    tab.type("unit", "lots")
    assert "Round prizes to: " in tab.text("money-error")
    press(tab, "bust-0", "unfold-0")
    assert (value(tab, "percentages"), tab.texts("clock", "dd")[0]) == ("60 30", "12 / 13")
    tab.press("save-night")
    assert "add up to 90" in tab.text("money-error")
    tab.type("percentages", "")
    tab.type("rebuys-0", "1")
    assert tab.texts("clock", "dd")[0] == "13 / 13" and tab.browser.toasts[-1] == "Ani is back in."


class LeagueMashing(Mashing):
    """It starts on the standings of the sample."""

    program = PROGRAM
    texts = ("20", "50rb", "Zaki", "70 30", "1. Ani\n2. Budi", "2026-01-02", "p - f + k")

    def prepare(self, tab):
        tab.press("sample")
        tab.wait(2)

    def open_tabs(self):
        return [tab for tab in self.tabs if tab.is_open and tab.model.key]

    @invariant()
    def the_standings_shown_are_of_the_league_that_is_open(self):
        for tab in self.open_tabs():
            league = tab.model.league
            assert tab.text("league-name") == league.name
            if tab.find("standings") and not tab.find("working"):
                assert list(standings(tab)) == [
                    row.player + " ⚠" * bool(row.failures) for row in finish(scoring.season(league)).rows
                ]
                if tab.find("backup-offer"):
                    (night,) = [night for night in league.nights if night.id == tab.model.desk.new_night]
                    assert words.night_name(night) in tab.copied("copy-last-night")

    @invariant()
    def money_adds_up(self):
        for tab in self.open_tabs():
            night = tab.model.league.draft and tab.model.night
            if not night or not night.live:
                continue
            pot = payouts.pot(night, night.live.setup)
            assert pot.for_season + sum(pot.prizes) == pot.total
            won = sum(payouts.hundredths(result.winnings) for result in night.results)
            if entry.has_prizes(night):
                assert won <= sum(pot.prizes) or entry.doubt_about_places(entry.finished(night))
            if pot.total and self.has_plain_places(night):
                assert won == sum(pot.prizes) or payouts.unlisted(night)
                if night.pool is None:
                    assert payouts.left_over(night, night.live) == pot.for_season
            moved = dict.fromkeys(
                [result.player for result in night.results] + [payouts.CASH_BOX, payouts.UNLISTED], 0
            )
            for payer, payee, amount in payouts.settlement(night, night.live):
                moved[payer] -= amount
                moved[payee] += amount
            paid_in = dict(night.live.paid_in)
            for result in night.results:
                if result.player != night.live.holder:
                    assert moved[result.player] == payouts.net(night, result) + paid_in.get(result.player, 0)

    def has_plain_places(self, night):
        """Whether the night is over, with no place mistyped."""
        ended = entry.finished(night)
        return not steps.still_in(ended) and ended.results and not entry.doubt_about_places(ended)

    @invariant()
    def the_clock_shows_the_stored_time(self):
        for tab in self.open_tabs():
            if tab.find("time-left"):
                live = tab.model.night.live
                left = clock.read(live.clock, live.setup.levels, tab.browser.world().milliseconds).left
                minutes, seconds = map(int, tab.text("time-left").split(":"))
                assert abs(60 * minutes + seconds - left / 1000) <= 1.01

    def teardown(self):
        """Once there is room, each tab shows what the store has, and the store can be read."""
        if hasattr(self, "tabs"):
            self.device.fill(False)
            for tab in self.tabs:
                for collection in tab.browser.collections:
                    tab.browser.spawn(collection.save())
            self.device.wait(6)
            records = self.device.records("leagues").records
            kept = {key: finish(formats.loads(record.text)) for key, record in records.items()}
            assert all(tab.model.shelf.things == kept for tab in self.tabs)
        super().teardown()


class LiveMashing(LeagueMashing):
    """It starts on a live night, with the clock running."""

    def prepare(self, tab):
        press(tab, "create", "enter").type("entrant-name", "Ani, Budi, Citra, Dewi, Eko")
        go_live(press(tab, "add-entrant"))
        fill(tab, {"structure": "", "dealing": "on", "table-size": "3", "season-share": "10"})
        fill(tab, {f"stack-{at}": str(1000 + 300 * at) for at in range(5)})
        press(tab, "draw-seats", "run-clock", "bust-4", "bust-3").wait(3)

    @rule(at=TABS, pick=PICKS)
    def tap_a_player(self, at, pick):
        self.send(self.tabs[at], TapPlayer(FIVE[pick % 5]))

    @rule(at=TABS, pick=PICKS)
    def correct_the_night(self, at, pick):
        player = FIVE[pick % 5]
        corrections = [
            *(SetFact("buy_in", text) for text in ("", "20")),
            *(SetFact("players", text) for text in ("", "8")),
            *(SetResult(player, "rebuys", "rebuys-0", text) for text in ("0", "1")),
            ChooseHolder(player),
            Came(player),
            MarkPaid(player, "on"),
        ]
        self.send(self.tabs[at], corrections[pick % len(corrections)])

    @rule(at=TABS, pick=PICKS)
    def add_a_rebuy_and_take_it_off(self, at, pick):
        tab = self.tabs[at]
        before = tab.is_open and tab.find("clock") and tab.model.night
        result = before and entry.result_of(before, FIVE[pick % 5])
        if result and not entry.doubt_about_places(reduce(entry.bust, steps.still_in(before), before)):
            for count in (result.rebuys + 1, result.rebuys):
                tab.send(SetResult(result.player, "rebuys", "rebuys-0", str(count)))
            assert tab.model.night.results == before.results

    @invariant()
    def the_message_says_what_the_screen_does(self):
        for tab in self.open_tabs():
            if not tab.find("copy-result"):
                continue
            night, lines = tab.model.night, tab.texts("transfers", "li")
            message = tab.copied("copy-result")
            assert message.partition("Settle up\n")[2].splitlines() == lines
            assert all(entry.result_of(night, name) for name in FIVE if name in message)
            if not payouts.pot(night, night.live.setup).total and not self.has_typed_winnings:
                assert "💰" not in message

    has_typed_winnings = False

    @invariant()
    def note_where_winnings_can_be_typed(self):
        """With no pot, a player's details have a field for them."""
        if any(tab.find(f"winnings-{at}") for tab in self.open_tabs() for at in range(9)):
            self.has_typed_winnings = True


@pytest.mark.parametrize("machine", [LeagueMashing, LiveMashing])
def test_any_message_at_any_moment(machine):
    mash(machine, examples=10)
