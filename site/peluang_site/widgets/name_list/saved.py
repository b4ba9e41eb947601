"""Saving the list on this device, and choosing among those that are saved."""

from js import Element

from peluang.lists.model import NameList
from peluang_site.browser import dom, fields, persistence
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import Action, Page
from peluang_site.views import controls
from peluang_site.views.language import _
from peluang_site.widgets.name_list.library import Library


class SavedLists:
    """The menu of saved lists, the form that saves one, and the line that says where the list is kept."""

    def __init__(self, page: Page, library: Library, before_switching: Action, before_saving: Action) -> None:
        self.page = page
        self.library = library
        self.before_switching = before_switching
        self.before_saving = before_saving
        self.rendered_for: tuple[str, str] | None = None
        page.on("change", "#saved-lists", self.choose)
        page.on_click("#save-list", self.start_saving)
        page.on_key("Enter", lambda key: self.start_saving() if key.target.id == "list-name" else None)
        page.on_click("#delete-list", lambda: page.run("delete list", self.delete()))
        page.on_signal(library.saved.save_ended, self.render)

    def render(self) -> None:
        """Show the saved lists, and how this one is kept."""
        library = self.library
        saved = library.saved.all()
        by_title = sorted(saved, key=lambda key: saved[key].title.casefold())
        choices = {"": _("A new list")} | {key: saved[key].title for key in by_title}
        dom.show("#saved-row", bool(saved))
        dom.fill("#saved-lists", controls.options(choices, library.key))
        dom.show("#unread-lists", bool(library.saved.unread))
        dom.show("#delete-list, #list-at-risk", bool(library.key))
        dom.set_text("#save-list", _("Rename") if library.key else _("Save"))
        summary = _("Rename or delete this list") if library.key else _("Save this list on this device")
        dom.set_text("#saving summary", summary)
        dom.set_text("#list-kept", self.how_it_is_kept())
        dom.find("#list-kept").classList.toggle("notice", bool(library.key) and library.saved.failing)
        if self.rendered_for != (library.key, library.current.title):
            self.rendered_for = library.key, library.current.title
            fields.put("#list-name", library.current.title)

    def how_it_is_kept(self) -> str:
        library = self.library
        if not library.key and library.is_kept_in_tab:
            return _("This list is kept until you close this tab.")
        if not library.key:
            return _("This list is kept until you reload or leave the site.")
        if library.saved.failing:
            return _(
                "This browser’s storage is blocked or full, so changes to this list are not being saved."
            )
        if library.saved.is_stored(library.key):
            return _("Saved on this device as “{name}”, with every change.", name=library.current.title)
        return _("Saving…")

    def choose(self, menu: Element) -> None:
        key = menu.value
        self.before_switching()
        if key:
            self.library.open(key)
        else:
            self.library.start(NameList())

    def start_saving(self) -> None:
        self.before_saving()
        if not self.page.running("save list"):
            self.page.run("save list", self.save())

    async def save(self) -> None:
        title = fields.text("#list-name")
        persistence.ask()
        try:
            with fields.about("#list-name"):
                await self.library.save_as(title)
        except RefusedError:
            fields.put("#list-name", title)
            raise
        dom.toast(_("Saved."))

    async def delete(self) -> None:
        with fields.about("#list-name"):
            await self.library.delete()
        dom.focus("#list-undo")
