"""Sealing a round, and taking its result back from the sealed draw."""

from __future__ import annotations

from js import Element

from peluang import InputError
from peluang.names.model import MAX_NAME_LENGTH
from peluang.prizes import sealed_rounds
from peluang.randomness import SYSTEM
from peluang.storage import packing
from peluang.text import clean
from peluang_site.browser import dom, fields, links
from peluang_site.browser.page import Page
from peluang_site.tools.prizes import words
from peluang_site.tools.prizes.workspace import Workspace, stamp
from peluang_site.widgets.kept.draws import DrawsState
from peluang_site.widgets.kept.words import series_title


class SealedRound:
    """The draw itself is held on the sealed draw's page."""

    def __init__(self, page: Page, workspace: Workspace) -> None:
        self.workspace = workspace
        self.draws = page.visit.state(DrawsState).saved
        page.on_click("#seal-round", self.seal)
        page.on_click("#open-seal", self.open_draw)
        page.on_click("#abandon", lambda: workspace.change(sealed_rounds.abandon(stamp())))
        page.on("click", "[data-receipt]", self.open_receipt)
        page.on_window("storage", self.collect)

    def seal(self) -> None:
        standing = self.workspace.standing
        series = standing.series
        title = f"{series_title(series)} · {words.prize_name(series, standing.next_prize)}"[:MAX_NAME_LENGTH]
        witness = clean(fields.text("#witness"))
        with fields.about("#witness"):
            if not witness:
                raise InputError(
                    "Name a witness: someone else in the chat, or a public number that is not yet known."
                )
            draw = sealed_rounds.seal(series, title, witness, SYSTEM)
            self.draws.save(draw)
            self.workspace.change(sealed_rounds.note_seal(draw, stamp()))
        dom.find("#sealing").open = False
        self.open_draw()

    def open_draw(self) -> None:
        sealed = self.workspace.standing.sealed
        if sealed:
            links.open_tool("draw", draw=sealed.text, series=self.workspace.key)

    def collect(self) -> None:
        """Log the winners of a sealed round, if it has been finished."""
        sealed = self.workspace.standing.sealed
        draw = self.draws.load(sealed.text) if sealed else None
        if draw and draw.reply:
            self.workspace.change(sealed_rounds.take_back(draw, stamp()))

    def open_receipt(self, button: Element) -> None:
        revealed = self.workspace.series.event(dom.data(button, "receipt"))
        if revealed:
            links.open_tool("draw", receipt=packing.pack(revealed.text), series=self.workspace.key)
