"""Taking the names from a CSV or xlsx file, through the league's reader in the extra pack."""

from collections.abc import Callable

from js import Element

from peluang import InputError
from peluang.slicing import slices
from peluang_site.browser import dom, fields, files, packs
from peluang_site.browser.page import Page
from peluang_site.views import controls


class FilePicker:
    """The file button, and the menu of a workbook's tabs, which often hold a class each."""

    def __init__(self, page: Page, use_text: Callable[[str], None]) -> None:
        self.use_text = use_text
        self.tabs: dict[str, str] = {}
        page.on("change", "#names-file", lambda _field: page.run("names file", self.read()))
        page.on("change", "#file-tab", self.choose_tab)
        page.on("input", "#names, #saved-lists", lambda _field: dom.hide("#file-tabs"))

    async def read(self) -> None:
        with fields.about("#names-file"):
            await packs.load_extra()
            from peluang.league.sheets import files as sheet_files
            from peluang.league.sheets.grid import MAX_FILE_BYTES

            content = await files.read_picked("#names-file", MAX_FILE_BYTES)
            found = await slices.finish(sheet_files.from_file(content))
            self.tabs = {grid.name: grid.as_text() for grid in found if grid.lines and not grid.hidden}
            if not self.tabs:
                raise InputError("This file has no names in it.")
        first = next(iter(self.tabs))
        dom.show("#file-tabs", len(self.tabs) > 1)
        dom.fill("#file-tab", controls.options({name: name for name in self.tabs}, first))
        self.use_text(self.tabs[first])

    def choose_tab(self, menu: Element) -> None:
        self.use_text(self.tabs[menu.value])
