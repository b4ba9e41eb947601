"""The animation of Random numbers."""

from peluang_site.browser import dom, motion
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.numbers import view
from peluang_site.tools.numbers.model import Numbers
from peluang_site.tools.numbers.update import PROGRAM
from peluang_site.views.posts import Post

MOST_POPPING = 20
POP_IN: list[dict[str, float]] = [{"scale": 0, "offset": 0}, {"scale": 1.12, "offset": 0.7}]


class NumbersPage(ToolPage[Numbers]):
    program = PROGRAM

    def post(self) -> Post | None:
        return view.post(self.loop.model)

    def play(self, cue: object) -> None:
        """Pop the first balls in, one after another."""
        for at, ball in enumerate(dom.find_all(f"#numbers span:nth-child(-n+{MOST_POPPING})")):
            motion.animate(ball, POP_IN, 0.3, delay=at * 0.03)
