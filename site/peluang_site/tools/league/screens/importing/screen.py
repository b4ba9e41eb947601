"""The way in for a club's sheet. Its readers are in the extra pack, fetched when this screen opens.

It sets the elements of `screen.html` itself, and tells the model only what was pasted and what to import.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from peluang_site.browser import fields, packs
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.league.model import Go, Leagues, Route
from peluang_site.tools.league.screens.importing.model import Importing
from peluang_site.views.fields import Typed

if TYPE_CHECKING:
    from peluang_site.tools.league.screens.importing.preview import Preview


class ImportScreen:
    """Takes a file or pasted cells, and hands them to the preview."""

    def __init__(self, page: ToolPage[Leagues]) -> None:
        self.page = page
        self.route = Route()
        self.preview: Preview | None = None
        page.on("change", "#sheet-file", lambda _field: page.run("import", self.read(pasted=False)))
        page.on("input", "#cells", lambda cells: page.press(Typed("cells", cells.value)))
        page.on_click("#read-cells", lambda: page.run("import", self.read(pasted=True)))
        page.on_click("#stop", lambda: page.stop("import"))
        page.on_click("#cancel-import", lambda: page.press(Go("standings")))

    def follow_route(self) -> None:
        """A sheet ends with the route that it was read on."""
        model = self.page.loop.model
        if model.route == self.route:
            return
        self.route = model.route
        self.page.stop("import")
        if self.preview:
            self.preview.clear()
        if isinstance(model.screen, Importing):
            fields.put("#cells", model.screen.cells)
            self.page.run("readers", self.load_preview())

    async def load_preview(self) -> None:
        with fields.about("#cells"):
            await packs.load_extra()
        if not self.preview:
            module = import_module("peluang_site.tools.league.screens.importing.preview")
            self.preview = module.Preview(self.page)

    async def read(self, pasted: bool) -> None:
        await self.load_preview()
        assert self.preview
        await self.preview.read(pasted)
