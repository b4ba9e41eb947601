"""The amidakuji page. It stores nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import js
from js import Element

from peluang import ladder, names
from peluang.ladder import MAX_PLAYERS, Ladder
from peluang.randomness import SYSTEM
from peluang.text import clean
from peluang_site.browser import clipboard, dom, fields, motion
from peluang_site.browser.page import Page
from peluang_site.tools.ladder import view
from peluang_site.views.language import _
from peluang_site.widgets import unmoved
from peluang_site.widgets.handover import parcels
from peluang_site.widgets.projector.screen import Projector

TRACE_SECONDS = 1.6


class LadderState:
    """The ladder in play, and the players whose paths are shown, in the order that they were tapped."""

    def __init__(self) -> None:
        self.ladder: Ladder | None = None
        self.traced: list[int] = []


class LadderPage(Page):
    """Makes a ladder, and follows each player's path down it."""

    def open(self) -> None:
        self.state = self.visit.state(LadderState)
        self.names: list[str] = []
        self.results: list[str] = []
        self.arrived: list[int] = []
        self.on_click("#make, #again", self.make)
        self.on_click("#show-all", lambda: self.trace(range(len(self.names))))
        Projector(self, advance=self.trace_next)
        self.on_click("#copy", lambda: clipboard.copy("\n".join(self.outcomes(sorted(self.arrived)))))
        self.on("click", "[data-player]", lambda button: self.trace([int(dom.data(button, "player"))]))
        self.on_edit(".result-field", lambda: fields.choose("pick", None))
        self.on_edit("#players, [name=pick], .result-field", self.start_over)
        self.on_edit(".name-field", self.resume)
        self.on_paste(".name-field", self.paste)
        self.on("click", "#carry [data-tool]:not(#seal)", self.carry)
        self.on("change", "[name=heat]", lambda radio: dom.fill("#heat", view.heat_map(int(radio.value))))
        brought = unmoved.receive(self, "ladder").names
        if brought:
            self.enter_names(brought)
            self.start_over()
        else:
            self.resume()

    def resume(self) -> None:
        """Read the fields again, and put the ladder back as it stood."""
        made, traced = self.state.ladder, self.state.traced
        self.start_over()
        if made:
            self.show_ladder(made)
        if traced:
            self.trace(traced, seconds=0)

    def enter_names(self, players: list[str]) -> None:
        fields.put("#players", len(players))
        for at in range(MAX_PLAYERS):
            fields.put(f"#name-{at}", players[at] if at < len(players) else "")

    def paste(self, event: js.ClipboardEvent) -> None:
        """Spread a pasted list over the name fields, from the one that it was pasted into."""
        pasted = event.clipboardData.getData("text")
        start = int(event.target.id.removeprefix("name-"))
        typed = [fields.text(f"#name-{at}") for at in range(fields.whole("#players"))]
        with fields.about("#players"):
            brought = names.parse(pasted)
            fits = start + len(brought) <= MAX_PLAYERS
            # A line that does not fit as several names is one name with a comma in it.
            if len(brought) < 2 or (not fits and "\n" not in pasted.strip()):
                return
            event.preventDefault()
            # A list in the first field is a whole new list.
            after = [name for name in typed[start + len(brought) :] if name] if start else []
            players = typed[:start] + brought + after
            ladder.check_players(len(players))
        self.enter_names(players)
        self.start_over()

    def carry(self, button: Element) -> None:
        unmoved.send(self, dom.data(button, "tool"), parcels.Parcel(names=self.names))

    def start_over(self) -> None:
        """Drop the ladder, and show the fields' names and results with no rungs between them."""
        self.state.ladder = None
        self.state.traced = []
        self.arrived = []
        for player in range(MAX_PLAYERS):
            self.stop(f"arrive {player}")
        dom.fill("#result")
        self.draw_buttons()
        self.read_fields()
        dom.fill("#board", view.board(self.names, self.results, "?"))

    def read_fields(self) -> None:
        players = fields.whole("#players")
        for at, row in enumerate(dom.find_all("#rows .row")):
            row.hidden = at >= players
        if dom.exists("[name=pick]:checked"):
            for at, result in enumerate(view.quick_pick(fields.chosen("pick"), players)):
                fields.put(f"#result-{at}", result)
        self.names = [clean(fields.text(f"#name-{at}")) or f"#{at + 1}" for at in range(players)]
        self.results = [_read_result(f"#result-{at}") for at in range(players)]

    def make(self) -> Ladder:
        self.start_over()
        made = ladder.make(len(self.names), SYSTEM)
        self.show_ladder(made)
        dom.announce(_("Tap a name to follow its path"))
        dom.focus("[data-player]")
        return made

    def show_ladder(self, made: Ladder) -> None:
        self.state.ladder = made
        results = [self.results[at] for at in made.order]
        dom.fill("#board", view.board(self.names, results, _("Tap a name to follow its path")))
        self.draw_buttons()

    def trace_next(self) -> None:
        """Follow the first path that is still hidden. A finished ladder stays as it is."""
        hidden = [player for player in range(len(self.names)) if player not in self.state.traced]
        if hidden:
            self.trace(hidden[:1])

    def trace(self, players: Sequence[int], seconds: float = TRACE_SECONDS) -> None:
        """Draw these players' paths, making a ladder first if there is none."""
        made = self.state.ladder or self.make()
        if not self.state.traced:
            dom.fill("#trails", view.rungs(made))
            dom.hide("#curtain")
        for player in players:
            if player not in self.state.traced:
                self.set_off(made, player, seconds)
        # Paths share rungs, so a tapped one stands out from the others.
        for player, trail in zip(self.state.traced, dom.find_all("#trails .trail"), strict=True):
            trail.classList.toggle("faint", len(players) == 1 and player not in players)
        self.draw_buttons()

    def set_off(self, made: Ladder, player: int, seconds: float) -> None:
        self.state.traced.append(player)
        trail = dom.append("#trails", view.trail(made, player))
        motion.animate(trail, [{"strokeDashoffset": 1, "offset": 0}], seconds)
        self.later(f"arrive {player}", motion.duration(seconds), partial(self.arrive, made, player))

    def arrive(self, made: Ladder, player: int) -> None:
        self.arrived.append(player)
        last_line = made.path(player)[-1]
        dom.find(f"[data-line='{last_line}']").classList.add("reached", f"colour-{player}")
        results = {at: self.results[made.result(at)] for at in sorted(self.arrived)}
        dom.fill("#result", view.outcomes(self.names, results, self.results))
        everyone_arrived = len(self.arrived) == len(self.names)
        announced = sorted(self.arrived) if everyone_arrived else [player]
        dom.announce(". ".join(self.outcomes(announced)))
        self.draw_buttons()

    def outcomes(self, players: list[int]) -> list[str]:
        """A line for each of these players, such as "Ani → Winner"."""
        made = self.state.ladder
        assert made
        return [f"{self.names[player]} → {self.results[made.result(player)]}" for player in players]

    def draw_buttons(self) -> None:
        made = self.state.ladder
        dom.show("#make", made is None)
        dom.show("#show-all, #again", made is not None)
        dom.enable("#show-all", made is not None and len(self.state.traced) < len(made.order))
        dom.enable("#copy", bool(self.arrived))


def _read_result(field: str) -> str:
    with fields.about(field):
        return ladder.read_result(fields.text(field)) or "–"
