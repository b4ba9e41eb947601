"""The end of a night: a deal, and settling up."""

from __future__ import annotations

from js import Element

from peluang.errors import Message
from peluang.league.live import steps
from peluang.league.live.model import MAX_CHIPS
from peluang.league.money import MAX_IN_A_DEAL
from peluang.text.numerals import parse_amount, parse_whole, plain
from peluang_site.browser import clock, dom, fields
from peluang_site.tools.league.screens.live import view
from peluang_site.tools.league.screens.live.part import Part
from peluang_site.views import controls
from peluang_site.views.language import _


class Deal(Part):
    """The stacks are not stored. The shares on show are always those of the stacks on show."""

    def listen(self) -> None:
        self.players: list[str] = []
        self.page.on_edit("#stacks", lambda: dom.fill("#deal-shares"))
        self.page.on_click("#work-out-deal", self.work_out)
        self.page.on("click", "[data-deal]", self.accept)

    def draw(self) -> None:
        players = steps.still_in(self.night)
        is_possible = 2 <= len(players) <= MAX_IN_A_DEAL
        dom.show("#dealing", is_possible)
        dom.fill("#deal-shares")
        if is_possible and players != self.players:
            typed = {player: fields.text(f"#stack-{at}") for at, player in enumerate(self.players)}
            dom.fill("#stacks", view.stack_fields(players, typed))
            self.players = players

    def read_stacks(self) -> dict[str, int]:
        stacks = {}
        for at, player in enumerate(self.players):
            with fields.about(f"#stack-{at}", named=True):
                stacks[player] = parse_whole(
                    plain(parse_amount(fields.text(f"#stack-{at}") or "0")), 1, MAX_CHIPS
                )
        return stacks

    def work_out(self) -> None:
        stacks = self.read_stacks()
        with fields.about("#work-out-deal"):
            dom.fill("#deal-shares", view.deal(self.night, stacks))
        dom.reveal("#deal-shares")

    def accept(self, button: Element) -> None:
        stacks, by_icm, now = self.read_stacks(), dom.data(button, "deal") == "icm", clock.milliseconds()
        self.entry.change(Message("the deal"), lambda night: steps.accept_deal(night, stacks, by_icm, now))
        dom.find("#settling").open = True
        dom.reveal("#settling")


class Settling(Part):
    """We record, and never move money."""

    def listen(self) -> None:
        self.page.on("change", "[data-paid]", self.mark_paid)
        self.page.on("change", "#holder", self.choose_holder)

    def draw(self) -> None:
        night, live = self.night, self.live
        holders = {"": _("The cash box")} | {result.player: result.player for result in night.results}
        dom.fill("#holder", controls.options(holders, live.holder))
        dom.refill("#nets", view.nets(night, live))
        if len(steps.still_in(night)) > 1:
            dom.fill("#transfers", _("Who pays whom is shown once the night has a winner."))
        else:
            dom.fill("#transfers", view.transfers(night))

    def mark_paid(self, box: Element) -> None:
        player, has_paid = dom.data(box, "paid"), box.checked
        what = Message("what {name} has paid", name=player)
        self.entry.change(what, lambda night: steps.mark_paid(night, player, has_paid))

    def choose_holder(self, menu: Element) -> None:
        holder = menu.value
        self.change_live(Message("who holds the cash"), lambda live: live._replace(holder=holder))
