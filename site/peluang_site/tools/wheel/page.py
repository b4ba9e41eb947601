"""The wheel page."""

import asyncio
import json
from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from js import Element

from peluang import InputError, wheel
from peluang.draw.rules import WINNERS, Rule
from peluang.errors import Message
from peluang.lists import steps
from peluang.lists.model import NameList, lines_of
from peluang.names import entries
from peluang.names.model import Entry, Person
from peluang.randomness import SYSTEM
from peluang.storage import records
from peluang.storage.stores import UnavailableError
from peluang_site.browser import clipboard, dom, events, fields, links, motion, sound
from peluang_site.browser.page import Page
from peluang_site.browser.storage import TAB
from peluang_site.tools.wheel import view
from peluang_site.tools.wheel.disc import SPIN_SECONDS, Disc
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import h
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.name_list.library import some_names
from peluang_site.widgets.name_list.panel import NameListPanel
from peluang_site.widgets.name_list.state import ListsState
from peluang_site.widgets.name_list.view import Options
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.results import view as results
from peluang_site.widgets.share import buttons as share_buttons

DRAWN_KEY = "wheel-winners"
PASSING_SECONDS = 0.06
POP_IN = [{"scale": 0.8, "offset": 0}, {"scale": 1.04, "offset": 0.6}]


class Spin(NamedTuple):
    """Who was on the wheel, who won, and the angle that it stopped at."""

    people: list[Person]
    winners: list[Person]
    angle: float


class WheelState:
    """The last spin, for as long as the same people are on the wheel."""

    def __init__(self) -> None:
        self.spin: Spin | None = None
        # The winners of this list, in the order drawn. `list_opened` tells when the list is another one.
        self.drawn: list[Person] = []
        self.list_opened: int | None = None


