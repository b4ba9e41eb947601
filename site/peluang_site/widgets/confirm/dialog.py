"""Asks before deleting what cannot be brought back."""

from peluang_site.browser import dom
from peluang_site.browser.page import Action, Page


class Confirmation:
    """The shell's dialog with Cancel and Delete."""

    def __init__(self, page: Page) -> None:
        self._if_confirmed: Action = lambda: None
        page.on_click("#confirm button", lambda: dom.find("#confirm").close())
        page.on_click("#confirm-yes", lambda: self._if_confirmed())

    def ask(self, question: str, if_confirmed: Action) -> None:
        """Show the question, and act only on Delete."""
        self._if_confirmed = if_confirmed
        dom.set_text("#confirm-question", question)
        dom.find("#confirm").showModal()
