"""The notation, and all that edits it: the taps, the choice of a reading and the fix for a slip."""

from __future__ import annotations

from contextlib import suppress

from js import Element

from peluang import InputError
from peluang.dice import slips
from peluang.dice.scanner import is_pasted
from peluang.dice.taps import Notation
from peluang.storage.signals import Signal
from peluang_site.browser import dom, fields
from peluang_site.browser.page import Page
from peluang_site.tools.dice import view
from peluang_site.tools.dice.state import DiceState


class NotationField:
    """The notation is all that is rolled. The taps show parts of it, and change those parts."""

    def __init__(self, page: Page, state: DiceState) -> None:
        self.state = state
        self.changed = Signal()
        page.on_edit("#count, [name=sides]", self.follow_dice)
        page.on_edit("#notation", self.follow_typing)
        page.on_edit("#modifier", self.follow_modifier)
        page.on("click", "[data-dialect]", self.choose_reading)
        page.on_click("#fix", self.fix_slip)
        if fields.untouched("#notation"):  # There may have been taps before Python arrived.
            fields.put("#notation", self.tapped().text)

    @property
    def text(self) -> str:
        return fields.text("#notation")

    @property
    def is_ambiguous(self) -> bool:
        """Whether the user has a choice of readings."""
        return dom.exists("#words [data-dialect]")

    def read(self) -> Notation:
        """The notation, once it has been restated under its field. A fault ends the handler."""
        dom.fill("#slip")
        with fields.about("#notation"):
            try:
                readings = self.state.readings(self.text)
            except InputError:
                dom.fill("#words")
                raise
        reading = self.state.read(self.text)
        dom.refill("#words", view.meaning(readings, reading, "#notation"))
        if slip := slips.find(self.text, reading.expression):
            dom.fill("#slip", view.slip_notice(slip))
        notation = Notation(self.text, reading.expression)
        self.match_taps(notation)
        return notation

    def require_choice(self) -> None:
        """Ask before rolling what was clearly pasted from another roller, if it matters from which."""
        if self.is_ambiguous and not self.state.has_chosen_dialect and is_pasted(self.text):
            dom.reveal("#words")
            raise InputError("Rollers read this in different ways. Choose one.")

    def match_taps(self, notation: Notation) -> None:
        fields.clear_error("#count")
        group = notation.group
        has_numbered_sides = group and group.die.faces == range(1, len(group.die.faces) + 1)
        fields.choose("sides", len(group.die.faces) if group and has_numbered_sides else "")
        for field, value in (("#count", group.dice if group else 1), ("#modifier", notation.modifier)):
            if not dom.exists(f"{field}:focus"):  # Or "-0", on its way to "-05", would lose its minus.
                fields.put(field, value)
        for button in dom.find_all("[data-edge]"):
            dom.set_aria(button, "pressed", int(dom.data(button, "edge")) == notation.edge)

    def parsed(self, text: str) -> Notation | None:
        with suppress(InputError):
            return Notation(text, self.state.read(text).expression)
        return None

    def tapped(self) -> Notation:
        """The notation that the taps alone make."""
        text = f"{fields.whole('#count')}d{_tapped_sides() or 6}"
        dice = Notation(text, self.state.read(text).expression)
        text = dice.with_modifier(fields.whole("#modifier"))
        return Notation(text, self.state.read(text).expression)

    def current(self) -> Notation:
        """The notation for a tap to change. Where the text is wrong, the taps start afresh."""
        return self.parsed(self.text) or self.tapped()

    def write(self, text: str) -> None:
        """Put this in the field, as if it had been typed."""
        fields.put("#notation", text)
        self.changed.send()

    def follow_typing(self) -> None:
        """Set the taps at once, so that one which comes straight after starts from what was typed."""
        if notation := self.parsed(self.text):
            self.match_taps(notation)

    def follow_dice(self) -> None:
        if not fields.text("#count"):
            return
        notation = self.current()
        count, sides = fields.whole("#count"), _tapped_sides()
        with_options = notation.with_dice(count, sides, keep_options=True)
        if notation.edge and sides != 20:
            self.write(notation.with_dice(1, sides, keep_options=False))
        elif self.parsed(with_options):
            self.write(with_options)
        else:
            self.write(notation.with_dice(count, sides, keep_options=False))

    def follow_modifier(self) -> None:
        if fields.text("#modifier"):  # It is empty while it holds a minus alone.
            self.write(self.current().with_modifier(fields.whole("#modifier")))

    def switch_edge(self, edge: int) -> bool:
        """Turn advantage or disadvantage on, or off if it was on. True if it is now on."""
        notation = self.current()
        if not notation.d20 and not notation.is_bare_dice:
            raise InputError("Advantage needs a d20 in the roll.")
        turns_on = notation.edge != edge
        self.write(notation.with_edge(edge if turns_on else 0))
        return turns_on

    def choose_reading(self, button: Element) -> None:
        self.state.dialect = dom.data(button, "dialect")
        self.state.has_chosen_dialect = True
        self.changed.send()

    def fix_slip(self) -> None:
        slip = slips.find(self.text, self.current().expression)
        if slip:
            if slip.times > 1:
                fields.put("#times", slip.times)
            self.write(slip.fixed)


def _tapped_sides() -> int | None:
    return int(fields.chosen("sides")) if dom.exists("[name=sides]:checked") else None
