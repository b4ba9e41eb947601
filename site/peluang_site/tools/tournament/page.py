"""The tournament's projector, its dialog and its animations."""

from peluang_site.browser import dom, motion
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.tournament import posting
from peluang_site.tools.tournament.model import Advance, CloseDialog, Cup, MakeDraw, Printing, Projected
from peluang_site.tools.tournament.update import PROGRAM
from peluang_site.views.posts import Post
from peluang_site.widgets.dialog import page as dialog
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.stage import view as stage
from peluang_site.widgets.stage.show import POP_IN

DEALT_IN = [{"opacity": 0, "translate": "-1.5em 0", "offset": 0}]
MOST_DEALT = 32


class TournamentPage(ToolPage[Cup]):
    program = PROGRAM

    def open(self) -> None:
        projector = Projector(self, advance=lambda: self.press(Advance()))
        projector.opened.add_listener(lambda: self.loop.send(Projected(True)))
        projector.closed.add_listener(lambda: self.loop.send(Projected(False)))
        projector.return_after_a_reload()
        self.on_window("beforeprint", lambda: self.loop.send(Printing(True)))
        self.on_window("afterprint", lambda: self.loop.send(Printing(False)))
        dialog.attach(self, CloseDialog())
        name_list.attach(self)

    def post(self) -> Post | None:
        return posting.post(self.loop.model)

    def play(self, cue: object) -> None:
        if motion.is_reduced():
            return
        if isinstance(cue, MakeDraw):
            names = dom.find_all(".cup .side, #cup-tables tbody th, #round .side")
            for at, name in enumerate(names[:MOST_DEALT]):
                motion.animate(name, DEALT_IN, 0.3, delay=0.06 * at, easing="ease-out")
        elif isinstance(cue, Advance):
            motion.animate(dom.find("#latest"), POP_IN, 0.45)
        elif cue == stage.CELEBRATE:
            dom.fill("#confetti", stage.confetti())
