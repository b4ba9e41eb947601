"""Joins the list box, which works its own elements, to a tool's page."""

from collections.abc import Callable
from typing import Any

from peluang_site.browser.tool_page import ToolPage
from peluang_site.widgets.handover.parcels import Parcel
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.name_list.view import Options


def attach(page: ToolPage[Any], options: Options, needs_list: Callable[[object], bool]) -> NameListPanel:
    """Open the box. A message that `needs_list` goes on to the loop once all typing has been read."""
    panel = NameListPanel(page, options)

    def press_with_list(message: object) -> None:
        panel.require(1)
        page.loop.press(message)

    async def press_once_read(message: object) -> None:
        await panel.wait_until_read()
        press_with_list(message)

    def press(message: object) -> None:
        if not needs_list(message):
            page.loop.press(message)
        elif panel.start_reading():
            page.run("press", press_once_read(message))
        else:
            press_with_list(message)

    page.press = press
    panel.open(page.parcel.names if isinstance(page.parcel, Parcel) else None)
    return panel
