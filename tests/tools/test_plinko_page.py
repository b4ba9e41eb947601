from fractions import Fraction

import pytest
from hypothesis.stateful import invariant, rule

from chance import Scripted
from mashing import Mashing, mash
from peluang.plinko import Curve, multiplier, score, wallet
from peluang.plinko.wallet import Wallet
from peluang_site.loop.requests import Announce, Cue
from peluang_site.loop.running import Program
from peluang_site.tools.plinko.model import Drop, Falling, Idle, LockedToRestore, Restore, Settled
from peluang_site.tools.plinko.purse import Save
from peluang_site.tools.plinko.update import PROGRAM
from peluang_site.views.fields import Typed

EXAMPLE, ZERO = "100000000000", "000000000000"
PATHS = [f"{number:012b}" for number in range(4096)]
GROSS = 20 * multiplier(28, Curve.LINEAR)


def start_with(device, balance, fraction=0):
    device.local.write("plinko", wallet.dumps(Wallet(balance, Fraction(fraction))))


def coins(device):
    stored = wallet.loads(device.local.read("plinko"))
    return stored.balance + stored.fraction


def drop(tab, path=EXAMPLE, seconds=0.1):
    tab.device.source = Scripted(int(path, 2))
    tab.press("drop")
    tab.wait(seconds)


def play(tab, path=EXAMPLE):
    drop(tab, path, seconds=4)


def is_on_offer(tab, button):
    return tab.find(button) in tab.buttons()


def test_the_stake_is_stored_before_the_fall_and_the_payout_after_it(device):
    tab = device.tab(PROGRAM)
    drop(tab, seconds=3.8)
    assert (coins(device), tab.text("balance"), tab.browser.marks) == (980, "980", {"busy"})
    assert tab.text("result") == "The ball is falling…"
    assert "data-path" not in tab.find("result").attributes
    tab.wait(0.2)
    assert (coins(device), tab.text("balance"), tab.browser.marks) == (980 + GROSS, "997", set())
    assert tab.find("result").attributes["data-path"] == EXAMPLE
    assert tab.texts("amounts", "dd") == ["20", "17.341", "17", "0.341", "−2.66"]
    assert tab.texts("tape", "td")[-4:] == ["0", "2048", "4", "28"]
    assert tab.asked(Announce) == [Announce("Score 28 · Linear ×0.867. Net −2.66. Balance 997.")]


def test_every_stake_and_curve_pays_exactly_and_a_reload_resets_the_choices(device):
    tab, total = device.tab(PROGRAM), Fraction(1000)
    for stake, curve, path in [
        (10, "linear", "101100111000"),
        (20, "cubic", ZERO),
        (50, "quadratic", EXAMPLE),
        (100, "cubic", max(PATHS, key=score)),
    ]:
        tab.type("stake", str(stake))
        tab.type("curve", curve)
        tab.switch_language()
        play(tab, path)
        total += stake * (multiplier(score(path), Curve(curve)) - 1)
        assert coins(device) == total
    assert tab.texts("recent", "td")[::4] == ["100", "50", "20", "10"]
    tab.reload()
    assert (tab.model.stake, tab.model.curve, tab.text("recent")) == (20, Curve.LINEAR, "")


def test_nothing_changes_a_round_once_it_is_asked_for(device):
    tab = device.tab(PROGRAM)
    device.source = Scripted(int(EXAMPLE, 2))
    tab.press("drop")
    for _ in ("before the lock is granted", "while the ball falls"):
        for message in (Drop(), Restore(), Typed("stake", "100"), Typed("curve", "cubic")):
            tab.send(message)
        tab.wait(1)
    tab.wait()
    assert coins(device) == 980 + GROSS


def test_a_quick_ball_lands_sooner(device):
    tab = device.tab(PROGRAM)
    tab.press("quick")
    drop(tab, seconds=1.2)
    assert coins(device) == 980 + GROSS


