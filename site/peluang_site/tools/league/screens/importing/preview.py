"""Shows how a sheet was read, takes corrections, and only then changes the league."""

from peluang.league import editing
from peluang.league.sheets import grids, reading, table
from peluang.league.sheets.reading import Choices, Reading
from peluang_site.browser import dom, events, fields, files
from peluang_site.browser.page import Event
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.importing import view
from peluang_site.views.language import ngettext


class Preview(Screen):
    def listen(self) -> None:
        self.page.on("change", "[data-role]", self.reassign)
        self.page.on(
            "change",
            "[name=dates]",
            lambda event: self.choose(self.choices._replace(day_first=event.target.value == "day")),
        )
        self.page.on(
            "change",
            "[name=numbers]",
            lambda event: self.choose(self.choices._replace(points=event.target.value == "points")),
        )
        self.page.on("change", "[data-take]", self.take)
        self.page.on_click("#import", self.save)
        self.clear()

    def clear(self) -> None:
        self.grids: list[table.Grid] = []
        self.choices = Choices()
        self.sheet: Reading | None = None
        self.taken: list[bool] = []
        dom.show("#sheet", False)

    async def read(self, pasted: bool) -> None:
        self.clear()
        with fields.about("#cells"):
            if pasted:
                work = grids.from_text(fields.text("#cells"))
            else:
                work = grids.from_file((await files.picked("#sheet-file", table.MAX_FILE_BYTES))[1])
            self.grids = await self.page.busy(work)
        await self.interpret()
        dom.focus("#sheet h3")
        dom.reveal("#sheet")

    def reassign(self, event: Event) -> None:
        self.choose(
            self.choices._replace(
                roles={**self.choices.roles, int(event.target.dataset.role): event.target.value}
            )
        )

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        self.page.run("import", self.interpret())

    async def interpret(self) -> None:
        self.sheet = None
        dom.enable("#import", False)
        with fields.about("#cells"):
            sheet = await self.page.busy(reading.read(self.grids, self.choices))
        await events.breathe()
        repeated = editing.repeats(self.league.nights, sheet.nights)
        await events.breathe()
        shown = view.preview(sheet, repeated)
        await events.breathe()
        self.sheet, self.taken = sheet, [not again for again in repeated]
        dom.show("#sheet")
        dom.refill("#sheet-reading", shown)
        self.draw_button()

    def take(self, event: Event) -> None:
        self.taken[int(event.target.dataset.take)] = event.target.checked
        self.draw_button()

    def draw_button(self) -> None:
        dom.set_text("#import", ngettext("Import {count} night", "Import {count} nights", sum(self.taken)))
        dom.enable(
            "#import",
            bool(self.sheet and any(self.taken) and not self.sheet.problems and not self.sheet.unanswered),
        )

    def save(self) -> None:
        assert self.sheet
        nights = [night for night, taken in zip(self.sheet.nights, self.taken, strict=True) if taken]
        with fields.about("#import"):
            league = editing.add_nights(self.league, nights)
        fields.put("#cells", "")
        self.clear()
        self.commit(
            league, ngettext("{count} night imported.", "{count} nights imported.", len(nights)), "standings"
        )
        dom.show("#backup-offer")
