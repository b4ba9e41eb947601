"""The standings with their exports, and the list of nights."""

import re

from pyscript import window

from peluang.league import editing, entry, exports, formats
from peluang.league.model import Draft
from peluang.league.standings import Row
from peluang_site.browser import clock, dom, links, sharing
from peluang_site.browser.page import Event
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _

FIRST_ROWS = 100
UTF8_MARK = "\ufeff"  # Without it, Excel misreads names with accents.


class Standings(Screen):
    def listen(self) -> None:
        self.rows: list[Row] = []
        page = self.page
        page.on_click("#all-rows", lambda: self.draw_table(len(self.rows)))
        page.on_click("#copy-standings", lambda: sharing.copy(view.as_text(self.posted())))
        page.on_click(
            "#copy-standings-link", lambda: sharing.copy(links.address(standings=formats.pack(self.posted())))
        )
        page.on_click(
            "#standings-csv", lambda: self.download(_("Standings"), exports.standings_csv(self.rows))
        )
        page.on_click("#results-csv", lambda: self.download(_("Results"), exports.results_csv(self.league)))
        page.on_click("#print", lambda: window.print())
        page.on("beforeprint", "", lambda _event: self.draw_table(len(self.rows)))

    def posted(self) -> formats.Posted:
        return formats.Posted(self.league.name, len(self.league.nights), self.rows)

    def show(self) -> None:
        dom.set_text("#enter", _("Continue the night") if self.league.draft else _("Enter a night"))
        self.page.run("screen", self.draw())

    async def draw(self) -> None:
        season = await self.page.season()
        self.rows = season.rows
        dom.show("#no-standings", not self.rows)
        dom.show(".with-standings", bool(self.rows))
        dom.set_text("#standings-basis", view.basis(self.league))
        self.draw_table(FIRST_ROWS)
        dom.fill("#failures", view.failures(self.league, season))
        dom.refill("#race", view.race(self.league, season))

    def draw_table(self, most: int) -> None:
        dom.fill("#standings", view.standings(self.rows[:most], linked=True))
        dom.show("#all-rows", len(self.rows) > most)

    def download(self, what: str, csv: str) -> None:
        name = "-".join(re.findall(r"\w+", f"{self.league.name[:60]} {what}"))
        sharing.download(f"{name}.csv", UTF8_MARK + csv, "text/csv")


class Nights(Screen):
    def listen(self) -> None:
        self.page.on_click("#enter", self.enter)
        self.page.on("click", "[data-edit-night]", self.edit)
        self.page.on("click", "[data-delete-night]", self.delete)
        self.page.on_click("#all-nights", lambda: self.draw(len(self.league.nights)))

    def show(self) -> None:
        dom.set_text("#enter", _("Continue the night") if self.league.draft else _("Enter a night"))
        self.draw(FIRST_ROWS)

    def draw(self, most: int) -> None:
        latest = list(enumerate(self.league.nights))[::-1][:most]
        dom.fill("#nights", (view.night_row(at, night) for at, night in latest))
        dom.show("#all-nights", len(self.league.nights) > most)
        dom.show("#no-nights", not latest)

    def enter(self) -> None:
        if not self.league.draft:
            self.keep(self.league._replace(draft=Draft(entry.start(self.league, clock.today()))))
        dom.show("#backup-offer", False)
        self.page.go("entry")

    def edit(self, event: Event) -> None:
        night, draft = self.league.nights[int(event.target.dataset.editNight)], self.league.draft
        if draft and draft.night.results and draft.night != draft.replaces:
            dom.toast(_("Another night is half entered. Save or discard it first."))
            dom.focus("#enter")
        else:
            self.keep(self.league._replace(draft=Draft(night, night)))
            self.page.go("entry")

    def delete(self, event: Event) -> None:
        self.commit(
            editing.delete_night(self.league, int(event.target.dataset.deleteNight)),
            _("The night is deleted. Undo brings it back."),
        )
        dom.focus("#undo")
