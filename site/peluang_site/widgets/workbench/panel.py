"""The formula workbench, which the formula page and a league's rules both show."""

from __future__ import annotations

import asyncio

import js
from js import Element

from peluang import InputError
from peluang.formula import checker, examples, parse, systems, without_label
from peluang.formula.evaluation import Formula
from peluang.formula.tree import VARIABLES
from peluang.slicing import slices
from peluang.storage.signals import Signal
from peluang_site.browser import dom, fields
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import Page
from peluang_site.loop.effects import TYPING_SECONDS
from peluang_site.views.language import _
from peluang_site.views.markup import h
from peluang_site.widgets.workbench import view

# The players have a stepper of their own, and the preview runs through every place.
ADJUSTABLE = [name for name in VARIABLES if name not in ("p", "f")]


class Workbench:
    """The formula's field, with its findings and its preview. `formula` is None while it has a fault."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.changed = Signal()
        self.formula: Formula | None = None
        self.places: list[dict[str, float]] = []
        self.shown_place = 0
        page.on("change", "[name=system]", lambda _radio: self.choose_system())
        page.on_edit("#formula", self.follow_typing)
        page.on_edit("#fixed", self.follow_fixed)
        page.on_edit("#example", self.draw_preview)
        page.on("click", "[data-formula]", self.take_offer)
        page.on_mouse("click", "[data-insert]", self.insert)
        # The field keeps the focus, so that a phone's keyboard stays up.
        page.on_mouse("mousedown", "[data-insert]", lambda _key, press: press.preventDefault())
        page.on("click", "[data-place]", self.choose_place)

    @property
    def text(self) -> str:
        """The formula as it is typed."""
        return fields.text("#formula")

    def load(self, text: str) -> None:
        """Show this formula, under the scoring system that it is."""
        fields.put("#formula", text)
        system, places, rest = systems.recognise(text)
        fields.choose("system", system)
        if system == "fixed":
            fields.put("#fixed-places", places)
            fields.put("#fixed-rest", rest)
        self.read()

    def resume(self) -> None:
        """Take up whatever was chosen or typed before Python arrived."""
        if self.text == systems.DEFAULT:
            self.choose_system()
        else:
            self.load(self.text)

    def follow_typing(self) -> None:
        if without_label(self.text) not in (self.text, ""):
            fields.put("#formula", without_label(self.text))
        fields.choose("system", "custom")
        self.read(seconds_before_error=2 * TYPING_SECONDS)

    def choose_system(self) -> None:
        system = fields.chosen("system")
        fields.put("#formula", systems.SYSTEMS.get(system, self.text))
        if system == "fixed":
            self.follow_fixed()
        else:
            self.read()

    def follow_fixed(self) -> None:
        """Write the formula for the typed table of points."""
        self.blank()
        with fields.about("#fixed-places"):
            fields.put("#formula", systems.fixed(fields.text("#fixed-places"), fields.text("#fixed-rest")))
        self.read()

    def take_offer(self, button: Element) -> None:
        self.load(dom.data(button, "formula"))
        dom.reveal("#systems")
        dom.focus("[name=system]:checked")

    def insert(self, key: Element, click: js.MouseEvent) -> None:
        """Put a key's symbol at the cursor."""
        piece = dom.data(key, "insert")
        if piece[-1] not in "()[]^" and piece not in VARIABLES:
            piece = f" {piece} "
        field = dom.find("#formula")
        if field.selectionEnd == 0 and not dom.exists("#formula:focus"):  # There is no cursor yet.
            field.selectionStart = field.selectionEnd = len(field.value)
        field.setRangeText(piece, field.selectionStart, field.selectionEnd, "end")
        by_keyboard = click.detail == 0
        if not by_keyboard:  # A keyboard's user may want another key, and stays among them.
            field.focus()
        self.follow_typing()

    def blank(self) -> None:
        """Clear all that belonged to the last formula."""
        self.formula = None
        self.page.stop("check")
        dom.show("#fixed", fields.chosen("system") == "fixed")
        fields.clear_error("#formula")
        for part in ("#letters", "#findings", "#preview", "#arithmetic"):
            dom.fill(part)
        self.changed.send()

    def read(self, seconds_before_error: float = 0) -> None:
        """Parse, check and preview the formula. A half-typed one is given time before its error shows."""
        self.blank()
        try:
            self.formula = parse(self.text)
        except InputError as error:
            fault = error
            self.page.later("check", seconds_before_error, lambda: self.show_fault(fault))
            return
        dom.fill("#letters", view.letters(self.text))
        self.page.run("check", self.check(self.formula))
        self.changed.send()
        self.draw_preview()

    def show_fault(self, error: InputError) -> None:
        fields.show_error("#formula", error)
        if error.span and "fix" in error.values:
            start, end = error.span
            fixed = f"{self.text[:start]}{error.values['fix']}{self.text[end:]}"
            dom.fill("#findings", view.fix_offer(fixed))

    async def check(self, formula: Formula) -> None:
        dom.fill("#findings", h("p.notice.checking", _("Checking…"), aria_hidden="true"))
        await asyncio.sleep(TYPING_SECONDS)
        findings = await slices.finish(checker.check(formula))
        dom.fill("#findings", view.findings(findings, checker.largest_field(formula)))

    def draw_preview(self) -> None:
        if not self.formula:
            return
        try:
            self.read_example([name for name in ADJUSTABLE if name in self.formula.variables])
        except RefusedError:
            dom.fill("#preview")
            dom.fill("#arithmetic")
            raise
        points = examples.points(self.formula, self.places)
        failures = [value for value in points if isinstance(value, InputError)]
        if len(failures) == len(points):
            fields.show_error("#formula", failures[0])
        else:
            fields.clear_error("#formula")
        dom.fill("#preview", view.preview(points))
        self.draw_arithmetic()

    def read_example(self, variables: list[str]) -> None:
        """Set up the example tournament, showing a field for each of these variables."""
        dom.hide("[data-variable]")
        for name in variables:
            dom.show(f"[data-variable={name}]")
        typed = {}
        for name in variables:
            value = fields.amount(f"#variable-{name}")
            if value is not None:
                typed[name] = value
        self.places = examples.tournament(fields.whole("#players"), typed)
        if variables:
            placeholders = view.placeholders(self.places)
            for name in variables:
                dom.find(f"#variable-{name}").setAttribute("placeholder", placeholders[name])

    def choose_place(self, button: Element) -> None:
        self.shown_place = int(dom.data(button, "place"))
        self.draw_arithmetic()
        dom.reveal("#arithmetic")

    def draw_arithmetic(self) -> None:
        for pressed in dom.find_all("[data-place][aria-current]"):
            pressed.removeAttribute("aria-current")
        if not self.formula or not 1 <= self.shown_place <= len(self.places):
            dom.fill("#arithmetic", h("p.hint", _("Tap a place to see its arithmetic.")))
            return
        dom.find(f"[data-place='{self.shown_place}']").setAttribute("aria-current", "true")
        heading = h("p.headline", f"{_('Place')} {self.shown_place}")
        steps = view.arithmetic(self.formula, self.places[self.shown_place - 1])
        dom.fill("#arithmetic", h("div.example", heading, steps))