class WheelPage(Page):
    """Spins for one or more winners."""

    def preparation(self) -> events.Job | None:
        return self.visit.state(ListsState).unfinished_loading()

    def open(self) -> None:
        self.state = self.visit.state(WheelState)
        self.sound = sound.attach(self)
        self.disc = Disc(self.sound)
        self.on_wheel: list[Person] | None = None
        self.entries: list[Entry] = []
        self.winners: list[Person] = []
        self.list = NameListPanel(self, Options(weights=True, removals=True))
        self.list.changed.add_listener(self.draw)
        self.on_click("#spin, #wheel", self.spin)
        self.on_click("#remove", self.remove)
        self.on_click("#undo", self.undo)
        self.on_click("#put-back", self.put_everyone_back)
        self.on_click("#copy", lambda: clipboard.copy(results.numbered(self.winners_names())))
        self.on_click("#copy-drawn", lambda: clipboard.copy(results.numbered(self.drawn_names())))
        self.on_click("#forget", self.forget_winners)
        self.on_edit("#embed-names", self.follow_embed_choice)
        self.on_click("#seal", self.seal)
        self.on("click", "[data-carry]", self.carry)
        Projector(self, advance=self.spin)
        self.on("toggle", "#chances", lambda _details: self.draw_chances())
        self.list.open(parcels.receive(self, "wheel").names)
        self.take_embedded_names()

    def take_embedded_names(self) -> None:
        """Show the names that whoever embedded the wheel gave it. A reload keeps who has been removed."""
        given = links.read("names")
        if given and dom.exists("body.embedded") and given != self.list.names.text:
            self.list.library.start(NameList(lines=lines_of(given)))
            self.list.library.offer_undo(None)

    def follow_embed_choice(self) -> None:
        self.draw_snippet()
        self.list.require(1)  # Takes in what is still being typed.

    def draw_snippet(self) -> None:
        if dom.exists("#snippet"):
            names = [f"{name} *{weight}" if weight > 1 else name for name, weight in self.entries]
            share_buttons.draw_snippet(names="\n".join(names) if fields.ticked("#embed-names") else "")

    def drawn_names(self) -> list[str]:
        return [person.label for person in self.state.drawn]

    def draw_winners(self) -> None:
        """List every winner so far."""
        if self.state.list_opened != self.list.library.times_opened:
            # Unsaved lists share one record, which is this list's only after a reload.
            has_record = self.list.library.key or self.state.list_opened is None
            kept = self.winners_kept_in_tab() if has_record else []
            self.state.drawn = kept or self.list.names.winners
            self.state.list_opened = self.list.library.times_opened
        dom.show("#drawn", bool(self.state.drawn))
        dom.fill("#drawn div", results.ranked(self.drawn_names()))
        with suppress(UnavailableError):
            record = {"version": 1, "ids": [person.id for person in self.state.drawn]}
            TAB.write(DRAWN_KEY + self.list.library.key, json.dumps(record))

    def winners_kept_in_tab(self) -> list[Person]:
        by_id = {person.id: person for person in self.list.names.people}
        with suppress(UnavailableError, InputError):
            ids = records.items(
                records.load(TAB.read(DRAWN_KEY + self.list.library.key) or "", 1), "ids", str
            )
            return [by_id[each] for each in ids if each in by_id]
        return []

    def forget_winners(self) -> None:
        """Start the list again, but for those who are still off the wheel."""
        self.state.drawn = self.list.names.winners
        self.draw_winners()

    def draw(self) -> None:
        gone = [person.label for person in self.list.names.winners]
        dom.show("#removals", bool(gone))
        dom.set_text("#removed", _("Removed: {names}", names=first_few(gone, 12)))
        dom.enable("#undo", bool(gone))
        self.draw_winners()
        people = self.list.names.still_in
        if people != self.on_wheel:
            self.draw_wheel(people)
            self.draw_snippet()

    def draw_wheel(self, people: list[Person]) -> None:
        self.on_wheel = people
        self.stop("land")
        motion.stop(dom.find("#disc"))
        try:
            self.entries = entries.weighted(people)
        except InputError as error:
            self.entries = []
            fields.show_error("#names", error)
        dom.fill("#disc", view.face(self.entries))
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
        if self.entries and dom.find("#chances").open:
            dom.fill("#chances div", view.chances(self.entries))
        else:
            dom.fill("#chances div")

    def spin(self) -> None:
        if self.running("land"):
            return
        self.list.require(1)
        people = self.on_wheel or []
        with fields.about("#names"):
            weights = [entry.weight for entry in entries.weighted(people)]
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
        if not view.labels_every_slice(weights):
            self.run("passing", self.show_passing_names(weights))
        self.later("land", motion.duration(SPIN_SECONDS), lambda: self.land(winners))

    async def show_passing_names(self, weights: list[int]) -> None:
        """Show the name under the pointer, for as long as the wheel turns."""
        ends = list(accumulate(weights))
        while True:
            await asyncio.sleep(PASSING_SECONDS)
            under_pointer = bisect_right(ends, self.disc.turn_under_pointer() * ends[-1]) % len(ends)
            dom.fill("#result", h("span.passing", self.entries[under_pointer].name))

    def land(self, winners: list[Person]) -> None:
        self.state.drawn = [*self.state.drawn, *winners]
        self.draw_winners()
        self.show_winners(winners)
        motion.animate(dom.find("#result"), POP_IN, 0.35)
        dom.announce(first_few(self.winners_names(), 20))
        self.sound.fanfare()

    def winners_names(self) -> list[str]:
        return [person.label for person in self.winners]

    def show_winners(self, winners: list[Person]) -> None:
        self.stop("passing")
        self.winners = winners
        if not winners:
            dom.fill("#result", h("span", "?"))
        elif len(winners) == 1:
            dom.fill("#result", h("strong", winners[0].label))
        else:
            dom.fill("#result", results.ranked(self.winners_names()))
        dom.enable("#remove, #copy", bool(winners))
        dom.enable("#spin")

    def remove(self) -> None:
        self.list.library.change(steps.remove_winners([tuple(person.id for person in self.winners)]))

    def undo(self) -> None:
        """Put back those who left the wheel last, together."""
        names = self.list.names
        last_to_leave = names.winners[-1].id
        group = next(group for group in names.removed if last_to_leave in group)
        self.list.library.change(steps.put_back(group))
        back = [person for person in names.winners if person.id in group]
        dom.toast(_("Put {names} back on the wheel.", names=some_names(back)))

    def put_everyone_back(self) -> None:
        names = self.list.names
        what = Message("Put {names} back on the wheel.", names=some_names(names.winners))
        put_back = steps.put_back([person.id for person in names.winners])
        self.list.library.change_undoably(what, put_back, undo=steps.remove_winners(names.removed))
        dom.reveal("#list-undoable")

    def carry(self, button: Element) -> None:
        self.list.require(1)
        parcels.send_people(self, dom.data(button, "carry"), self.list.names.still_in)

    def seal(self) -> None:
        self.list.require(1)
        rule = Rule(WINNERS, fields.whole("#count"))
        parcels.send(self, "draw", parcels.Parcel(rule=rule, without_winners=True))
