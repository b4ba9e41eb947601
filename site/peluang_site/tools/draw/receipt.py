"""A finished draw: its result, and the ways to pass it on."""

from peluang import packing
from peluang.draw import receipts
from peluang.draw.sealing import Draw
from peluang.signals import Signal
from peluang_site.browser import clipboard, dom, files, links, motion
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps, view
from peluang_site.tools.draw.state import DrawState
from peluang_site.views.language import first_few

REVEAL_SECONDS = 2
SEAL_TILTS = (0, -4, 4, -6, 6, -9, 9, -12, 12, 0)
POP_IN = [{"scale": 0.6, "opacity": 0, "offset": 0}, {"scale": 1.04, "offset": 0.7}]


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
        page.on_click("#copy-receipt", self.copy_as_text)
        page.on_click("#copy-link", lambda: clipboard.copy(self.link()))
        page.on_click("#download", self.download)

    def show(self, draw: Draw) -> None:
        """Show this draw's result."""
        self.draw = draw
        steps.show(self.page, "receipt")
        dom.hide("#ceremony, [data-unsaved]")
        dom.show("#outcome")
        dom.set_text("#receipt-title", view.title(draw.terms))
        dom.set_text("#receipt-summary", view.summary(draw.terms))
        dom.fill("#result", view.result(draw.terms, self.state.outcome_of(draw)))
        dom.fill("#particulars", view.particulars(draw))
        link_is_long = len(self.link()) > view.LONGEST_LINK
        dom.show("#long-link", link_is_long)
        if link_is_long:
            dom.find("#offers").prepend(dom.find("#download"), dom.find("#copy-link"))
        else:
            dom.find("#offers").prepend(dom.find("#copy-link"), dom.find("#download"))
        dom.find("#checking").open = not links.read("draw")
        self.shown.send()

    def break_the_seal(self) -> None:
        """Hide the result for a moment, behind a seal that shakes."""
        dom.focus("#receipt-title")
        dom.show("#ceremony")
        dom.hide("#outcome")
        frames = [{"rotate": f"{tilt}deg", "scale": 1 + at / 30} for at, tilt in enumerate(SEAL_TILTS)]
        motion.animate(dom.find("#ceremony svg"), frames, REVEAL_SECONDS)
        self.page.later("reveal", motion.duration(REVEAL_SECONDS), self.end_ceremony)

    def end_ceremony(self) -> None:
        dom.hide("#ceremony")
        dom.show("#outcome")
        motion.animate(dom.find("#result"), POP_IN, 0.5)
        outcome = self.state.outcome_of(self.draw)
        first_drawn = outcome.chosen or [team[0] for team in outcome.teams]
        dom.announce(first_few(first_drawn, 20))

    def link(self) -> str:
        return links.address(receipt=packed(self.draw))

    def copy_as_text(self) -> None:
        link = self.link()
        if len(link) > view.LONGEST_LINK:
            link = links.address(check="1")
        clipboard.copy(view.receipt(self.draw, self.state.outcome_of(self.draw), link))

    def download(self) -> None:
        name = f"peluang-draw-{self.draw.seal[:8]}.json"
        files.download(name, receipts.to_json(self.draw), "application/json")
