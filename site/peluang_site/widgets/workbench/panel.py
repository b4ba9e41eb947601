"""The formula workbench, which the formula page and a league's rules both show."""

import asyncio
from collections.abc import Callable
from functools import partial

from peluang import InputError
from peluang.formula import checker, examples, parse, systems
from peluang.formula.evaluation import Formula
from peluang.formula.tree import VARIABLES
from peluang_site.browser import dom, events, fields
from peluang_site.browser.page import TYPING_SECONDS, Event, Page
from peluang_site.views.language import _
from peluang_site.views.markup import h
from peluang_site.widgets.workbench import view

ADJUSTABLE = [name for name in VARIABLES if name not in "pf"]


class Workbench:
    def __init__(self, page: Page, changed: Callable[[], object]) -> None:
        self.page, self.changed = page, changed
        self.formula: Formula | None = None
        self.places: list[dict[str, float]] = []
        self.shown_place = 0
        page.on("change", "[name=system]", self.choose_system)
        page.on_edit("#formula", self.typed)
        page.on_edit("#fixed", self.follow_fixed)
        page.on_edit("#example", self.draw_preview)
        page.on("click", "[data-formula]", self.take_offer)
        page.on("click", "[data-insert]", self.insert)
        page.on(
            "mousedown", "[data-insert]", lambda event: event.native.preventDefault()
        )  # Keeps the keyboard up.
        page.on("click", "[data-place]", self.choose_place)

    @property
    def text(self) -> str:
        return fields.text("#formula")

    def load(self, text: str) -> None:
        fields.put("#formula", text)
        system, places, rest = systems.recognise(text)
        dom.choose("system", system)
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

    def typed(self) -> None:
        dom.choose("system", "custom")
        self.read(patient=True)

    def choose_system(self, _event: Event | None = None) -> None:
        system = dom.chosen("system")
        fields.put("#formula", systems.SYSTEMS.get(system, self.text))
        if system == "fixed":
            self.follow_fixed()
        else:
            self.read()

    def follow_fixed(self) -> None:
        self.blank()
        with fields.about("#fixed-places"):
            fields.put("#formula", systems.fixed(fields.text("#fixed-places"), fields.text("#fixed-rest")))
        self.read()

    def take_offer(self, event: Event) -> None:
        self.load(event.target.dataset.formula)
        dom.reveal("#systems")
        dom.focus("[name=system]:checked")

    def insert(self, event: Event) -> None:
        field, piece = dom.find("#formula"), event.target.dataset.insert
        spaced = piece if piece[-1] in "()[]^" or piece in VARIABLES else f" {piece} "
        field.setRangeText(spaced, field.selectionStart, field.selectionEnd, "end")
        if event.native.detail:  # Not from the keyboard, whose user may want another chip.
            field.focus()
        self.typed()

    def blank(self) -> None:
        self.formula = None
        self.page.stop("check")
        dom.show("#fixed", dom.chosen("system") == "fixed")
        fields.clear("#formula")
        for part in ("#findings", "#preview", "#arithmetic"):
            dom.fill(part)
        self.changed()

    def read(self, patient: bool = False) -> None:
        """The preview goes at once, but a half-typed formula is not scolded until typing pauses."""
        self.blank()
        try:
            self.formula = parse(self.text)
        except InputError as error:
            self.page.later("check", 2 * TYPING_SECONDS * patient, partial(self.complain, error))
            return
        self.page.run("check", self.check(self.formula))
        self.changed()
        self.draw_preview()

    def complain(self, error: InputError) -> None:
        fields.complain("#formula", error)
        if error.span and "fix" in error.values:
            start, end = error.span
            dom.fill(
                "#findings", view.fix_offer(f"{self.text[:start]}{error.values['fix']}{self.text[end:]}")
            )

    async def check(self, formula: Formula) -> None:
        dom.fill("#findings", h("p.notice.checking", _("Checking…"), aria_hidden="true"))
        await asyncio.sleep(TYPING_SECONDS)
        dom.fill("#findings", view.findings(await events.finish(checker.check(formula))))

    def draw_preview(self) -> None:
        if not self.formula:
            return
        used = [name for name in ADJUSTABLE if name in self.formula.variables]
        dom.show("[data-variable]", False)
        for name in used:
            dom.show(f"[data-variable={name}]")
        try:
            chosen = {
                name: value for name in used if (value := fields.amount(f"#variable-{name}")) is not None
            }
            self.places = examples.tournament(fields.whole("#players"), chosen)
        except events.RefusedError:
            dom.fill("#preview")
            dom.fill("#arithmetic")
            raise
        placeholders = view.placeholders(self.places) if used else {}
        for name in used:
            dom.find(f"#variable-{name}").setAttribute("placeholder", placeholders[name])
        points = examples.points(self.formula, self.places)
        if isinstance(points[0], InputError) and all(isinstance(value, InputError) for value in points):
            fields.complain("#formula", points[0])
        else:
            fields.clear("#formula")
        dom.fill("#preview", view.preview(points))
        self.draw_arithmetic()

    def choose_place(self, event: Event) -> None:
        self.shown_place = int(event.target.dataset.place)
        self.draw_arithmetic()
        dom.reveal("#arithmetic")

    def draw_arithmetic(self) -> None:
        for pressed in dom.find_all("[data-place][aria-current]"):
            pressed.removeAttribute("aria-current")
        if self.formula and 0 < self.shown_place <= len(self.places):
            dom.find(f"[data-place='{self.shown_place}']").setAttribute("aria-current", "true")
            heading = h("p.headline", f"{_('Place')} {self.shown_place}")
            dom.fill(
                "#arithmetic",
                h("div.example", heading, view.arithmetic(self.formula, self.places[self.shown_place - 1])),
            )
        else:
            dom.fill("#arithmetic", h("p.hint", _("Tap a place to see its arithmetic.")))
