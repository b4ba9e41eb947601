"""The random numbers page."""

from peluang.numbers import MAX_COUNT, Request
from peluang.numerals import parse_whole
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields, motion, sharing
from peluang_site.browser.page import Event, Page
from peluang_site.tools.numbers import view
from peluang_site.views.language import _, listed, number
from peluang_site.views.markup import h

MAX_SPOKEN = 20

# The last result, which outlasts a look at another page.
_last: list[tuple[Request, list[int]]] = []


class View(Page):
    def open(self) -> None:
        self.drawn: list[int] = []
        self.on_click("#generate", self.generate)
        self.on_click("#copy", lambda: sharing.copy("\n".join(map(str, self.ordered()))))
        self.on("click", "[data-negate]", self.negate)
        self.on_edit("#sorted", self.draw)
        for request, drawn in _last:
            self.show(request, drawn)

    def negate(self, event: Event) -> None:
        """Some phones' number pads have no minus key."""
        field = event.target.dataset.negate
        text = fields.text(field).strip()
        fields.put(field, text[1:] if text.startswith(("-", "−")) else f"-{text}")

    def request(self) -> Request:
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
        request = self.request()
        _last[:] = [(request, request.draw(SYSTEM))]
        self.show(*_last[0])
        for at, ball in enumerate(dom.find_all("#numbers span")[:MAX_SPOKEN]):
            motion.animate(
                ball, [{"scale": 0, "offset": 0}, {"scale": 1.12, "offset": 0.7}], 0.3, delay=at * 0.03
            )
        dom.announce(listed(self.ordered()[:MAX_SPOKEN]) + "…" * (request.amount > MAX_SPOKEN))

    def show(self, request: Request, drawn: list[int]) -> None:
        self.drawn = drawn
        self.draw()
        said = _("From {low} to {high}", low=number(request.minimum), high=number(request.maximum))
        dom.fill("#result", h("span", said))
        dom.enable("#copy")
        self.later("odds", 0.02, lambda: dom.fill("#odds", view.odds(request)))

    def ordered(self) -> list[int]:
        return sorted(self.drawn) if fields.ticked("#sorted") else self.drawn

    def draw(self) -> None:
        if self.drawn:
            dom.fill("#numbers", view.balls(self.ordered()))
