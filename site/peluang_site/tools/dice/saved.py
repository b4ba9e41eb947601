"""Rolls that are saved on this device under a name."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from js import Element

from peluang import InputError
from peluang.dice import saved_rolls
from peluang.dice.saved_rolls import SavedRoll
from peluang.storage.stores import UnavailableError
from peluang_site.browser import dom, fields, persistence
from peluang_site.browser.page import Page
from peluang_site.browser.storage import DEVICE
from peluang_site.tools.dice import view
from peluang_site.views.language import _


class SavedRolls:
    """`as_saved` gives the page's roll under a name, and `roll` rolls a saved one."""

    def __init__(
        self, page: Page, as_saved: Callable[[str], SavedRoll], roll: Callable[[SavedRoll], None]
    ) -> None:
        self.as_saved = as_saved
        self.roll = roll
        self.lost: SavedRoll | None = None  # What Undo would bring back.
        page.on_click("#save-roll", self.save)
        page.on("click", "[data-saved]", self.roll_saved)
        page.on("click", "[data-delete]", self.delete)
        page.on_click("#undo-roll", self.undo)
        page.on_window("storage", self.draw)
        persistence.check()
        self.draw()

    def draw(self) -> None:
        rolls = saved_rolls.read_all(DEVICE)
        dom.fill("#saved-buttons", view.saved_buttons(rolls))
        dom.fill("#saved-rolls", view.saved_rows(rolls))
        dom.show("#lost-roll", self.lost is not None)

    def save(self) -> None:
        roll = self.as_saved(fields.text("#roll-name").strip())
        with _storing():
            earlier = saved_rolls.find(DEVICE, roll.name)
            saved_rolls.save(DEVICE, roll)
        self.lost = earlier if earlier != roll else None
        if self.lost:
            dom.set_text(
                "#lost-roll p", _("Replaced {name}, which was {dice}.", name=roll.name, dice=self.lost.text)
            )
        persistence.ask()
        fields.put("#roll-name", "")
        dom.toast(_("Saved on this device."))
        self.draw()

    def roll_saved(self, button: Element) -> None:
        with _storing():
            roll = saved_rolls.find(DEVICE, dom.data(button, "saved"))
        if roll:
            self.roll(roll)

    def delete(self, button: Element) -> None:
        name = dom.data(button, "delete")
        with _storing():
            self.lost = saved_rolls.find(DEVICE, name)
            saved_rolls.delete(DEVICE, name)
        dom.set_text("#lost-roll p", _("Deleted {name}.", name=name))
        self.draw()

    def undo(self) -> None:
        if self.lost:
            with _storing():
                saved_rolls.save(DEVICE, self.lost)
        self.lost = None
        self.draw()


@contextmanager
def _storing() -> Iterator[None]:
    with fields.about("#roll-name"):
        try:
            yield
        except UnavailableError:
            raise InputError("This browser would not store it. Its storage may be blocked or full.") from None
