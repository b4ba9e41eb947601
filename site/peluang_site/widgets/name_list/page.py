"""What the list box needs a browser for: picked files, Enter in its fields, and selecting the example."""

from __future__ import annotations

from typing import Any

import js
from js import Element

from peluang import InputError
from peluang.slicing import slices
from peluang.tables.grid import MAX_FILE_BYTES
from peluang_site.browser import files, packs
from peluang_site.browser.tool_page import ToolPage
from peluang_site.widgets.name_list.model import FileRead, FileRefused, Save, SavePerson


def attach(page: ToolPage[Any]) -> None:
    """Make the box work on this page."""

    async def read_file() -> None:
        try:
            content = await files.read_picked("#names-file", MAX_FILE_BYTES)
            await packs.load_extra()
            from peluang.tables.files import from_file

            page.press(FileRead(await slices.finish(from_file(content))))
        except InputError as error:
            page.press(FileRefused(error))

    def select_example(field: Element) -> None:
        """So that a paste takes the example's place."""
        if page.loop.model.listing.is_example and not page.loop.model.box.draft:
            field.select()

    def enter(key: js.KeyboardEvent) -> None:
        if key.target.closest("#list-name"):
            page.press(Save())
        elif key.target.closest("#person-form input"):
            key.preventDefault()  # Or it would also press the button that takes the focus.
            page.press(SavePerson())

    page.on("change", "#names-file", lambda _field: page.loop.start(read_file(), "names file"))
    # A moment later, since the tap that gave the focus goes on to place the cursor.
    page.on("focus", "#names", lambda field: page.later("select", 0, lambda: select_example(field)))
    page.on_key("Enter", enter)
