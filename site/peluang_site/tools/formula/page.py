"""The formula page's keys, and what Share sends."""

from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.formula.model import FormulaTool
from peluang_site.tools.formula.update import PROGRAM
from peluang_site.views.posts import Post
from peluang_site.widgets.workbench import keys


class FormulaPage(ToolPage[FormulaTool]):
    program = PROGRAM

    def open(self) -> None:
        keys.attach(self)

    def post(self) -> Post | None:
        return Post(link={"formula": self.loop.model.workbench.text})
