"""The checker's steps: opening a receipt, and comparing it with the chat."""

from peluang.draw import chat, receipts
from peluang_site.browser import dom, extra_bundle, fields, files, links
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps
from peluang_site.tools.draw.receipt import Receipt, packed
from peluang_site.tools.draw.state import DrawState


class Checker:
    """Anyone in the chat, on their own device."""

    def __init__(self, page: Page, receipt: Receipt) -> None:
        self.page = page
        self.receipt = receipt
        self.verified_seals = page.visit.state(DrawState).verified_seals
        page.on_click("#open-receipt", self.open_pasted)
        page.on("change", "#receipt-file", lambda _field: page.run("file", self.open_file()))
        page.on_click("#verify", self.verify)
        page.on_edit("#posted-message, #posted-answer", lambda: _draw_standing("consistent"))
        receipt.shown.add_listener(self.resume)

    def open_link(self, packed_receipt: str) -> None:
        """Show the receipt that a link holds."""
        steps.show(self.page, "check")
        with fields.about("#receipt"):
            self.receipt.show(receipts.read(f"#receipt={packed_receipt}"))

    def open_pasted(self) -> None:
        with fields.about("#receipt"):
            self.open_text(fields.text("#receipt"))

    async def open_file(self) -> None:
        with fields.about("#receipt"):
            content = await files.read_picked("#receipt-file", receipts.MAX_BYTES)
            await extra_bundle.load()
            from peluang.decoding import decode

            self.open_text(decode(content))

    def open_text(self, receipt: str) -> None:
        draw = receipts.read(receipt)
        links.write(receipt=packed(draw))
        self.receipt.show(draw)
        dom.focus("#receipt-title")

    def resume(self) -> None:
        """Check again a receipt that was verified earlier in the visit, as after a change of language."""
        _draw_standing("consistent")
        if self.receipt.draw.seal in self.verified_seals:
            self.verified_seals.remove(self.receipt.draw.seal)
            self.verify()

    def verify(self) -> None:
        draw = self.receipt.draw
        message, answer = fields.text("#posted-message"), fields.text("#posted-answer")
        # This is what stays if a check below ends the handler.
        _draw_standing("failed" if message.strip() and answer.strip() else "consistent")
        fields.clear_error("#posted-answer")
        with fields.about("#posted-message"):
            chat.check_message(draw, message)
        with fields.about("#posted-answer"):
            chat.check_answer(draw, answer)
        _draw_standing("verified")
        self.verified_seals.add(draw.seal)
        dom.reveal("#standing")


def _draw_standing(standing: str) -> None:
    dom.find("#standing").setAttribute("data-standing", standing)
    dom.hide("#standing > *")
    dom.show(f"#standing > .{standing}")
