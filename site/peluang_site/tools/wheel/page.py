"""The wheel page."""

from contextlib import suppress
from typing import NamedTuple

from pyodide.ffi import JsException
from pyscript import document

from peluang import InputError, wheel
from peluang.name_lists import Person
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, events, fields, motion, sharing, sound
from peluang_site.browser.page import Event, Page
from peluang_site.tools.wheel import view
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import h
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.results import view as results

SPIN_SECONDS = 4
TURNS = 5
TICKS = 30
EASE_OUT_CUBIC = "cubic-bezier(0.33, 1, 0.68, 1)"


class Spin(NamedTuple):
    people: list[Person]
    winners: list[Person]
    angle: float


# The last spin, which outlasts a look at another page for as long as the wheel stays the same.
_last: list[Spin] = []


class View(Page):
    def open(self) -> None:
        self.angle = 0.0
        self.on_wheel: list[Person] | None = None
        self.winners: list[Person] = []
        self.batches: list[int] = []
        self.list = NameListPanel(self, "wheel", self.draw)
        self.on_click("#spin", self.spin)
        self.on_click("#wheel", self.spin)
        self.on_click("#remove", self.remove)
        self.on_click("#undo", self.undo)
        self.on_click("#put-back", lambda: self.list.update(removed=()))
        self.on_click("#copy", lambda: sharing.copy(results.numbered([p.name for p in self.winners])))
        self.on_click("#seal", lambda: self.list.carry("draw", f"winners={fields.whole('#count')}"))
        self.on_click("#project", lambda: self.project(not document.querySelector(".projector")))
        self.on("fullscreenchange", "", lambda _event: self.project(bool(document.fullscreenElement)))
        self.on("keydown", "", self.leave_on_escape)
        self.on("toggle", "#chances", lambda _event: self.draw_chances())
        sound.attach(self)
        self.list.open()

    def close(self) -> None:
        self.project(False)
        super().close()

    def draw(self) -> None:
        removed = set(self.list.kept.removed)
        people = [person for person in self.list.present() if person.key not in removed]
        gone = [person.name for person in self.list.everyone if person.key in removed]
        dom.show("#removals", bool(gone))
        dom.set_text("#removed", _("Removed: {names}", names=first_few(gone, 12)))
        dom.enable("#undo", bool(gone))
        if people != self.on_wheel:
            self.on_wheel = people
            self.stop("land")
            motion.stop(dom.find("#disc"))
            dom.fill("#disc", view.face([person.entry for person in people]))
            fields.clear("#count")
            _last[:] = [spin for spin in _last if spin.people == people]
            if _last:
                self.rest_at(_last[0].angle)
            self.show_winners(_last[0].winners if _last else [])
            self.draw_chances()

    def draw_chances(self) -> None:
        shown = self.on_wheel if dom.find("#chances").open else None
        dom.fill("#chances div", view.chances([person.entry for person in shown]) if shown else None)

    def spin(self) -> None:
        if self.running("land"):
            return
        self.list.require(1)
        people = self.on_wheel or []
        weights = [person.weight for person in people]
        with fields.about("#count"):
            if not people:
                raise InputError("Everyone has been removed. Put them back to spin again.")
            drawn = wheel.winners(weights, fields.whole("#count"), SYSTEM)
        self.show_winners([])
        dom.enable("#spin", False)
        dom.reveal("#wheel")
        angle = -360 * float(wheel.resting_place(weights, drawn[0], SYSTEM))
        spin = Spin(people, [people[at] for at in drawn], angle)
        _last[:] = [spin]
        self.turn_to(angle)
        self.later("land", motion.duration(SPIN_SECONDS), lambda: self.land(spin.winners))

    def rest_at(self, angle: float) -> None:
        self.angle = angle
        dom.find("#disc").style.rotate = f"{angle:.5f}deg"

    def turn_to(self, angle: float) -> None:
        motion.animate(
            dom.find("#disc"),
            [{"rotate": f"{self.angle - 360 * TURNS:.5f}deg", "offset": 0}],
            SPIN_SECONDS,
            easing=EASE_OUT_CUBIC,
        )
        self.rest_at(angle)
        for tick in range(TICKS if motion.duration(SPIN_SECONDS) else 0):
            sound.tone(900, 0.03, delay=SPIN_SECONDS * (1 - (1 - tick / TICKS) ** (1 / 3)))

    def land(self, winners: list[Person]) -> None:
        self.show_winners(winners)
        motion.animate(
            dom.find("#result"), [{"scale": 0.8, "offset": 0}, {"scale": 1.04, "offset": 0.6}], 0.35
        )
        dom.announce(first_few([person.name for person in winners], 20))
        sound.fanfare()

    def show_winners(self, winners: list[Person]) -> None:
        self.winners = winners
        won = [person.name for person in winners]
        dom.fill("#result", results.ranked(won) if won[1:] else h("strong", won) if won else h("span", "?"))
        dom.enable("#remove, #copy", bool(winners))
        dom.enable("#spin")

    def remove(self) -> None:
        self.batches.append(len(self.winners))
        self.list.update(removed=(*self.list.kept.removed, *(person.key for person in self.winners)))

    def undo(self) -> None:
        self.list.update(removed=self.list.kept.removed[: -(self.batches.pop() if self.batches else 1)])

    def leave_on_escape(self, event: Event) -> None:
        if getattr(event.native, "key", "") == "Escape":
            self.project(False)

    def project(self, on: bool) -> None:
        dom.find("#page").classList.toggle("projector", on)
        dom.find("#project").setAttribute("aria-pressed", str(on).lower())
        events.spawn(_full_screen(on))


async def _full_screen(on: bool) -> None:
    """Where the browser refuses, as on an iPhone, the view still fills the window."""
    with suppress(JsException, AttributeError):
        if on != bool(document.fullscreenElement):
            await (document.documentElement.requestFullscreen() if on else document.exitFullscreen())
