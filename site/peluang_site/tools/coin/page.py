"""The coin page."""

from __future__ import annotations

from collections import Counter, defaultdict

import js
from js import Element

from peluang import coins
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields, motion
from peluang_site.browser.page import Page
from peluang_site.tools.coin import view

FLIP_SECONDS = 0.7
TAKES_THE_SPACE_BAR = "a, button, input, select, textarea, summary, [tabindex='0']"


class CoinState:
    """By number of coins, how often each number of heads came up in this visit."""

    def __init__(self) -> None:
        self.tally: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def heads_and_tails(self) -> tuple[int, int]:
        """The totals over every coin tossed."""
        all_heads = all_tails = 0
        for count, seen in self.tally.items():
            for heads, times in seen.items():
                all_heads += heads * times
                all_tails += (count - heads) * times
        return all_heads, all_tails


class CoinPage(Page):
    """Tosses coins, and sets the tally beside the exact odds."""

    def open(self) -> None:
        self.state = self.visit.state(CoinState)
        self.on_click("#toss", self.toss)
        self.on_key(" ", self.toss_on_space)
        self.on_click("#reset", self.reset)
        self.on_edit("#count", self.lay_out)
        self.lay_out()

    def lay_out(self) -> None:
        """Show the chosen number of coins, not yet tossed."""
        self.stop("land")
        count = fields.whole("#count")
        dom.fill("#coins", [view.coin(heads=True) for _ in range(count)])
        dom.fill("#result")
        self.draw_tally(count)

    def toss_on_space(self, key: js.KeyboardEvent) -> None:
        if key.target.closest(TAKES_THE_SPACE_BAR):
            return
        key.preventDefault()
        if not key.repeat:
            self.toss()

    def toss(self) -> None:
        tossed = coins.toss(fields.whole("#count"), SYSTEM)
        self.state.tally[len(tossed)][tossed.count(True)] += 1
        dom.fill("#coins", map(view.coin, tossed))
        dom.fill("#result")
        for at, coin in enumerate(dom.find_all("#coins .coin")):
            _flip(coin, at)
        self.later("land", motion.duration(FLIP_SECONDS), lambda: self.land(tossed))

    def land(self, tossed: list[bool]) -> None:
        dom.fill("#result", view.verdict(tossed))
        dom.announce(view.summary(tossed))
        self.draw_tally(len(tossed))

    def reset(self) -> None:
        self.state.tally.clear()
        self.lay_out()

    def draw_tally(self, count: int) -> None:
        dom.fill("#totals", view.totals(*self.state.heads_and_tails()))
        dom.refill("#tally", view.tally(count, self.state.tally[count]))


def _flip(coin: Element, at: int) -> None:
    """Animate one coin. Its turns and its time vary with its place, so that the coins do not move as one."""
    turns = 3 + at % 2
    frames = [
        {"transform": f"translateY(0%) scale(1) rotateX({-turns}turn)"},
        {"transform": f"translateY(-10%) scale(1.15) rotateX({-turns / 2}turn)"},
        {"transform": "translateY(0%) scale(1) rotateX(0turn)"},
    ]
    motion.animate(coin, frames, FLIP_SECONDS - at % 3 * 0.06, easing="ease-out")
