"""The buttons of `buttons.html`."""

from typing import Any

from peluang_site.browser import dom
from peluang_site.browser.tool_page import ToolPage
from peluang_site.widgets.handover.parcels import Carry


def attach(page: ToolPage[Any]) -> None:
    """Have each send `Carry`."""
    page.on("click", "#carry button", lambda button: page.press(Carry(dom.data(button, "tool"))))
