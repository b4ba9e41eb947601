"""Which step of the draw page is shown, with the host's draws listed beside it."""

from peluang_site.browser import dom, links
from peluang_site.browser.page import Page
from peluang_site.tools.draw import view
from peluang_site.widgets.unmoved import DrawsState


def show(page: Page, step: str) -> None:
    """Show one of "compose", "pending", "witness", "check" and "receipt"."""
    page.stop("reveal")
    dom.hide("#elsewhere")
    dom.show("#to-series", bool(links.read("series")))
    dom.hide("[data-step-name]")
    dom.show(f"[data-step-name={step}]")
    is_anothers_receipt = step == "receipt" and not links.read("draw")
    checking = step == "check" or is_anothers_receipt
    dom.set_aria(dom.find("#check-tab"), "current", checking)
    dom.set_aria(dom.find("#host-tab"), "current", not checking and step != "witness")
    draw_saved(page)


def draw_saved(page: Page) -> None:
    """List the draws on this device."""
    draws, unread = page.visit.one(DrawsState).saved.listing()
    is_revealing = dom.exists("[data-step-name=receipt]:not([hidden]) #outcome[hidden]")
    dom.show("#saved", bool(draws or unread) and not is_revealing)
    dom.show("#unread", bool(unread))
    dom.fill("#saved ul", view.saved(draws))
