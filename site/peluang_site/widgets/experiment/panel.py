"""The buttons of an experiment, and its growing chart."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from js import Element

from peluang import InputError
from peluang.experiments import BATCHES, MAX_DICE_IN_A_BATCH, Tally
from peluang.slicing import slices
from peluang.storage.signals import Signal
from peluang_site.browser import dom, files, motion
from peluang_site.browser.page import Page
from peluang_site.views.language import _
from peluang_site.widgets.experiment import view
from peluang_site.widgets.projector.screen import Projector

FRAMES = 10
FRAME_SECONDS = 0.06


class Experiment(NamedTuple):
    """What is thrown. `throw` gives one outcome, and takes so many `dice` or coins."""

    title: str
    x_title: str
    tally: Tally
    throw: Callable[[], int]
    dice: int


class ExperimentPanel:
    """`current` gives the experiment that the page's fields now describe."""

    def __init__(self, page: Page, current: Callable[[], Experiment]) -> None:
        self.page = page
        self.current = current
        self.drawn = Signal()
        self.projector = Projector(page, lambda: self.throw(self._last_batch))
        self._last_batch = BATCHES[0]
        self._shown: Experiment | None = None
        page.on("click", "[data-throws]", self._press)
        page.on_click("#reset", self.reset)
        page.on_click("#tally-csv", self.download)
        page.closing.add_listener(self._drop_waiting_throws)

    def _press(self, button: Element) -> None:
        self.throw(int(dom.data(button, "throws")))

    def _drop_waiting_throws(self) -> None:
        self.page.stop("throwing")
        if self._shown:
            self._shown.tally.waiting = 0

    def clear(self) -> None:
        """Show nothing, as when the page's fields are wrong."""
        self._drop_waiting_throws()
        self._shown = None
        dom.fill("#tally")

    def draw(self) -> Experiment:
        """Show the current experiment, and return it."""
        experiment = self.current()
        if self._shown and self._shown.tally is not experiment.tally:
            self._drop_waiting_throws()
        self._shown = experiment
        self._draw_shown(experiment)
        return experiment

    def _draw_shown(self, experiment: Experiment) -> None:
        tally = experiment.tally
        dom.set_text("#experiment-title", experiment.title)
        dom.refill("#tally", view.figures(tally), view.chart_and_table(tally, experiment.x_title))
        dom.enable("#tally-csv", tally.throws > 0)
        dom.set_text("#reset", _("Undo the reset") if tally.can_undo_reset else _("Reset the tally"))
        self.drawn.send()

    def throw(self, times: int) -> None:
        """Add a batch. One that is asked for while another grows is thrown in full as well."""
        experiment = self.draw()
        if times * experiment.dice > MAX_DICE_IN_A_BATCH:
            raise InputError("That is more than {limit} dice at once.", limit=MAX_DICE_IN_A_BATCH)
        self._last_batch = times
        experiment.tally.waiting += times
        self.page.run("throwing", self._grow(experiment))

    async def _grow(self, experiment: Experiment) -> None:
        tally = experiment.tally
        each_frame = max(1, tally.waiting // FRAMES) if motion.duration(FRAME_SECONDS) else tally.waiting
        while tally.waiting:
            await slices.finish(tally.throw_waiting(each_frame, experiment.throw))
            self._draw_shown(experiment)
            await asyncio.sleep(motion.duration(FRAME_SECONDS))
        dom.announce(f"{_('Throws')}: {tally.throws}")

    def reset(self) -> None:
        """Empty the tally that is on show, or bring back the one that was just emptied."""
        if self._shown:
            self._drop_waiting_throws()
            if self._shown.tally.can_undo_reset:
                self._shown.tally.undo_reset()
            else:
                self._shown.tally.reset()
            self._draw_shown(self._shown)

    def download(self) -> None:
        if self._shown:
            files.download_csv(self._shown.title, view.as_csv(self._shown.tally, self._shown.x_title))
