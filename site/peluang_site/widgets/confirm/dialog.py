"""Asks before deleting what cannot be brought back."""

from collections.abc import Callable

from peluang_site.browser import dom
from peluang_site.browser.page import Page


class Confirmation:
    def __init__(self, page: Page) -> None:
        self.action: Callable[[], object] = lambda: None
        page.on_click("#confirm button", lambda: dom.find("#confirm").close())
        page.on_click("#confirm-yes", lambda: self.action())

    def ask(self, question: str, action: Callable[[], object]) -> None:
        self.action = action
        dom.set_text("#confirm-question", question)
        dom.find("#confirm").showModal()
