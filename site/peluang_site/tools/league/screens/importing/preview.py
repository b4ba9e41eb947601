"""Shows how a sheet was read, takes corrections, and only then changes the league."""

from js import Element

from peluang import slices
from peluang.league import editing
from peluang.league.sheets import grids, reading, table
from peluang.league.sheets.reading import Choices, Reading
from peluang_site.browser import dom, fields, files
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.importing import view
from peluang_site.views.language import ngettext


class Preview(Screen):
    """The sheet as we read it, with the organiser's choices."""

    def listen(self) -> None:
        self.page.on("change", "[data-role]", self.choose_role)
        self.page.on("change", "[name=dates]", self.choose_dates)
        self.page.on("change", "[name=numbers]", self.choose_numbers)
        self.page.on("change", "[data-take]", self.take)
        self.page.on_click("#import", self.save)
        self.clear()

    def clear(self) -> None:
        """Forget the sheet."""
        self.grids: list[table.Grid] = []
        self.choices = Choices()
        self.sheet: Reading | None = None
        self.taken: list[bool] = []
        dom.hide("#sheet")

    async def read(self, pasted: bool) -> None:
        """Read the pasted cells or the picked file, and show the reading."""
        self.clear()
        with fields.about("#cells"):
            if pasted:
                work = grids.from_text(fields.text("#cells"))
            else:
                work = grids.from_file(await files.read_picked("#sheet-file", table.MAX_FILE_BYTES))
            self.grids = await self.workspace.with_progress(work)
        await self.interpret()
        dom.focus("#sheet h3")
        dom.reveal("#sheet")

    def choose_role(self, menu: Element) -> None:
        roles = {**self.choices.roles, int(dom.data(menu, "role")): menu.value}
        self.choose(self.choices._replace(roles=roles))

    def choose_dates(self, radio: Element) -> None:
        self.choose(self.choices._replace(day_first=radio.value == "day"))

    def choose_numbers(self, radio: Element) -> None:
        self.choose(self.choices._replace(points=radio.value == "points"))

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        self.page.run("import", self.interpret())

    async def interpret(self) -> None:
        self.sheet = None
        dom.enable("#import", False)
        with fields.about("#cells"):
            sheet = await self.workspace.with_progress(reading.read(self.grids, self.choices))
        await slices.pause()
        repeated = editing.repeats(self.league.nights, sheet.nights)
        await slices.pause()
        shown = view.preview(sheet, repeated)
        await slices.pause()
        self.sheet = sheet
        self.taken = [not is_repeat for is_repeat in repeated]
        dom.show("#sheet")
        dom.refill("#sheet-reading", shown)
        self.draw_button()

    def take(self, box: Element) -> None:
        self.taken[int(dom.data(box, "take"))] = box.checked
        self.draw_button()

    def can_import(self) -> bool:
        if not self.sheet or self.sheet.problems or self.sheet.unanswered:
            return False
        return any(self.taken)

    def draw_button(self) -> None:
        count = self.taken.count(True)
        dom.set_text("#import", ngettext("Import {count} night", "Import {count} nights", count))
        dom.enable("#import", self.can_import())

    def save(self) -> None:
        assert self.sheet
        nights = [night for night, taken in zip(self.sheet.nights, self.taken, strict=True) if taken]
        with fields.about("#import"):
            league = editing.add_nights(self.league, nights)
        fields.put("#cells", "")
        self.clear()
        message = ngettext("{count} night imported.", "{count} nights imported.", len(nights))
        self.commit(league, message, then="standings")
        dom.show("#backup-offer")
