"""The seats' projector, and the animation that fills them."""

from peluang_site.browser import dom, motion
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.teams.model import Advance, Deal, NotFound, Teams
from peluang_site.tools.teams.seats import posting
from peluang_site.tools.teams.seats.update import PROGRAM
from peluang_site.views.language import _
from peluang_site.views.posts import Post
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.projector.screen import Projector

SAT_DOWN = [{"opacity": 0, "scale": 1.6, "offset": 0}]
DEAL_SECONDS = 0.5
PROJECTOR_SECONDS = 4


class SeatsPage(ToolPage[Teams]):
    program = PROGRAM

    def open(self) -> None:
        self.projector = Projector(self, advance=lambda: self.press(Advance()))
        name_list.attach(self)

    def post(self) -> Post | None:
        return posting.post(self.loop.model.names)

    def play(self, cue: object) -> None:
        if isinstance(cue, Deal) and not motion.is_reduced():
            names = dom.find_all(".seat.taken b")
            seconds = PROJECTOR_SECONDS if self.projector.is_on else DEAL_SECONDS
            for at, name in enumerate(names):
                motion.animate(name, SAT_DOWN, 0.25, delay=seconds * at / len(names), easing="ease-out")
        elif isinstance(cue, NotFound) and self.projector.is_on:
            # The reason names pupils, so the class does not see it.
            dom.toast(_("No plan could be made. Leave full screen to see why."))
