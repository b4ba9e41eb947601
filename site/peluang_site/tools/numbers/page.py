"""The random numbers page."""

from collections.abc import Sequence
from contextlib import suppress

from js import Element

from peluang import InputError, numbers
from peluang.numbers import HAT_KEY, MAX_COUNT, Hat, Request
from peluang.randomness import SYSTEM
from peluang.storage.stores import UnavailableError
from peluang.text.numerals import parse_whole
from peluang_site.browser import clipboard, dom, fields, motion
from peluang_site.browser.events import RefusedError
from peluang_site.browser.page import Page
from peluang_site.browser.storage import DEVICE
from peluang_site.tools.numbers import view
from peluang_site.views.language import _, listed, number
from peluang_site.views.markup import h

MOST_ANNOUNCED = 20
POP_IN: list[dict[str, float]] = [{"scale": 0, "offset": 0}, {"scale": 1.12, "offset": 0.7}]


class NumbersState:
    """The last request with the numbers that it drew, and the hat that they stay out of."""

    def __init__(self) -> None:
        self.request: Request | None = None
        self.drawn: list[int] = []
        self.hat: Hat | None = None
        self.hat_before_refill: Hat | None = None
        self.load_hat()

    def load_hat(self) -> None:
        """Take the stored hat, from which another tab may have drawn."""
        with suppress(UnavailableError, InputError):
            self.hat = numbers.loads(DEVICE.read(HAT_KEY) or "")

    def keep(self, hat: Hat | None) -> None:
        """Hold this hat, on the device too if the browser lets us."""
        self.hat = hat
        with suppress(UnavailableError):
            if hat:
                DEVICE.write(HAT_KEY, numbers.dumps(hat))
            else:
                DEVICE.remove(HAT_KEY)


class NumbersPage(Page):
    """Draws numbers from a range."""

    def open(self) -> None:
        self.state = self.visit.state(NumbersState)
        self.on_click("#generate", self.generate)
        self.on_click("#copy", lambda: _copy(self.in_shown_order(self.state.drawn)))
        self.on_click(
            "#copy-hat", lambda: _copy(self.in_shown_order(self.state.hat.drawn if self.state.hat else ()))
        )
        self.on_click("#refill", self.refill)
        self.on("click", "[data-negate]", self.negate)
        self.on_edit("#sorted", self.draw_numbers)
        self.on_typing("#request", self.draw_odds)
        self.state.load_hat()
        hat = self.state.hat
        if hat and not self.state.request:  # The page was left in the middle of a game.
            fields.put("#minimum", hat.minimum)
            fields.put("#maximum", hat.maximum)
            dom.find("#across").checked = True
            self.state.request = Request(hat.minimum, hat.maximum, 1, distinct=True)
            self.state.drawn = list(hat.drawn[-1:])
        self.draw_numbers()
        self.draw_odds()

    def negate(self, button: Element) -> None:
        """Flip the sign in a field. Some phones' number pads have no minus key."""
        field = dom.data(button, "negate")
        text = fields.text(field).strip()
        if text.startswith(("-", "−")):
            fields.put(field, text[1:])
        else:
            fields.put(field, f"-{text}")
        self.draw_odds()

    def read_request(self, reveal: bool = True) -> Request:
        with fields.about("#minimum", reveal=reveal):
            minimum = parse_whole(fields.text("#minimum"))
        with fields.about("#maximum", reveal=reveal):
            maximum = parse_whole(fields.text("#maximum"))
            Request(minimum, maximum, 1, distinct=False).check()
        with fields.about("#count", reveal=reveal):
            count = parse_whole(fields.text("#count"), 1, MAX_COUNT)
            request = Request(minimum, maximum, count, fields.ticked("#distinct") or fields.ticked("#across"))
            request.check()
        return request

    def hat_for(self, request: Request) -> Hat | None:
        """The hat to draw from, if numbers stay out. What was drawn stays out when the range changes."""
        if not fields.ticked("#across"):
            return None
        return Hat(request.minimum, request.maximum, self.state.hat.drawn if self.state.hat else ())

    def generate(self) -> None:
        request = self.read_request()
        self.state.load_hat()
        hat = self.hat_for(request)
        if hat:
            with fields.about("#count"):
                self.state.drawn = hat.draw(request.amount, SYSTEM)
            self.state.hat_before_refill = None
            self.state.keep(hat._replace(drawn=(*hat.drawn, *self.state.drawn)))
        else:
            self.state.drawn = request.draw(SYSTEM)
        self.state.request = request
        self.draw_numbers()
        dom.reveal(".felt")
        for at, ball in enumerate(dom.find_all("#numbers span")[:MOST_ANNOUNCED]):
            motion.animate(ball, POP_IN, 0.3, delay=at * 0.03)
        announcement = listed(self.in_shown_order(self.state.drawn)[:MOST_ANNOUNCED])
        if request.amount > MOST_ANNOUNCED:
            announcement += "…"
        dom.announce(announcement)
        # The odds of a large request take a while, so the numbers are painted first.
        self.later("#request", 0.02, self.draw_odds)

    def refill(self) -> None:
        """Put every number back, or undo that."""
        emptied = self.state.hat
        self.state.keep(self.state.hat_before_refill)
        self.state.hat_before_refill = emptied
        self.draw_odds()

    def in_shown_order(self, drawn: Sequence[int]) -> Sequence[int]:
        return sorted(drawn) if fields.ticked("#sorted") else drawn

    def draw_numbers(self) -> None:
        request = self.state.request
        if request:
            dom.fill("#numbers", view.balls(self.in_shown_order(self.state.drawn)))
            drawn_from = _("From {low} to {high}", low=number(request.minimum), high=number(request.maximum))
            dom.fill("#result", h("span", drawn_from))
            dom.enable("#copy")
        if self.state.hat:
            dom.set_text("#drawn-so-far", view.as_text(self.in_shown_order(self.state.hat.drawn)))

    def draw_odds(self) -> None:
        """Show the odds of the next press, and the hat if there is one."""
        dom.show("#hat", fields.ticked("#across"))
        try:
            request = self.read_request(reveal=False)
        except RefusedError:
            dom.fill("#odds")
            return
        hat = self.hat_for(request)
        if hat:
            dom.fill("#hat-count", view.hat_count(hat))
            dom.set_text("#drawn-so-far", view.as_text(self.in_shown_order(hat.drawn)))
            dom.set_text("#refill", _("Undo") if self.state.hat_before_refill else _("Put them all back"))
            dom.enable("#refill", bool(hat.drawn or self.state.hat_before_refill))
            dom.enable("#copy-hat", bool(hat.drawn))
            request = Request(1, hat.left, min(request.amount, hat.left), distinct=True)
        dom.fill("#odds", view.odds(request) if request.size else None)


def _copy(drawn: Sequence[int]) -> None:
    clipboard.copy("\n".join(map(str, drawn)))
