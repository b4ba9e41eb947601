"""The amidakuji page. It stores nothing."""

from functools import partial

from peluang import ladder, names
from peluang.ladder import MAX_PLAYERS, Ladder
from peluang.names import Entry
from peluang.randomness import SYSTEM
from peluang.text import clean
from peluang_site.browser import dom, fields, motion, sharing
from peluang_site.browser.page import Event, Page
from peluang_site.tools.ladder import view
from peluang_site.views.language import _
from peluang_site.widgets.handover import parcels as handover

TRACE_SECONDS = 1.6

# The ladder and the players traced on it, which outlast a look at another page.
_last: list[tuple[Ladder, list[int]]] = []


class View(Page):
    def open(self) -> None:
        self.made: Ladder | None = None
        self.names: list[str] = []
        self.traced: list[int] = []
        self.arrived: list[int] = []
        self.on_click("#make, #again", self.make)
        self.on("click", "#show-all", self.show_all)
        self.on_click("#copy", lambda: sharing.copy("\n".join(map(self.outcome, sorted(self.arrived)))))
        self.on("click", "[data-player]", lambda event: self.trace(int(event.target.dataset.player)))
        self.on_edit(".result-field", lambda: dom.choose("pick", None))
        self.on_edit("#players, [name=pick], .result-field", self.start_over)
        self.on_edit(".name-field", lambda: self.resume(self.made, self.traced))
        self.on("paste", ".name-field", self.paste)
        self.on("click", "[data-carry]", self.carry)
        self.on(
            "change", "[name=heat]", lambda event: dom.fill("#heat", view.heat_map(int(event.target.value)))
        )
        if parcel := handover.receive("ladder"):
            self.enter([entry.name for entry in parcel.entries])
        self.resume(*(_last.pop() if _last and not parcel else (None, [])))

    def close(self) -> None:
        _last[:] = [(self.made, self.traced)] if self.made else []
        super().close()

    def resume(self, made: Ladder | None, traced: list[int]) -> None:
        """Read the fields again, and put the ladder back as it stood."""
        self.start_over()
        if made:
            self.hang(made)
            if traced:
                self.trace(*traced, seconds=0)

    def enter(self, players: list[str]) -> None:
        fields.put("#players", len(players))
        for at in range(MAX_PLAYERS):
            fields.put(f"#name-{at}", players[at] if at < len(players) else "")

    def paste(self, event: Event) -> None:
        """A whole list, pasted into one name, fills them all."""
        with fields.about("#players"):
            players = names.parse(event.native.clipboardData.getData("text"))
            if len(players) > 1:
                event.native.preventDefault()
                ladder.check_players(len(players))
                self.enter(players)
        if len(players) > 1:
            self.start_over()

    def carry(self, event: Event) -> None:
        handover.send(event.target.dataset.carry, handover.Parcel(list(map(Entry, self.names))))

    def start_over(self) -> None:
        self.made, self.traced, self.arrived = None, [], []
        for player in range(MAX_PLAYERS):
            self.stop(f"arrive {player}")
        dom.fill("#result")
        self.draw_buttons()
        players = fields.whole("#players")
        for at, row in enumerate(dom.find_all("#rows .row")):
            row.hidden = at >= players
        for pick in dom.find_all("[name=pick]:checked"):
            for at, result in enumerate(view.quick_pick(pick.value, players)):
                fields.put(f"#result-{at}", result)
        self.names = [clean(fields.text(f"#name-{at}")) or f"#{at + 1}" for at in range(players)]
        results = []
        for at in range(players):
            with fields.about(f"#result-{at}"):
                results.append(ladder.read_result(fields.text(f"#result-{at}")) or "–")
        self.results = results
        self.lay_out(results, "?")

    def lay_out(self, results: list[str], hint: str) -> None:
        dom.fill("#board", view.board(self.names, results, hint))
        self.draw_buttons()

    def make(self) -> None:
        self.start_over()
        self.hang(ladder.make(len(self.names), SYSTEM))
        dom.announce(_("Tap a name to follow its path"))
        dom.focus("[data-player]")

    def hang(self, made: Ladder) -> None:
        self.made = made
        self.lay_out([self.results[at] for at in made.order], _("Tap a name to follow its path"))

    def show_all(self, event: Event) -> None:
        if event.native.detail < 2:  # It takes the place of "Make ladder", where a double tap would hit it.
            self.trace(*range(len(self.names)))

    def trace(self, *players: int, seconds: float = TRACE_SECONDS) -> None:
        if not self.made:
            self.make()
        assert self.made
        if not self.traced:
            dom.fill("#trails", view.rungs(self.made))
            dom.show("#curtain", False)
        for player in players:
            if player not in self.traced:
                self.traced.append(player)
                trail = dom.append("#trails", view.trail(self.made, player))
                motion.animate(trail, [{"strokeDashoffset": 1, "offset": 0}], seconds)
                self.later(
                    f"arrive {player}",
                    motion.duration(seconds),
                    partial(self.arrive, self.made, player),
                )
        # Paths share rungs, so a tapped one stands out from the others.
        for player, trail in zip(self.traced, dom.find_all("#trails .trail"), strict=True):
            trail.classList.toggle("faint", len(players) == 1 and player not in players)
        self.draw_buttons()

    def arrive(self, made: Ladder, player: int) -> None:
        self.arrived.append(player)
        dom.find(f"[data-line='{made.path(player)[-1]}']").classList.add("reached", f"colour-{player}")
        got = {at: self.results[made.result(at)] for at in sorted(self.arrived)}
        dom.fill("#result", view.outcomes(self.names, got, self.results))
        everyone = len(self.arrived) == len(self.names)
        dom.announce(". ".join(map(self.outcome, sorted(self.arrived) if everyone else [player])))
        self.draw_buttons()

    def outcome(self, player: int) -> str:
        assert self.made
        return f"{self.names[player]} → {self.results[self.made.result(player)]}"

    def draw_buttons(self) -> None:
        dom.show("#make", not self.made)
        dom.show("#playing", bool(self.made))
        dom.enable("#show-all", bool(self.made and len(self.traced) < len(self.made.order)))
        dom.enable("#copy", bool(self.arrived))
