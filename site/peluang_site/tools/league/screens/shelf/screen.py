"""The list of leagues, and standings opened from a read-only link."""

from js import Element

from peluang.league import formats, model, sample
from peluang.league.model import League
from peluang_site.browser import dom, fields, links
from peluang_site.tools.league import view
from peluang_site.tools.league.library import OpenLeague
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _
from peluang_site.widgets.confirm.dialog import Confirmation


class ShelfScreen(Screen):
    """Every league on this device, and a form for a new one."""

    def listen(self) -> None:
        self.confirmation = Confirmation(self.page)
        self.page.on_click("#create", self.create)
        self.page.on_click("#sample", lambda: self.workspace.open_new(sample.sample(_("Sample league"))))
        self.page.on("click", "[data-delete-league]", self.ask_to_delete)

    def show(self) -> None:
        leagues = self.workspace.library.leagues
        newest_first = sorted(leagues, reverse=True)
        dom.show("#leagues", bool(leagues))
        dom.fill("#leagues ul", [view.league_line(key, leagues[key].league) for key in newest_first])

    def create(self) -> None:
        with fields.about("#new-name"):
            name = model.read_name(fields.text("#new-name").strip() or _("Our league"))
        fields.put("#new-name", "")
        self.workspace.open_new(League(name))

    def ask_to_delete(self, button: Element) -> None:
        held = self.workspace.library.leagues[dom.data(button, "delete-league")]
        question = _("Delete “{name}” from this device? This cannot be undone.", name=held.league.name)
        self.confirmation.ask(question, lambda: self.page.run("delete", self.delete(held)))

    async def delete(self, held: OpenLeague) -> None:
        await self.workspace.library.delete(held)
        self.workspace.moved.send()


class PostedScreen(Screen):
    """The standings that a link holds."""

    def show(self) -> None:
        dom.fill("#posted")
        with fields.about("#posted"):
            posted = formats.unpack(links.read("standings"))
        dom.fill("#posted", view.posted(posted))
