"""The way in for a club's sheet. Its readers are in the second bundle, fetched when this screen opens."""

from importlib import import_module
from typing import TYPE_CHECKING

from peluang_site.browser import extra_bundle, fields
from peluang_site.tools.league.screens.base import Screen

if TYPE_CHECKING:
    from peluang_site.tools.league.screens.importing.preview import Preview


class Import(Screen):
    def listen(self) -> None:
        self.preview: Preview | None = None
        self.page.on("change", "#sheet-file", lambda _event: self.page.run("import", self.read(pasted=False)))
        self.page.on_click("#read-cells", lambda: self.page.run("import", self.read(pasted=True)))
        self.page.on_click("#stop", lambda: self.page.stop("import"))

    def show(self) -> None:
        if self.preview:
            self.preview.clear()
        self.page.run("screen", self.prepare())

    async def prepare(self) -> None:
        await self.loaded()

    async def loaded(self) -> "Preview":
        with fields.about("#cells"):
            await extra_bundle.load()
        self.preview = self.preview or import_module(
            "peluang_site.tools.league.screens.importing.preview"
        ).Preview(self.page)
        assert self.preview
        return self.preview

    async def read(self, pasted: bool) -> None:
        await (await self.loaded()).read(pasted)
