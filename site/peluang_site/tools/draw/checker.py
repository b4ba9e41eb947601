"""The checker's steps: opening receipts, and comparing one with the chat."""

from __future__ import annotations

from js import Element

from peluang import InputError
from peluang.draw import changes, chat, checking, receipts
from peluang.draw.sealing import Draw
from peluang_site.browser import dom, fields, files, links, packs
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps, view
from peluang_site.tools.draw.receipt import Receipt, packed
from peluang_site.tools.draw.state import DrawState
from peluang_site.views.language import say


class Checker:
    """Anyone in the chat, on their own device."""

    def __init__(self, page: Page, receipt: Receipt) -> None:
        self.page = page
        self.receipt = receipt
        self.state = page.visit.state(DrawState)
        page.on_click("#open-receipt", self.open_pasted)
        page.on("change", "#receipt-file", lambda _field: page.run("file", self.open_files()))
        page.on_click("#verify", self.verify)
        page.on_edit("#posted", lambda: _draw_standing("consistent"))
        page.on("click", "[data-opened]", self.choose)
        receipt.shown.add_listener(self.resume)

    def open_link(self, packed_receipt: str) -> None:
        """Show the receipt that a link holds."""
        steps.show(self.page, "check")
        with fields.about("#receipt"):
            self.receipt.show(receipts.read(f"#receipt={packed_receipt}"))

    def open_pasted(self) -> None:
        """Open the receipts in the paste. If it is a whole chat, it is checked at once."""
        text = fields.text("#receipt")
        with fields.about("#receipt"):
            draws = receipts.read_all(text)
        holds_a_sealed_message = any(block.secret is None for block in chat.blocks(chat.split(text)))
        self.state.opened_from = text
        if holds_a_sealed_message:
            fields.put("#posted", text)
            self.state.checked_seals |= {draw.seal for draw in draws}
        self.open_all(draws)

    async def open_files(self) -> None:
        with fields.about("#receipt"):
            contents = await files.read_all_picked("#receipt-file", receipts.MAX_BYTES)
            await packs.load_extra()
            from peluang.text.decoding import decode

            draws = [draw for content in contents for draw in receipts.read_all(decode(content))]
        self.state.opened_from = ""
        self.open_all(changes.in_likely_order(draws))

    def open_all(self, draws: list[Draw]) -> None:
        self.state.opened = draws
        self.open(draws[-1])

    def choose(self, button: Element) -> None:
        self.open(self.state.opened[int(dom.data(button, "opened"))])

    def open(self, draw: Draw) -> None:
        links.write(receipt=packed(draw))
        self.receipt.show(draw)
        dom.focus("#receipt-title")

    def resume(self) -> None:
        """Say how the receipt on show stands. One that was checked earlier in the visit is checked again."""
        draw, opened = self.receipt.draw, self.state.opened
        is_one_of_several = len(opened) > 1 and draw in opened
        dom.show("#several", is_one_of_several)
        dom.fill("#several ol", view.series_of_receipts(opened, draw) if is_one_of_several else None)
        _draw_standing("own" if links.read("draw") else "consistent")
        try:
            checking.check_announcements(draw, self.state.opened_from)
        except InputError as error:
            _draw_standing("failed", error)
            return
        if draw.seal in self.state.checked_seals and fields.text("#posted"):
            self.verify()

    def verify(self) -> None:
        draw = self.receipt.draw
        self.state.checked_seals.add(draw.seal)
        try:
            checking.check_announcements(draw, self.state.opened_from)
            checking.check_chat(draw, fields.text("#posted"))
        except checking.MismatchError as error:
            _draw_standing("failed", error)
        except InputError as error:
            _draw_standing("incomplete", error)
        else:
            _draw_standing("verified")
            dom.show("#sealed-again", checking.was_sealed_again(draw, fields.text("#posted")))
        dom.reveal("#standing")


def _draw_standing(standing: str, reason: InputError | None = None) -> None:
    dom.find("#standing").setAttribute("data-standing", standing)
    dom.hide("#standing > *")
    dom.show(f"#standing > .{standing}")
    if reason:
        dom.set_text(f"#standing > .{standing} span", say(reason.message))
