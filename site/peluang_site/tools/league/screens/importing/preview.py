"""Shows how a sheet was read, takes corrections, and only then changes the league."""

from js import Element

from peluang.league import editing, repeats, standings
from peluang.league.model import League, Night
from peluang.league.repeats import Repeat
from peluang.league.sheets import reading
from peluang.league.sheets.planning import TabChoices
from peluang.league.sheets.reading import Choices, Reading
from peluang.slicing import slices
from peluang.slicing.work import Outcome, Work
from peluang.tables import delimited
from peluang.tables import files as sheet_files
from peluang.tables.grid import MAX_FILE_BYTES, Grid
from peluang_site.browser import dom, fields, files
from peluang_site.browser.tool_page import ToolPage
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.importing import tabs_view, view
from peluang_site.tools.league.screens.importing.model import ImportNights
from peluang_site.views.language import _, ngettext


class Preview:
    """The sheet as we read it, with the organiser's choices."""

    def __init__(self, page: ToolPage[Leagues]) -> None:
        self.page = page
        page.on("change", "[data-role]", self.choose_role)
        page.on("change", "[data-tab-choice]", self.choose_for_tab)
        page.on("change", "#shown-tab", self.show_tab)
        page.on("change", "[name=dates]", self.choose_dates)
        page.on("change", "[name=numbers]", self.choose_numbers)
        page.on("change", "[data-take]", self.take)
        page.on_click("#replace-all", self.replace_all)
        page.on_edit("#accept-doubts", self.render_button)
        page.on_edit("#cells", self.clear)
        page.on_click("#import", self.save)
        self.clear()

    @property
    def league(self) -> League:
        return self.page.loop.model.league

    async def with_progress(self, work: Work[Outcome]) -> Outcome:
        """Do long work in slices, under a progress bar if it lasts."""
        dom.show("#busy")
        try:
            return await slices.finish(work)
        finally:
            dom.hide("#busy")

    def clear(self) -> None:
        """Forget the sheet."""
        self.page.stop("outcome")
        self.grids: list[Grid] = []
        self.choices = Choices()
        self.sheet: Reading | None = None
        self.shown_tab: str | None = None
        self.repeats: list[Repeat | None] = []
        # For each night: "add", "replace" or "skip".
        self.actions: list[str] = []
        dom.hide("#sheet")

    async def read(self, pasted: bool) -> None:
        """Read the pasted cells or the picked file, and show the reading."""
        self.clear()
        with fields.about("#cells"):
            if pasted:
                work = delimited.from_text(fields.text("#cells"))
            else:
                work = sheet_files.from_file(await files.read_picked("#sheet-file", MAX_FILE_BYTES))
            self.grids = await self.with_progress(work)
        await self.interpret()
        dom.focus("#sheet h3")
        dom.reveal("#sheet")

    def choose_role(self, menu: Element) -> None:
        """Give a column its role, in this tab and in every other that has the same headings."""
        assert self.sheet
        shown = tabs_view.shown_tab(self.sheet, self.shown_tab)
        tabs = dict(self.choices.tabs)
        for tab in self.sheet.tabs:
            if tab.plan.table.headings.cells == shown.plan.table.headings.cells:
                own = tabs.get(tab.name, TabChoices())
                tabs[tab.name] = own._replace(roles={**own.roles, int(dom.data(menu, "role")): menu.value})
        self.choose(self.choices._replace(tabs=tabs))

    def choose_for_tab(self, control: Element) -> None:
        """Set whether the tab is read, its heading row or its shape.

        Roles belong to those, and start again.
        """
        assert self.sheet
        self.shown_tab = tabs_view.shown_tab(self.sheet, self.shown_tab).name
        own = self.choices.tabs.get(self.shown_tab, TabChoices())
        if control.id == "tab-included":
            own = own._replace(included=control.checked)
        elif control.id == "heading-row":
            own = own._replace(heading_row=int(control.value), roles={})
        else:
            own = own._replace(shape=control.value, roles={})
        self.choose(self.choices._replace(tabs={**self.choices.tabs, self.shown_tab: own}))

    def show_tab(self, menu: Element) -> None:
        assert self.sheet
        self.shown_tab = menu.value
        dom.refill("#sheet-tabs", tabs_view.controls(self.sheet, self.shown_tab))

    def choose_dates(self, radio: Element) -> None:
        self.choose(self.choices._replace(day_first=radio.value == "day"))

    def choose_numbers(self, radio: Element) -> None:
        assert self.sheet
        all_labelled = not self.sheet.has_unlabelled_numbers
        self.choose(self.choices._replace(points=radio.value == "points", overrule_headings=all_labelled))

    def choose(self, choices: Choices) -> None:
        self.choices = choices
        self.page.run("import", self.interpret())

    async def interpret(self) -> None:
        self.page.stop("outcome")
        dom.enable("#import", False)
        with fields.about("#cells"):
            sheet = await self.with_progress(reading.read(self.grids, self.choices))
        self.repeats = await slices.finish(repeats.find(self.league, sheet.nights))
        self.sheet = sheet
        self.actions = ["skip" if repeat else "add" for repeat in self.repeats]
        dom.show("#sheet")
        dom.refill("#sheet-questions", view.questions(sheet))
        dom.fill("#sheet-left-out", view.left_out(sheet))
        await slices.pause()
        dom.refill("#sheet-tabs", tabs_view.controls(sheet, self.shown_tab))
        await slices.pause()
        self.render_nights()

    def render_nights(self) -> None:
        assert self.sheet
        dom.refill("#sheet-nights", view.nights(self.sheet, self.repeats, self.actions))
        self.render_outcome()

    def take(self, control: Element) -> None:
        at = int(dom.data(control, "take"))
        if self.repeats[at]:
            self.actions[at] = control.value
        else:
            self.actions[at] = "add" if control.checked else "skip"
        self.render_outcome()

    def replace_all(self) -> None:
        for at, repeat in enumerate(self.repeats):
            if view.can_replace(repeat):
                self.actions[at] = "replace"
        self.render_nights()

    def chosen_nights(self) -> list[Night]:
        """The nights to import. One that replaces another has that one's id."""
        assert self.sheet
        nights = []
        for night, repeat, action in zip(self.sheet.nights, self.repeats, self.actions, strict=True):
            if action == "replace" and repeat:
                nights.append(night._replace(id=repeat.of.id))
            elif action == "add":
                nights.append(night)
        return nights

    def render_outcome(self) -> None:
        dom.fill("#sheet-standings")
        self.render_button()
        if self.sheet and not self.sheet.problems and not self.sheet.unanswered:
            dom.enable("#import", False)  # The standings will push the button down, from under a finger.
            self.page.run("outcome", self.render_standings())

    async def render_standings(self) -> None:
        await slices.pause()
        with fields.about("#import"):
            league = editing.add_nights(self.league, self.chosen_nights())
        season = await slices.finish(standings.season(league))
        has_points = bool(self.sheet and self.sheet.highest_wins)
        dom.fill("#sheet-standings", view.outcome(self.league, league, season.rows, has_points))
        self.render_button()

    def can_import(self) -> bool:
        if not self.sheet or self.sheet.problems or self.sheet.unanswered:
            return False
        if self.sheet.doubts and not fields.ticked("#accept-doubts"):
            return False
        return bool(self.chosen_nights())

    def render_button(self) -> None:
        count = len(self.chosen_nights())
        label = (
            ngettext("Import {count} night", "Import {count} nights", count)
            if count
            else _("Nothing to import")
        )
        dom.set_text("#import", label)
        dom.enable("#import", self.can_import())

    def save(self) -> None:
        self.page.press(ImportNights(editing.with_ids(self.chosen_nights())))
