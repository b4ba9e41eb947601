"""The blind timer's page."""

from peluang_site.tools.league.clock.update import PROGRAM
from peluang_site.tools.league.night_page import NightPage


class ClockPage(NightPage):
    program = PROGRAM

    def open(self) -> None:
        super().open()
        self.projector.return_after_a_reload()
