"""The Plinko page."""

import time

from peluang.plinko import simulation
from peluang.plinko.rules import Curve
from peluang.plinko.wallet import Round
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, events, motion, sound
from peluang_site.browser.page import Event, Page
from peluang_site.tools.plinko import board as plinko_board
from peluang_site.tools.plinko import view
from peluang_site.tools.plinko.game import GAME, Settled
from peluang_site.views.language import _, number, say
from peluang_site.views.markup import h


class View(Page):
    def open(self) -> None:
        self.falling: Round | None = None
        self.on("click", "#drop", self.drop)
        self.on("click", "#restore", lambda _event: events.spawn(GAME.restore()))
        self.on("change", 'input[name="stake"]', self.refresh)
        self.on("storage", "", self.refresh)
        self.on("change", "#bits", self.explore)
        self.on("click", "#simulate", lambda _event: self.run("simulate", self.simulate()))
        self.on("click", "#stop", self.stop_simulating)
        sound.attach(self)
        GAME.on_change = self.draw
        if GAME.last:
            plinko_board.rest(GAME.last.round.path)
            self.draw_result(GAME.last)
        self.explore()
        self.refresh()

    def close(self) -> None:
        GAME.on_change = lambda: None
        super().close()

    def drop(self, _event: Event) -> None:
        seconds = motion.duration(plinko_board.FALL_SECONDS)
        events.spawn(GAME.drop(int(dom.chosen("stake")), Curve(dom.chosen("curve")), seconds))

    def refresh(self, _event: Event | None = None) -> None:
        GAME.refusal = None
        GAME.purse.refresh()
        self.draw()

    def draw(self) -> None:
        if GAME.falling is not self.falling:
            self.falling = GAME.falling
            if self.falling:
                self.draw_fall(self.falling)
            elif GAME.last:
                self.land(GAME.last)
        self.draw_controls()
        self.draw_notices()

    def draw_controls(self) -> None:
        held = GAME.purse.wallet
        broke = held.can_restore and not GAME.busy
        dom.fill("#balance", number(held.balance))
        dom.find("#choices").disabled = GAME.busy
        dom.set_text("#obstacle", "" if GAME.busy else self.obstacle())
        dom.enable("#drop", not GAME.busy and int(dom.chosen("stake")) <= held.balance)
        dom.enable("#restore", broke)
        dom.find("#restore").classList.toggle("urged", broke)

    def obstacle(self) -> str:
        """Why the ball cannot be dropped, if it cannot."""
        if GAME.refusal:
            return say(GAME.refusal)
        if GAME.purse.wallet.can_restore:
            return _("Too few coins are left for a stake. Restore the balance to play on.")
        if int(dom.chosen("stake")) > GAME.purse.wallet.balance:
            return _("Your balance is below this stake. Choose a smaller one.")
        return ""

    def draw_notices(self) -> None:
        purse, notices = GAME.purse, []
        if not purse.saving:
            notices.append(
                _("This browser is not saving your balance. You can play on until you leave the site.")
            )
        if purse.kept_under:
            notices.append(
                _(
                    "Your saved balance was damaged or came from a newer version. It is kept as {key}, and play starts afresh.",
                    key=purse.kept_under,
                )
            )
        if dom.find("#notices").textContent != "".join(notices):  # Or it would be spoken at every round.
            dom.fill("#notices", (h("p.notice", text) for text in notices))

    def draw_fall(self, played: Round) -> None:
        elapsed = time.monotonic() - GAME.dropped_at
        dom.choose("stake", played.stake)
        dom.choose("curve", played.curve.value)
        dom.fill("#result", view.result(_("The ball is falling…"), played.stake))
        dom.find("#result").classList.remove("won")
        plinko_board.fall(played.path, elapsed)
        self.run("ping", plinko_board.ping(played.path, elapsed))

    def land(self, settled: Settled) -> None:
        self.stop("ping")
        self.draw_result(settled)
        net, balance = number(settled.round.net, 2, signed=True), GAME.purse.wallet.balance
        dom.announce(
            _(
                "{result}. Net {net}. Balance {balance}.",
                result=view.headline(settled.round),
                net=net,
                balance=balance,
            )
        )
        if settled.round.net > 0:
            sound.fanfare()
        else:
            sound.tone(220, 0.12)

    def draw_result(self, settled: Settled) -> None:
        dom.fill("#result", view.settled_result(*settled))
        result = dom.find("#result")
        result.setAttribute("data-path", "".join(map(str, settled.round.path)))
        result.classList.toggle("won", settled.round.net > 0)
        dom.fill("#recent", view.recent(GAME.recent))
        dom.fill("#visit-net", number(GAME.net, 2, signed=True))

    def explore(self, _event: Event | None = None) -> None:
        dom.fill("#explored", view.explored(tuple(int(bit.checked) for bit in dom.find_all("#bits input"))))

    async def simulate(self) -> None:
        taken: dict[Curve, simulation.Sample] = {}
        self.show_simulating(True)
        for curve in Curve:
            for sample in simulation.simulate(curve, SYSTEM):
                taken[curve] = sample
                done = sum(each.rounds for each in taken.values()) / (len(Curve) * simulation.ROUNDS)
                dom.find("#simulated").setAttribute("value", str(done))
                dom.fill("#samples", view.samples(taken))
                await events.breathe()
        self.show_simulating(False)
        dom.announce(_("The simulation has finished."))

    def stop_simulating(self, _event: Event) -> None:
        self.stop("simulate")
        self.show_simulating(False)

    def show_simulating(self, running: bool) -> None:
        dom.enable("#simulate", not running)
        dom.enable("#stop", running)
