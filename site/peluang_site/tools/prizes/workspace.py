"""The series that the page is working on, which its parts share."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from peluang import InputError
from peluang.prizes import formats
from peluang.prizes.model import Series
from peluang.prizes.standing import Standing
from peluang.prizes.steps import Stamp, Step
from peluang.slicing import work
from peluang.storage.keeping import new_key
from peluang.storage.signals import Signal
from peluang.storage.stores import UnavailableError
from peluang_site.browser import clock, dom
from peluang_site.browser.page import Page
from peluang_site.browser.storage import TAB
from peluang_site.tools.prizes import view
from peluang_site.widgets.kept.series import SeriesState

DRAFT_KEY = "series-draft"


def stamp() -> Stamp:
    """The id and the time for something that happens now."""
    return Stamp(new_key(), clock.now())


class Workspace:
    """`key` names the stored series that is open. While it is "", a draft of a new one is."""

    def __init__(self, page: Page) -> None:
        self.saved = page.visit.state(SeriesState).saved
        self.key = ""
        self.changed = Signal()
        self.draft = view.example()
        self._undo: Callable[[], object] = lambda: None
        with suppress(UnavailableError, InputError):
            self.draft = work.finish(formats.loads(TAB.read(DRAFT_KEY) or ""))
        page.on_click("#bring-back", self._bring_back)

    @property
    def series(self) -> Series:
        return self.saved.get(self.key) or self.draft

    @property
    def standing(self) -> Standing:
        return Standing(self.series)

    def change(self, step: Step) -> None:
        """Apply a step, and show it."""
        if self.key:
            self.saved.change(self.key, step)
        else:
            self.keep_draft(step(self.draft))
        self.changed.send()

    def keep_draft(self, draft: Series) -> None:
        """Hold this draft, through a reload too if the browser lets us."""
        self.draft = draft
        with suppress(UnavailableError):
            if draft == view.example():
                TAB.remove(DRAFT_KEY)  # So that the example follows the language.
            else:
                TAB.write(DRAFT_KEY, formats.dumps(draft))

    def offer_undo(self, what: str, undo: Callable[[], object]) -> None:
        """Say what was deleted, with a button that brings it back."""
        self._undo = undo
        dom.set_text("#deleted p", what)
        dom.show("#deleted")
        dom.reveal("#deleted")

    def _bring_back(self) -> None:
        dom.hide("#deleted")
        self._undo()
