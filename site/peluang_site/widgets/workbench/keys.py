"""The keys under the formula. They write at the caret, which only the browser knows."""

from __future__ import annotations

from typing import Any

import js
from js import Element

from peluang.formula.tree import VARIABLES
from peluang_site.browser import dom
from peluang_site.browser.tool_page import ToolPage
from peluang_site.widgets.workbench.model import Edited


def attach(page: ToolPage[Any]) -> None:
    """Make them work on this page."""

    def insert(key: Element, click: js.MouseEvent) -> None:
        piece = dom.data(key, "insert")
        if piece[-1] not in "()[]^" and piece not in VARIABLES:
            piece = f" {piece} "
        field = dom.find("#formula")
        if field.selectionEnd == 0 and not dom.exists("#formula:focus"):  # There is no caret yet.
            field.selectionStart = field.selectionEnd = len(field.value)
        field.setRangeText(piece, field.selectionStart, field.selectionEnd, "end")
        by_keyboard = click.detail == 0
        if not by_keyboard:  # A keyboard's user may want another key, and stays among them.
            field.focus()
        page.press(Edited("formula", field.value))

    page.on_mouse("click", "[data-insert]", insert)
    # The field keeps the focus, so that a phone's keyboard stays up.
    page.on_mouse("mousedown", "[data-insert]", lambda _key, press: press.preventDefault())
