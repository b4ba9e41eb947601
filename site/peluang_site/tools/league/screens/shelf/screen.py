"""The list of leagues, and standings opened from a read-only link."""

from js import Element

from peluang import InputError
from peluang.league import model, posting, sample
from peluang.league.model import League
from peluang.storage.stores import UnavailableError
from peluang_site.browser import dom, fields, links
from peluang_site.tools.league import view
from peluang_site.tools.league.screens.base import Screen
from peluang_site.tools.league.screens.shelf import view as posted_view
from peluang_site.tools.league.table import StandingsTable
from peluang_site.views.language import _
from peluang_site.views.markup import h
from peluang_site.widgets.confirm.dialog import Confirmation


class ShelfScreen(Screen):
    """Every league on this device, and a form for a new one."""

    def listen(self) -> None:
        self.confirmation = Confirmation(self.page)
        self.page.on_click("#create", self.create)
        self.page.on_click("#sample", lambda: self.workspace.open_new(sample.sample(_("Sample league"))))
        self.page.on("click", "[data-delete-league]", self.ask_to_delete)

    def show(self) -> None:
        leagues = self.workspace.leagues.all()
        newest_first = sorted(leagues, reverse=True)
        dom.show("#leagues", bool(leagues))
        dom.fill("#leagues ul", [view.league_line(key, leagues[key]) for key in newest_first])

    def create(self) -> None:
        with fields.about("#new-name"):
            name = model.read_name(fields.text("#new-name").strip() or _("Our league"))
        fields.put("#new-name", "")
        self.workspace.open_new(League(name))

    def ask_to_delete(self, button: Element) -> None:
        key = dom.data(button, "delete-league")
        name = self.workspace.leagues.all()[key].name
        question = _("Delete “{name}” from this device? This cannot be undone.", name=name)
        self.confirmation.ask(question, lambda: self.page.run("delete", self.delete(key)))

    async def delete(self, key: str) -> None:
        try:
            await self.workspace.leagues.delete(key)
        except UnavailableError:
            raise InputError("This browser’s storage is blocked, so the league was not deleted.") from None
        self.workspace.moved.send()


class PostedScreen(Screen):
    """The standings that a link holds."""

    def listen(self) -> None:
        self.table = StandingsTable(self.page, "#posted-table", "#more-posted", link="")
        self.posted: posting.Posted | None = None
        self.page.on("click", "[data-posted-player]", self.show_player)

    def show(self) -> None:
        dom.fill("#posted-heading")
        dom.fill("#posted-player")
        self.table.show([])
        self.page.run("screen", self.draw())

    async def draw(self) -> None:
        with fields.about("#posted"):
            posted = await self.workspace.with_progress(posting.unpack(links.read("standings")))
        dom.fill("#posted-heading", view.posted_heading(posted))
        self.posted = posted
        self.table.link = "posted" if posted.history else ""
        self.table.show(posted.rows)
        dom.fill(
            "#posted-player", h("p.hint", _("Tap a name to see each night.")) if posted.history else None
        )

    def show_player(self, button: Element) -> None:
        if self.posted:
            dom.fill("#posted-player", posted_view.player(self.posted, dom.data(button, "posted-player")))
            dom.reveal("#posted-player")
