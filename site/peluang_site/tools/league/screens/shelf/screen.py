"""The list of leagues, and standings opened from a read-only link."""

from peluang.league import formats, model, sample
from peluang.league.model import League
from peluang_site.browser import dom, fields, links
from peluang_site.browser.page import Event
from peluang_site.tools.league import view
from peluang_site.tools.league.library import library
from peluang_site.tools.league.screens.base import Screen
from peluang_site.views.language import _


class Shelf(Screen):
    def listen(self) -> None:
        self.page.on_click("#create", self.create)
        self.page.on_click(
            "#sample", lambda: self.page.open_book(library().add(sample.sample(_("Sample league"))))
        )
        self.page.on("click", "[data-delete-league]", self.delete)

    def show(self) -> None:
        books = library().books
        dom.show("#leagues", bool(books))
        dom.fill("#leagues ul", (view.shelved(key, books[key].league) for key in sorted(books, reverse=True)))

    def create(self) -> None:
        with fields.about("#new-name"):
            name = model.read_name(fields.text("#new-name").strip() or _("Our league"))
        fields.put("#new-name", "")
        self.page.open_book(library().add(League(name)))

    def delete(self, event: Event) -> None:
        async def delete() -> None:
            await library().delete(book)
            self.page.route()

        book = library().books[event.target.dataset.deleteLeague]
        question = _("Delete “{name}” from this device? This cannot be undone.", name=book.league.name)
        self.page.confirmation.ask(question, lambda: self.page.run("delete", delete()))


class Posted(Screen):
    def show(self) -> None:
        dom.fill("#posted")
        with fields.about("#posted"):
            posted = formats.unpack(links.read("standings"))
        dom.fill("#posted", view.posted(posted))