def test_a_round_settles_wherever_the_player_is(device):
    tab = device.tab(PROGRAM)
    drop(tab)
    tab.switch_language()
    first, again = tab.asked(Cue)
    assert first == again
    tab.leave()
    tab.wait()
    assert coins(device) == 980 + GROSS
    tab.open()
    assert tab.find("result").attributes["data-path"] == EXAMPLE


def test_a_reload_in_mid_round_loses_the_stake(device):
    tab = device.tab(PROGRAM)
    drop(tab)
    tab.reload()
    tab.wait()
    assert (list(device.local.texts), coins(device), tab.text("balance")) == (
        ["plinko", "label.plinko"],
        980,
        "980",
    )
    play(tab)
    assert coins(device) == 960 + GROSS


def test_a_second_tab_is_refused_in_mid_round_and_then_plays_on_the_same_wallet(device):
    first, second = device.tab(PROGRAM), device.tab(PROGRAM)
    drop(first)
    drop(second)
    assert (second.text("balance"), second.browser.marks) == ("980", set())
    assert "Another tab" in second.text("obstacle")
    second.wait()
    assert second.text("obstacle") == ""
    play(second)
    assert (coins(device), first.text("balance")) == (960 + 2 * GROSS, "994")


def test_a_fault_in_the_rendering_does_not_cost_the_payout(device):
    tab = device.tab(PROGRAM)
    tab.render = lambda: 1 / 0 if isinstance(tab.model.phase, Falling) else None
    with pytest.raises(ZeroDivisionError):
        play(tab)
    assert coins(device) == 980 + GROSS


def test_playing_down_to_nothing_and_restoring_keeps_the_fraction(device):
    start_with(device, 10, "1/3")
    tab = device.tab(PROGRAM)
    assert not is_on_offer(tab, "drop") and not is_on_offer(tab, "restore")
    assert "below this stake" in tab.text("obstacle")
    for message in (Drop(), Restore()):  # The space bar does not ask whether the button is on offer.
        tab.send(message)
        tab.wait()
    assert (coins(device), tab.browser.marks) == (10 + Fraction(1, 3), set())
    tab.type("stake", "10")
    play(tab, ZERO)
    assert "Restore the balance" in tab.text("obstacle")
    tab.press("restore")
    tab.wait()
    assert (coins(device), tab.text("balance")) == (1000 + Fraction(1, 3), "1,000")


def test_with_full_storage_the_game_plays_on_in_memory(device):
    start_with(device, 1000)
    device.fill()
    tab = device.tab(PROGRAM)
    play(tab)
    play(tab, ZERO)
    assert tab.text("balance") == "977"
    assert "not saving" in tab.text("notices")
    device.fill(False)
    play(tab, ZERO)
    assert (coins(device), tab.text("notices")) == (940 + GROSS, "")


@pytest.mark.parametrize("text", ["{oops", '{"version": 2, "coins": 5}'])
def test_an_unreadable_wallet_is_never_written_over_until_it_is_set_aside(device, text):
    device.local.write("plinko", text)
    device.fill()
    tab = device.tab(PROGRAM)
    play(tab)
    assert device.local.texts == {"plinko": text}
    device.fill(False)
    play(tab)
    assert (device.local.read("plinko.kept"), coins(device)) == (text, 960 + 2 * GROSS)
    assert "plinko.kept" in tab.text("notices")


def test_only_more_coins_than_the_stake_are_a_win_and_the_fraction_stays_on_show(device):
    tab = device.tab(PROGRAM)
    barely = next(path for path in PATHS if score(path) == 33)
    for credited, kind in (("20 coins", "card"), ("20 coins", "card"), ("21 coins", "card won")):
        play(tab, barely)
        assert (tab.texts("result", "strong")[1], tab.find("result").attributes["class"]) == (credited, kind)
    assert "20 + 1 from fractions" in tab.text("result")
    assert tab.texts("visit", "dd") == ["3", "33"]
    tab.reload()
    assert tab.text("fraction") == ".31"


