"""The formula page: the workbench, with its formula kept in the link."""

from peluang.formula import systems
from peluang.formula.tokens import MAX_LENGTH
from peluang_site.browser import links, sharing
from peluang_site.browser.page import Page
from peluang_site.widgets.workbench.panel import Workbench


class View(Page):
    def open(self) -> None:
        self.bench = Workbench(self, lambda: self.later("link", 0.3, self.write_link))
        self.on_click("#share-formula", lambda: sharing.share(links.address(formula=self.bench.text)))
        self.on("hashchange", "", lambda _event: self.follow_link())
        self.follow_link()

    def follow_link(self) -> None:
        if linked := links.read("formula"):
            self.bench.load(linked)
        else:
            self.bench.resume()

    def write_link(self) -> None:
        worth_keeping = self.bench.text != systems.DEFAULT and len(self.bench.text) <= MAX_LENGTH
        links.write(formula=self.bench.text * worth_keeping)
