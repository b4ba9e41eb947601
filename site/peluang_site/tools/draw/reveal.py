"""Showing the room a draw's result, on the stage."""

from peluang.draw.rules import WINNERS, Outcome, read_rule
from peluang.draw.sealing import Draw
from peluang_site.browser import dom
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps, view
from peluang_site.tools.draw.old_stage import Stage
from peluang_site.views.language import _, first_few
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.stage import view as stage

MOST_ONE_AT_A_TIME = 10
MOST_ON_STAGE = 50


class Reveal:
    """A few winners come one at a time, and the rest of the receipt waits for the last of them."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.stage = Stage(page)
        self.heading = ""
        self.names: list[str] = []
        self.winners: list[str] = []
        self.revealed = 0
        Projector(page, self.advance)
        page.on_click("#next-winner", self.advance)

    def show(self, draw: Draw, outcome: Outcome[str]) -> None:
        """Show the whole result at once."""
        self.heading = view.title(draw.terms)
        self.names = [entry.name for entry in draw.terms.entries]
        self.winners = list(outcome.chosen) if read_rule(draw.terms.rule).kind == WINNERS else []
        self.revealed = max(1, len(self.winners))
        dom.fill("#confetti")
        self.show_all()

    def show_all(self) -> None:
        if len(self.winners) == 1:
            self.stage.show(self.heading, stage.one_name(self.winners[0]))
        elif 1 < len(self.winners) <= MOST_ON_STAGE:
            self.stage.show(self.heading, stage.many_names(self.winners))
        dom.show("#revealing", 0 < len(self.winners) <= MOST_ON_STAGE)
        dom.hide("#next-winner")
        dom.show("#outcome")
        steps.draw_saved(self.page)

    def start(self) -> None:
        """Hide the result that is on show, and reveal it."""
        self.revealed = 0
        self.advance()

    def advance(self) -> None:
        if self.page.running("reveal"):
            return
        if self.revealed >= max(1, len(self.winners)):
            self.show_all()
            return
        dom.hide("#outcome, #saved")  # Or a second tap could land on an earlier draw.
        dom.show("#revealing")
        dom.enable("#next-winner", False)
        self.stage.show(self.heading)
        self.page.run("reveal", self.reveal_next())

    async def reveal_next(self) -> None:
        await self.stage.roll(self.heading, self.names, _("Breaking the seal…"))
        if not 1 < len(self.winners) <= MOST_ONE_AT_A_TIME:
            self.revealed = max(1, len(self.winners))
            self.show_all()
            self.stage.celebrate(first_few(self.winners, 20) or self.heading)
            return
        winner = self.winners[self.revealed]
        self.revealed += 1
        note = _("{count} of {total}", count=self.revealed, total=len(self.winners))
        self.stage.show(self.heading, stage.one_name(winner), note)
        self.stage.celebrate(winner)
        dom.set_text("#next-winner", _("Next winner") if self.revealed < len(self.winners) else _("Show all"))
        dom.show("#next-winner")
        dom.enable("#next-winner")
