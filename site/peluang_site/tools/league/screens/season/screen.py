"""The standings with their exports, and the list of nights."""

from js import Element
from pyscript import window

from peluang.league import editing, entry, exports, formats
from peluang.league.model import Draft, League
from peluang.league.standings import Row
from peluang_site.browser import clipboard, clock, dom, files, links
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _

FIRST_ROWS = 100


def _label_enter_button(league: League) -> None:
    dom.set_text("#enter", _("Continue the night") if league.draft else _("Enter a night"))


class StandingsScreen(Screen):
    """The table, the race, and the ways to post them."""

    def listen(self) -> None:
        self.rows: list[Row] = []
        page = self.page
        page.on_click("#all-rows", self.draw_whole_table)
        page.on_click("#copy-standings", lambda: clipboard.copy(view.as_text(self.posted())))
        page.on_click("#copy-standings-link", self.copy_link)
        page.on_click("#standings-csv", self.download_standings)
        page.on_click("#results-csv", self.download_results)
        page.on_click("#print", lambda: window.print())
        page.on_window("beforeprint", self.draw_whole_table)

    def posted(self) -> formats.Posted:
        return formats.Posted(self.league.name, len(self.league.nights), self.rows)

    def copy_link(self) -> None:
        clipboard.copy(links.address(standings=formats.pack(self.posted())))

    def show(self) -> None:
        _label_enter_button(self.league)
        self.page.run("screen", self.draw())

    async def draw(self) -> None:
        season = await self.workspace.season()
        self.rows = season.rows
        dom.show("#no-standings", not self.rows)
        dom.show(".with-standings", bool(self.rows))
        dom.set_text("#standings-basis", view.counting_rules(self.league))
        self.draw_table(FIRST_ROWS)
        dom.fill("#failures", view.failures(self.league, season))
        dom.refill("#race", view.race(self.league, season))

    def draw_table(self, most: int) -> None:
        dom.fill("#standings", view.standings(self.rows[:most], linked=True))
        dom.show("#all-rows", len(self.rows) > most)

    def draw_whole_table(self) -> None:
        self.draw_table(len(self.rows))

    def download_standings(self) -> None:
        self.download(_("Standings"), exports.standings_csv(self.rows))

    def download_results(self) -> None:
        self.download(_("Results"), exports.results_csv(self.league))

    def download(self, what: str, csv: str) -> None:
        files.download_csv(f"{self.league.name[:60]} {what}", csv)


class NightsScreen(Screen):
    """The nights, newest first, each with Edit and Delete."""

    def listen(self) -> None:
        self.page.on_click("#enter", self.enter)
        self.page.on("click", "[data-edit-night]", self.edit)
        self.page.on("click", "[data-delete-night]", self.delete)
        self.page.on_click("#all-nights", lambda: self.draw(len(self.league.nights)))

    def show(self) -> None:
        _label_enter_button(self.league)
        self.draw(FIRST_ROWS)

    def draw(self, most: int) -> None:
        nights = self.league.nights
        newest_first = range(len(nights) - 1, -1, -1)
        dom.fill("#nights", [view.night_row(at, nights[at]) for at in newest_first[:most]])
        dom.show("#all-nights", len(nights) > most)
        dom.show("#no-nights", not nights)

    def enter(self) -> None:
        if not self.league.draft:
            draft = Draft(entry.start(self.league, clock.today()))
            self.workspace.keep(self.league._replace(draft=draft))
        dom.hide("#backup-offer")
        self.workspace.go("entry")

    def edit(self, button: Element) -> None:
        night = self.league.nights[int(dom.data(button, "edit-night"))]
        draft = self.league.draft
        if draft and draft.night.results and draft.night != draft.replaces:
            dom.toast(_("Another night is half entered. Save or discard it first."))
            dom.focus("#enter")
            return
        self.workspace.keep(self.league._replace(draft=Draft(night, replaces=night)))
        self.workspace.go("entry")

    def delete(self, button: Element) -> None:
        league = editing.delete_night(self.league, int(dom.data(button, "delete-night")))
        self.commit(league, _("The night is deleted. Undo brings it back."))
        dom.focus("#undo")
