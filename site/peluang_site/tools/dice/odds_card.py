"""The chart of the roll, with its target and the rolls that it is compared with."""

from __future__ import annotations

from contextlib import suppress

import js
from js import Element

from peluang import InputError
from peluang.dice.distribution import Odds
from peluang.dice.taps import Notation
from peluang.dice.tree import Comparison, is_test, is_whole, unlabelled
from peluang.storage.signals import Signal
from peluang.text.numerals import parse_whole
from peluang_site.browser import dom, fields
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import Page
from peluang_site.tools.dice import view
from peluang_site.tools.dice.state import DiceState
from peluang_site.views.language import say
from peluang_site.views.markup import h
from peluang_site.views.odds import odds_table

# Each field for a compared roll, by its name in a link.
COMPARED = {"vs": "#compared", "vs2": "#compared-2", "vs3": "#compared-3"}


class OddsCard:
    """A fault in one of its fields is shown there, and the roll's own odds stay."""

    def __init__(self, page: Page, state: DiceState) -> None:
        self.state = state
        self.edited = Signal()
        self.shown: dict[str, Odds] = {}
        page.on_typing("#comparing, #target", self.edited.send)
        page.on_mouse("click", "#odds [data-slots]", self.aim_at_bar)
        page.on("toggle", "#table", lambda _details: self.draw_table())

    def aim_at_bar(self, plot: Element, click: js.MouseEvent) -> None:
        box = plot.getBoundingClientRect()
        slots = int(dom.data(plot, "slots"))
        slot = min(max(0, int((click.clientX - box.left) / box.width * slots)), slots - 1)
        fields.put("#target", int(dom.data(plot, "low")) + slot * int(dom.data(plot, "per-slot")))
        self.edited.send()

    def clear(self) -> None:
        """Show no odds."""
        self.shown = {}
        for stale in ("#odds", "#reached", "#table div"):
            dom.fill(stale)

    def draw(self, notation: Notation, marked: int | None, compared_total: int | None) -> None:
        """Show the odds. `marked` is the total rolled, and `compared_total` the one that a test tested."""
        compared = self.compared_rolls()
        rolls = [notation, *compared.values()]
        # Tests are compared by their chances. Otherwise the totals that are tested say more than 0 and 1.
        if not compared or not all(is_test(roll.expression) for roll in rolls):
            charted = _tested_total(notation)
            marked = marked if charted is notation else compared_total
            notation = charted
            compared = {field: _tested_total(roll) for field, roll in compared.items()}
        try:
            self.shown = {notation.text: self.state.odds(notation.expression)}
        except InputError as error:
            self.clear()
            dom.fill("#odds", h("p.notice", say(error.message)))
            return
        for field, roll in compared.items():
            with suppress(RefusedError), fields.about(field, reveal=False):
                self.shown[roll.text] = self.state.odds(roll.expression)
        reaching = target()
        at_least = fields.chosen("chart") == "at-least"
        dom.fill("#odds", view.overview(self.shown, marked, reaching, at_least))
        dom.fill("#reached", view.chance_of_target(self.shown, reaching))
        self.draw_table()

    def compared_rolls(self) -> dict[str, Notation]:
        """The compared rolls, by field. A further field appears as the one before it is filled."""
        found = {}
        earlier_is_filled = True
        for field in COMPARED.values():
            text = fields.text(field)
            dom.show(f"{field}-row", earlier_is_filled or bool(text))
            earlier_is_filled = bool(text)
            meaning = None
            with suppress(RefusedError), fields.about(field, reveal=False):
                if text.strip():
                    reading = self.state.read(text)
                    found[field] = Notation(text, reading.expression)
                    meaning = view.meaning(self.state.readings(text), reading, field)
            dom.refill(f"{field}-words", meaning)
        return found

    def draw_table(self) -> None:
        if self.shown and dom.find("#table").open:
            dom.fill("#table div", odds_table(self.shown))
        else:
            dom.fill("#table div")


def _tested_total(roll: Notation) -> Notation:
    """The total that a test tests, or the roll itself if it is no test."""
    whole = unlabelled(roll.expression)
    if isinstance(whole, Comparison) and is_whole(whole.left):
        return Notation(roll.text[: whole.left_end], whole.left)
    return roll


def target() -> int | None:
    """The total that the user hopes to reach, if they have given one."""
    typed = fields.text("#target").strip()
    with suppress(RefusedError), fields.about("#target", reveal=False):
        if typed not in ("", "-"):
            return parse_whole(typed)
    return None
