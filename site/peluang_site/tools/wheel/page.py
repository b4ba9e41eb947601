"""The wheel page."""

from typing import NamedTuple

from peluang import InputError, wheel
from peluang.draw.rules import WINNERS, Rule
from peluang.name_lists import Person
from peluang.randomness import SYSTEM
from peluang_site.browser import clipboard, dom, events, fields, fullscreen, motion, sound
from peluang_site.browser.page import Page
from peluang_site.tools.wheel import view
from peluang_site.tools.wheel.disc import SPIN_SECONDS, Disc
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import h
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.name_list.panel import ListInUse, NameListPanel, Options
from peluang_site.widgets.results import view as results

POP_IN = [{"scale": 0.8, "offset": 0}, {"scale": 1.04, "offset": 0.6}]


class Spin(NamedTuple):
    """Who was on the wheel, who won, and the angle that it stopped at."""

    people: list[Person]
    winners: list[Person]
    angle: float


class WheelState:
    """The list, and the last spin for as long as the same people are on the wheel."""

    def __init__(self) -> None:
        self.list = ListInUse()
        self.spin: Spin | None = None


class WheelPage(Page):
    """Spins for one or more winners."""

    def open(self) -> None:
        self.state = self.visit.state(WheelState)
        self.sound = sound.attach(self)
        self.disc = Disc(self.sound)
        self.on_wheel: list[Person] | None = None
        self.winners: list[Person] = []
        self.removed_together: list[int] = []
        self.list = NameListPanel(self, self.state.list, Options(weights=True, removals=True))
        self.list.changed.add_listener(self.draw)
        self.on_click("#spin, #wheel", self.spin)
        self.on_click("#remove", self.remove)
        self.on_click("#undo", self.undo)
        self.on_click("#put-back", lambda: self.set_removed(()))
        self.on_click("#copy", lambda: clipboard.copy(results.numbered(self.winners_names())))
        self.on_click("#seal", lambda: self.list.carry("draw", Rule(WINNERS, fields.whole("#count"))))
        self.on_click("#project", lambda: _project(not dom.exists(".projector")))
        self.on_window("fullscreenchange", lambda: _project(fullscreen.is_on()))
        self.on_key("Escape", lambda _key: _project(False))
        self.on("toggle", "#chances", lambda _details: self.draw_chances())
        self.closing.add_listener(lambda: _project(False))
        self.list.open(parcels.receive(self, "wheel"))

    def draw(self) -> None:
        removed = set(self.list.kept.removed)
        gone = [person.name for person in self.list.everyone if person.key in removed]
        dom.show("#removals", bool(gone))
        dom.set_text("#removed", _("Removed: {names}", names=first_few(gone, 12)))
        dom.enable("#undo", bool(gone))
        people = [person for person in self.list.present() if person.key not in removed]
        if people != self.on_wheel:
            self.draw_wheel(people)

    def draw_wheel(self, people: list[Person]) -> None:
        self.on_wheel = people
        self.stop("land")
        motion.stop(dom.find("#disc"))
        dom.fill("#disc", view.face([person.entry for person in people]))
        fields.clear_error("#count")
        spin = self.state.spin
        if spin and spin.people == people:
            self.disc.rest_at(spin.angle)
            self.show_winners(spin.winners)
        else:
            self.state.spin = None
            self.show_winners([])
        self.draw_chances()

    def draw_chances(self) -> None:
        if self.on_wheel and dom.find("#chances").open:
            dom.fill("#chances div", view.chances([person.entry for person in self.on_wheel]))
        else:
            dom.fill("#chances div")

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
        winners = [people[at] for at in drawn]
        self.state.spin = Spin(people, winners, angle)
        self.disc.turn_to(angle)
        self.later("land", motion.duration(SPIN_SECONDS), lambda: self.land(winners))

    def land(self, winners: list[Person]) -> None:
        self.show_winners(winners)
        motion.animate(dom.find("#result"), POP_IN, 0.35)
        dom.announce(first_few(self.winners_names(), 20))
        self.sound.fanfare()

    def winners_names(self) -> list[str]:
        return [person.name for person in self.winners]

    def show_winners(self, winners: list[Person]) -> None:
        self.winners = winners
        if not winners:
            dom.fill("#result", h("span", "?"))
        elif len(winners) == 1:
            dom.fill("#result", h("strong", winners[0].name))
        else:
            dom.fill("#result", results.ranked(self.winners_names()))
        dom.enable("#remove, #copy", bool(winners))
        dom.enable("#spin")

    def set_removed(self, removed: tuple[str, ...]) -> None:
        self.list.update(lambda kept: kept._replace(removed=removed))

    def remove(self) -> None:
        self.removed_together.append(len(self.winners))
        self.set_removed(self.list.kept.removed + tuple(person.key for person in self.winners))

    def undo(self) -> None:
        count = self.removed_together.pop() if self.removed_together else 1
        self.set_removed(self.list.kept.removed[:-count])


def _project(on: bool) -> None:
    """Enter or leave the projector view. Without full screen, it still fills the window."""
    dom.find("#page").classList.toggle("projector", on)
    dom.set_aria(dom.find("#project"), "pressed", on)
    events.spawn(fullscreen.turn(on))
