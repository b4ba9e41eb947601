"""Keeps `<dialog id="dialog">` open for as long as the part inside it has content."""

from typing import Any

from peluang_site.browser import dom
from peluang_site.browser.tool_page import ToolPage


def attach(page: ToolPage[Any], closing: object) -> None:
    """Escape sends the message `closing`."""

    def follow_view() -> None:
        dialog = dom.find("#dialog")
        is_wanted = dom.exists("#dialog > * > *")
        if is_wanted and not dialog.open:
            dialog.showModal()
        elif dialog.open and not is_wanted:
            dialog.close()

    page.rendered.add_listener(follow_view)
    page.on("cancel", "#dialog", lambda _dialog: page.press(closing))
