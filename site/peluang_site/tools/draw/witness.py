"""The witness's step: a number to post in the chat."""

from peluang import InputError
from peluang.draw import chat, sealing
from peluang.randomness import SYSTEM
from peluang_site.browser import clipboard, dom, fields
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps, view
from peluang_site.tools.draw.state import DrawState
from peluang_site.views.markup import h

DIGITS_IN_A_GROUP = 5


class Witness:
    """What the witness's link opens."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.numbers = page.visit.state(DrawState).witness_numbers
        page.on_click("#copy-answer", lambda: clipboard.copy(fields.text("#witness-answer")))

    def show(self, seal: str) -> None:
        """Show this device's answer to the seal."""
        if not chat.SEAL.fullmatch(seal):
            steps.show(self.page, "check")
            fields.show_error(
                "#receipt", InputError("This link is cut off. Copy all of it, or ask for the file.")
            )
            return
        steps.show(self.page, "witness")
        fields.clear_error("#receipt")
        if seal not in self.numbers:
            self.numbers[seal] = sealing.witness_number(SYSTEM)
        digits = self.numbers[seal]
        fields.put("#witness-answer", view.answer(seal, digits))
        starts = range(0, len(digits), DIGITS_IN_A_GROUP)
        dom.fill("#digits", [h("span", digits[start : start + DIGITS_IN_A_GROUP]) for start in starts])
