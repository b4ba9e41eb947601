"""The stage and its buttons: what the host does in front of the room."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from itertools import compress

import js
from js import Element

from peluang.prizes import drawing, steps
from peluang.prizes.model import Event, Kind, Series
from peluang.prizes.standing import Standing, Win
from peluang.randomness import SYSTEM
from peluang.storage.keeping import new_key
from peluang_site.browser import dom
from peluang_site.browser.page import Page
from peluang_site.tools.prizes import view, words
from peluang_site.tools.prizes.workspace import Workspace, stamp
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import h
from peluang_site.widgets.kept.words import series_title
from peluang_site.widgets.projector.screen import Projector
from peluang_site.widgets.stage.show import Stage


class Host:
    """`begin` turns the draft into a stored series.

    While `is_busy`, nothing else that names a winner may be drawn.
    """

    def __init__(self, page: Page, workspace: Workspace, begin: Callable[[], Awaitable[None]]) -> None:
        self.page = page
        self.workspace = workspace
        self.begin = begin
        self.stage = Stage(page)
        self.is_busy = False
        self.left_behind = ""  # The draw that the host has moved on from, to the next prize.
        self.projector = Projector(page, self.advance)
        page.on_click("#draw", self.advance)
        page.on_click("#not-here", self.redraw_on_stage)
        page.on("click", "[data-redraw]", self.redraw_chosen)
        page.on_click("#undo", self.undo)
        page.on_key("n", self.redraw_by_key)

    def wins_on_stage(self, standing: Standing) -> list[Win]:
        """The last winner, or the winners of the last batch. None, once the host has moved on."""
        last = standing.last_draw
        prize = standing.series.prize(last.prize) if last else None
        if not last or not prize or last.id == self.left_behind:
            return []
        if standing.series.is_arisan and prize != standing.series.prizes[-1]:
            return []
        wins = standing.wins_of(prize)
        batches = [win.event for win in wins if len(win.event.entries) > 1]
        if batches and (prize.batch or batches[-1] == last):
            return wins[[win.event for win in wins].index(batches[-1]) :]
        return wins[-1:]

    def draw(self, standing: Standing) -> None:
        """Show the stage as the series stands."""
        series, upcoming = standing.series, standing.next_prize
        wins = self.wins_on_stage(standing)
        if wins:
            self.show_winners(standing, wins)
        elif upcoming:
            self.stage.show(words.prize_name(series, upcoming), note=words.chance(standing, upcoming))
        else:
            self.stage.show(series_title(series), h("span.unknown", "✓"), _("There is nothing left to draw."))
        label, is_possible = self.next_step(standing)
        dom.set_text("#draw", label)
        dom.enable("#draw", is_possible and not standing.sealed)
        dom.enable("#not-here", bool(wins) and not standing.sealed)
        undoable = standing.last_undoable
        dom.enable("#undo", undoable is not None and not standing.sealed)
        dom.set_text("#undo", _("Undo: {what}", what=_undo_name(series, undoable)) if undoable else _("Undo"))

    def show_winners(self, standing: Standing, wins: list[Win]) -> None:
        series = standing.series
        prize = series.prize(wins[0].event.prize)
        note = ""
        if prize and prize.quantity > 1:
            note = _("{count} of {total} drawn", count=len(standing.wins_of(prize)), total=prize.quantity)
        if prize and prize == standing.next_prize:
            note += " · " + _("Next draw: {chance}", chance=words.chance(standing, prize))
        self.stage.show(words.prize_name(series, prize), view.on_stage(series, wins), note)

    def next_step(self, standing: Standing) -> tuple[str, bool]:
        """What the main button says, and whether it can be done."""
        series = standing.series
        if self.must_start_meeting(standing):
            return _("Start meeting {number}", number=len(series.prizes) + 1), True
        if self.must_move_on(standing):
            return _("Next: {prize}", prize=words.prize_name(series, standing.next_prize)), True
        if standing.next_prize is None or (
            series.is_arisan and self.workspace.key and not any(standing.tickets())
        ):
            return _("All drawn"), False
        count = drawing.batch_size(standing, standing.next_prize)
        return _("Draw {count} winners", count=count) if count > 1 else _("Draw a winner"), True

    def must_start_meeting(self, standing: Standing) -> bool:
        if not standing.series.is_arisan or not any(standing.tickets()):
            return False
        return standing.next_prize is None or not any(standing.tickets(standing.next_prize))

    def must_move_on(self, standing: Standing) -> bool:
        """Whether the next prize has yet to be shown, before it is drawn."""
        wins = self.wins_on_stage(standing)
        return bool(wins and standing.next_prize and wins[0].event.prize != standing.next_prize.id)

    def advance(self) -> None:
        """Do the next thing: open a meeting, show the next prize, or draw."""
        if self.is_busy:
            return
        standing = self.workspace.standing
        if self.must_start_meeting(standing):
            self.workspace.change(steps.start_meeting(standing.series.prizes[-1].id, new_key()))
        elif self.must_move_on(standing) and standing.last_draw:
            self.left_behind = standing.last_draw.id
            self.draw(standing)
            dom.announce(words.prize_name(standing.series, standing.next_prize))
        else:
            self.start_drawing(lambda now: drawing.draw(now, SYSTEM))

    def redraw_on_stage(self) -> None:
        wins = self.wins_on_stage(self.workspace.standing)
        if len(wins) == 1:
            self.start_drawing(lambda now: drawing.redraw(wins[0].event.id, wins[0].entry, now, SYSTEM))
        elif wins:
            dom.toast(_("Tap ↻ beside whoever is not here."))

    def redraw_by_key(self, key: js.KeyboardEvent) -> None:
        if self.projector.is_on and not key.repeat:
            self.redraw_on_stage()

    def redraw_chosen(self, button: Element) -> None:
        draw_id, entry = dom.data(button, "redraw"), int(dom.data(button, "entry"))
        self.start_drawing(lambda now: drawing.redraw(draw_id, entry, now, SYSTEM))

    def undo(self) -> None:
        undoable = self.workspace.standing.last_undoable
        if undoable and not self.is_busy:
            self.left_behind = ""
            self.workspace.change(steps.undo(undoable.id, stamp()))
            if undoable.kind is Kind.WON and self.must_move_on(self.workspace.standing):
                self.advance()  # To the prize that was undone, rather than the winner before it.

    def start_drawing(self, make_step: Callable[[steps.Stamp], steps.Step]) -> None:
        if not self.is_busy:
            self.is_busy = True
            self.page.run("drawing", self.store_and_reveal(make_step))

    async def store_and_reveal(self, make_step: Callable[[steps.Stamp], steps.Step]) -> None:
        """The store has the winner before anything moves, so a reload cannot draw again."""
        try:
            dom.enable("#draw, #not-here, #undo", False)
            await self.begin()
            now = stamp()
            self.workspace.change(make_step(now))
            await self.workspace.saved.save()
            drawn = self.workspace.series.event(now.id)
            if drawn:
                await self.roll(drawn)
        finally:
            self.is_busy = False
            if self.page.running("drawing"):  # It is not, once the page has been left.
                self.workspace.changed.send()
        if drawn:
            self.celebrate(drawn)

    async def follow_other_tab(self, drawn: Event) -> None:
        """Reveal a draw that another tab made, as on a second screen."""
        self.is_busy = True
        try:
            await self.roll(drawn)
        finally:
            self.is_busy = False
        self.workspace.changed.send()
        self.celebrate(drawn)

    async def roll(self, drawn: Event) -> None:
        series = self.workspace.series
        prize = series.prize(drawn.prize)
        before = Standing(series._replace(log=series.log[: series.log.index(drawn)]))
        in_the_draw = list(compress(series.names, before.tickets(prize)))
        note = words.chance(before, prize) if prize and len(drawn.entries) == 1 and not prize.batch else ""
        await self.stage.roll(words.prize_name(series, prize), in_the_draw, note)

    def celebrate(self, drawn: Event) -> None:
        dom.reveal("#stage")
        self.stage.celebrate(words.log_line(self.workspace.series, drawn))


def _undo_name(series: Series, event: Event) -> str:
    names = first_few(series.named(event.entries), 1)
    return names if event.kind is Kind.WON else f"{words.what_happened(series, event)}, {names}"
