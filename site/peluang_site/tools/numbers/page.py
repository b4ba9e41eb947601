"""The random numbers page."""

from js import Element

from peluang.numbers import MAX_COUNT, Request
from peluang.numerals import parse_whole
from peluang.randomness import SYSTEM
from peluang_site.browser import clipboard, dom, fields, motion
from peluang_site.browser.page import Page
from peluang_site.tools.numbers import view
from peluang_site.views.language import _, listed, number
from peluang_site.views.markup import h

MOST_ANNOUNCED = 20
POP_IN: list[dict[str, float]] = [{"scale": 0, "offset": 0}, {"scale": 1.12, "offset": 0.7}]


class NumbersState:
    """The last request, and the numbers that it drew."""

    def __init__(self) -> None:
        self.request: Request | None = None
        self.drawn: list[int] = []


class NumbersPage(Page):
    """Draws numbers from a range."""

    def open(self) -> None:
        self.state = self.visit.state(NumbersState)
        self.on_click("#generate", self.generate)
        self.on_click("#copy", lambda: clipboard.copy("\n".join(map(str, self.in_shown_order()))))
        self.on("click", "[data-negate]", self.negate)
        self.on_edit("#sorted", self.draw_numbers)
        if self.state.request:
            self.draw_result(self.state.request)

    def negate(self, button: Element) -> None:
        """Flip the sign in a field. Some phones' number pads have no minus key."""
        field = dom.data(button, "negate")
        text = fields.text(field).strip()
        if text.startswith(("-", "−")):
            fields.put(field, text[1:])
        else:
            fields.put(field, f"-{text}")

    def read_request(self) -> Request:
        with fields.about("#minimum"):
            minimum = parse_whole(fields.text("#minimum"))
        with fields.about("#maximum"):
            maximum = parse_whole(fields.text("#maximum"))
            Request(minimum, maximum, 1, distinct=False).check()
        with fields.about("#count"):
            count = parse_whole(fields.text("#count"), 1, MAX_COUNT)
            request = Request(minimum, maximum, count, fields.ticked("#distinct"))
            request.check()
        return request

    def generate(self) -> None:
        request = self.read_request()
        self.state.request = request
        self.state.drawn = request.draw(SYSTEM)
        self.draw_result(request)
        for at, ball in enumerate(dom.find_all("#numbers span")[:MOST_ANNOUNCED]):
            motion.animate(ball, POP_IN, 0.3, delay=at * 0.03)
        announcement = listed(self.in_shown_order()[:MOST_ANNOUNCED])
        if request.amount > MOST_ANNOUNCED:
            announcement += "…"
        dom.announce(announcement)

    def draw_result(self, request: Request) -> None:
        self.draw_numbers()
        drawn_from = _("From {low} to {high}", low=number(request.minimum), high=number(request.maximum))
        dom.fill("#result", h("span", drawn_from))
        dom.enable("#copy")
        # The odds of a large request take a while, so the numbers are painted first.
        self.later("odds", 0.02, lambda: dom.fill("#odds", view.odds(request)))

    def in_shown_order(self) -> list[int]:
        if fields.ticked("#sorted"):
            return sorted(self.state.drawn)
        return self.state.drawn

    def draw_numbers(self) -> None:
        if self.state.drawn:
            dom.fill("#numbers", view.balls(self.in_shown_order()))
