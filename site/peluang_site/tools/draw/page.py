"""The sealed draw page. The fragment says whose step is shown."""

from peluang_site.browser import clipboard, dom, events, links
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps
from peluang_site.tools.draw.checker import Checker
from peluang_site.tools.draw.host import Host
from peluang_site.tools.draw.receipt import Receipt
from peluang_site.tools.draw.witness import Witness
from peluang_site.widgets import unmoved
from peluang_site.widgets.unmoved import ListsState


class DrawPage(Page):
    """Hands the page to the host, the witness or a checker."""

    def preparation(self) -> events.Job | None:
        return self.visit.one(ListsState).unfinished_loading()

    def open(self) -> None:
        self.receipt = Receipt(self)
        self.host = Host(self, self.receipt)
        self.witness = Witness(self)
        self.checker = Checker(self, self.receipt)
        self.on_click("#share-draw", self.share)
        self.on_click("#back-to-series", lambda: links.open_tool("prizes", series=links.read("series")))
        self.on_window("hashchange", self.follow_link)
        self.on_window("storage", lambda: steps.draw_saved(self))
        with events.reporting_errors():
            self.follow_link()
        self.host.form.open(unmoved.receive(self, "draw"))

    def follow_link(self) -> None:
        if links.read("witness"):
            self.witness.show(links.read("witness"))
        elif links.read("receipt"):
            self.checker.open_link(links.read("receipt"))
        elif own_draw := self.host.saved.load(links.read("draw")):
            self.host.show(own_draw)
        elif links.read("check"):
            steps.show(self, "check")
        else:
            steps.show(self, "compose")
            dom.show("#elsewhere", bool(links.read("draw")))

    def share(self) -> None:
        """Share the receipt if one is on show, or else the tool."""
        shows_a_receipt = dom.exists("[data-step-name=receipt]:not([hidden])")
        clipboard.share(self.receipt.short_link() if shows_a_receipt else links.address())
