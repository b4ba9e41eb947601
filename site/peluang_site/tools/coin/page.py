"""The coin page."""

from collections import Counter, defaultdict

from peluang import coins
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields, motion
from peluang_site.browser.page import Event, Page
from peluang_site.tools.coin import view

FLIP_SECONDS = 0.7
CONTROLS = "a, button, input, select, textarea, summary, [tabindex='0']"

# By number of coins, how often each number of heads came up. It lasts as long as the visit.
_tally: defaultdict[int, Counter[int]] = defaultdict(Counter)


class View(Page):
    def open(self) -> None:
        self.on_click("#toss", self.toss)
        self.on("keydown", "", self.toss_on_space)
        self.on_click("#reset", self.reset)
        self.on_edit("#count", self.lay_out)
        self.lay_out()

    def lay_out(self) -> None:
        self.stop("land")
        count = fields.whole("#count")
        dom.fill("#coins", [view.coin(True) for _ in range(count)])
        dom.fill("#result")
        self.draw_tally(count)

    def toss_on_space(self, event: Event) -> None:
        key = event.native
        if getattr(key, "key", "") == " " and not event.target.closest(CONTROLS):
            key.preventDefault()
            if not key.repeat:
                self.toss()

    def toss(self) -> None:
        tossed = coins.toss(fields.whole("#count"), SYSTEM)
        _tally[len(tossed)][sum(tossed)] += 1
        dom.fill("#coins", map(view.coin, tossed))
        dom.fill("#result")
        for at, coin in enumerate(dom.find_all("#coins .coin")):
            turns = 3 + at % 2
            frames = [
                {"transform": f"translateY({lift}%) scale({scale}) rotateX({-turns * left}turn)"}
                for lift, scale, left in ((0, 1, 1), (-10, 1.15, 0.5), (0, 1, 0))
            ]
            motion.animate(coin, frames, FLIP_SECONDS - at % 3 * 0.06, easing="ease-out")
        self.later("land", motion.duration(FLIP_SECONDS), lambda: self.land(tossed))

    def land(self, tossed: list[bool]) -> None:
        dom.fill("#result", view.verdict(tossed))
        dom.announce(view.summary(tossed))
        self.draw_tally(len(tossed))

    def reset(self) -> None:
        _tally.clear()
        self.lay_out()

    def draw_tally(self, count: int) -> None:
        heads = sum(heads * times for seen in _tally.values() for heads, times in seen.items())
        tossed = sum(coins * seen.total() for coins, seen in _tally.items())
        dom.fill("#totals", view.totals(heads, tossed - heads))
        dom.refill("#tally", view.tally(count, _tally[count]))
