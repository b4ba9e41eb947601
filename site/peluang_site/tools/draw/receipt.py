"""A finished draw: its result, and the ways to pass it on."""

from peluang import InputError
from peluang.draw import receipts
from peluang.draw.sealing import Draw
from peluang.storage import packing
from peluang.storage.signals import Signal
from peluang_site.browser import clipboard, dom, files, links
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps, view
from peluang_site.tools.draw.reveal import Reveal
from peluang_site.tools.draw.state import DrawState


def packed(draw: Draw) -> str:
    """The receipt as it goes in a link."""
    return packing.pack(receipts.to_json(draw))


class Receipt:
    """The receipt step, which the host and a checker both reach. `draw` is set once it is shown."""

    draw: Draw

    def __init__(self, page: Page) -> None:
        self.page = page
        self.state = page.visit.state(DrawState)
        self.shown = Signal()
        self.reveal = Reveal(page)
        page.on_click("#copy-receipt", self.copy_as_text)
        page.on_click("#copy-link", lambda: clipboard.copy(self.link()))
        page.on_click("#download", self.download)

    def show(self, draw: Draw) -> None:
        """Show this draw's result."""
        self.draw = draw
        steps.show(self.page, "receipt")
        dom.hide("[data-unsaved]")
        self.reveal.show(draw, self.state.outcome_of(draw))
        dom.set_text("#receipt-title", view.title(draw.terms))
        dom.set_text("#receipt-summary", view.summary(draw.terms))
        dom.fill(
            "#result",
            view.result(draw.terms, self.state.outcome_of(draw), dom.exists("#revealing:not([hidden])")),
        )
        dom.fill("#particulars", view.particulars(draw))
        link_is_long = len(self.link()) > view.LONGEST_LINK
        dom.show("#long-link", link_is_long)
        if link_is_long:
            dom.find("#offers").prepend(dom.find("#download"), dom.find("#copy-link"))
        else:
            dom.find("#offers").prepend(dom.find("#copy-link"), dom.find("#download"))
        dom.find("#checking").open = not links.read("draw")
        self.shown.send()

    def link(self) -> str:
        return links.address(receipt=packed(self.draw))

    def short_link(self) -> str:
        """The link, which must be one that a chat will leave whole."""
        if len(self.link()) > view.LONGEST_LINK:
            raise InputError("This link is long, and a chat may cut it off. Send the file.")
        return self.link()

    def copy_as_text(self) -> None:
        link = self.link() if len(self.link()) <= view.LONGEST_LINK else ""
        outcome = self.state.outcome_of(self.draw)
        clipboard.copy(view.receipt(self.draw, outcome, link, links.address(check="1")))

    def download(self) -> None:
        name = f"peluang-draw-{self.draw.seal[:8]}.json"
        files.download(name, receipts.to_json(self.draw), "application/json")
