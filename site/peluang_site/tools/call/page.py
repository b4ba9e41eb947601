"""The keys, the sound and the animation of a call."""

from peluang_site.browser import dom, motion, sound
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.call import view
from peluang_site.tools.call.model import Calling, CallNext
from peluang_site.tools.call.update import PROGRAM
from peluang_site.views.posts import Post
from peluang_site.widgets.name_list import page as name_list
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.stage.show import POP_IN


class CallPage(ToolPage[Calling]):
    program = PROGRAM

    def open(self) -> None:
        self.sound = sound.attach(self)
        Projector(self, advance=lambda: self.press(CallNext()))
        self.on_space(lambda: self.press(CallNext()))
        name_list.attach(self)

    def post(self) -> Post | None:
        return view.post(self.loop.model.listing.names)

    def play(self, cue: object) -> None:
        self.sound.tone(880, 0.15)
        if not motion.is_reduced():
            motion.animate(dom.find("#stage-names"), POP_IN, 0.45)
