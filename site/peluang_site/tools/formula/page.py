"""The formula page: the workbench, with its formula kept in the link."""

from peluang.formula import systems
from peluang.formula.tokens import MAX_LENGTH
from peluang_site.browser import clipboard, links
from peluang_site.browser.page import Page
from peluang_site.widgets.workbench.panel import Workbench

LINK_DELAY_SECONDS = 0.3


class FormulaPage(Page):
    """It needs no state of its own: the fields and the link hold it all."""

    def open(self) -> None:
        self.workbench = Workbench(self)
        self.workbench.changed.add_listener(lambda: self.later("link", LINK_DELAY_SECONDS, self.write_link))
        self.on_click("#share-formula", lambda: clipboard.share(links.address(formula=self.workbench.text)))
        self.on_window("hashchange", self.follow_link)
        self.follow_link()

    def follow_link(self) -> None:
        linked = links.read("formula")
        if linked:
            self.workbench.load(linked)
        else:
            self.workbench.resume()

    def write_link(self) -> None:
        text = self.workbench.text
        if text == systems.DEFAULT or len(text) > MAX_LENGTH:
            links.write()
        else:
            links.write(formula=text)