def test_the_nets_and_the_wallet_agree_to_the_last_digit(device):
    tab = device.tab(PROGRAM)
    tab.type("stake", "100")
    tab.type("curve", "quadratic")
    play(tab)
    assert tab.text("balance") + tab.text("fraction") == "969.87"
    assert {tab.text("visit-net"), tab.texts("amounts", "dd")[-1], tab.texts("recent", "td")[-1]} == {
        "−30.13"
    }


def test_another_curve_clears_the_board_but_not_the_result(device):
    tab = device.tab(PROGRAM)
    play(tab)
    assert len(tab.find("trail").children) == 12
    tab.type("curve", "cubic")
    assert tab.find("trail").children == []
    assert "35" in tab.texts("meter", "text")
    assert "17 coins" in tab.text("result")


def test_the_explorer_and_the_simulator_leave_the_wallet_alone(device):
    tab = device.tab(PROGRAM)
    tab.type("bit-2", "on")
    assert tab.texts("explored", "dd")[0] == str(score("110000000000"))
    tab.press("simulate")
    tab.wait(0.01)
    tab.press("stop")
    stopped = tab.text("samples")
    tab.wait()
    assert tab.text("samples") == stopped
    tab.press("simulate")
    tab.leave()
    tab.wait()
    tab.open()
    cells = tab.texts("samples", "td")
    assert cells[::3] == ["1,000,000"] * 3
    assert all(95 < float(cell.strip("%")) < 97 for cell in cells[1::3])
    assert is_on_offer(tab, "simulate")
    assert device.local.texts == {}


class PlinkoMashing(Mashing):
    """With few coins, so that they run out. The simulator is too slow to be mashed."""

    def __init__(self):
        super().__init__()
        self.program = Program(PROGRAM.first._replace(is_simulating=True), self.update, PROGRAM.view)
        # The coins that there would be if no stake were out.
        self.expected = Fraction(45)

    def update(self, model, message, world):
        changed, effects = PROGRAM.update(model, message, world)
        for effect in effects:
            if isinstance(effect, Cue) and isinstance(effect.what, Settled):
                self.expected += effect.what.round.net
            if isinstance(effect, Save) and isinstance(message, LockedToRestore):
                assert message.purse.wallet.balance < 10
                self.expected += 1000 - message.purse.wallet.balance
        return changed._replace(is_simulating=True), effects

    def prepare(self, tab):
        start_with(self.device, 45)
        tab.reload()

    def before_reload(self, tab):
        if isinstance(tab.model.phase, Falling):
            self.expected -= tab.model.phase.round.stake

    def stakes_out(self):
        return [tab.model.phase.round.stake for tab in self.tabs if isinstance(tab.model.phase, Falling)]

    @rule()
    def drop_in_both_tabs_at_once(self):
        for tab in self.tabs:
            if tab.is_open:
                self.send(tab, Drop())
        self.device.wait(0.001)

    @invariant()
    def one_ball_falls_at_a_time_and_marks_its_tab_busy(self):
        assert len(self.stakes_out()) <= 1
        for tab in self.tabs:
            assert ("busy" in tab.browser.marks) != isinstance(tab.model.phase, Idle)

    @invariant()
    def a_balance_that_is_not_saved_says_so(self):
        for tab in self.tabs:
            if tab.is_open:
                assert tab.text("balance") == f"{tab.model.purse.wallet.balance:,}"
                assert ("not saving" in tab.text("notices")) != tab.model.purse.is_saving


class MoneyMashing(PlinkoMashing):
    def fill_or_free_the_storage(self):
        """Not a rule here: a tab that cannot save plays on with coins of its own."""

    @invariant()
    def money_adds_up(self):
        assert coins(self.device) + sum(self.stakes_out()) == self.expected

    @rule()
    def let_the_tabs_catch_up(self):
        self.device.wait(5)
        for tab in self.tabs:
            if tab.is_open:
                assert tab.text("balance") == f"{int(self.expected):,}"


@pytest.mark.parametrize("machine", [PlinkoMashing, MoneyMashing])
def test_any_message_at_any_moment(machine):
    mash(machine, examples=12)
