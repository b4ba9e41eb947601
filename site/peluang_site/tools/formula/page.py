"""The formula page's keys, and its Share button, which needs the page's address."""

from peluang_site.browser import clipboard, links
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.formula.model import FormulaTool
from peluang_site.tools.formula.update import PROGRAM
from peluang_site.widgets.workbench import keys


class FormulaPage(ToolPage[FormulaTool]):
    program = PROGRAM

    def open(self) -> None:
        keys.attach(self)
        self.on_click("#share-formula", self.share)

    def share(self) -> None:
        clipboard.share(links.address(formula=self.loop.model.workbench.text))
