"""The host's steps: sealing a draw, taking the witness's answer, and revealing."""

from js import Element

from peluang.draw import chat
from peluang.draw.sealing import Draw
from peluang_site.browser import clipboard, dom, fields, links
from peluang_site.browser.page import Page
from peluang_site.tools.draw import steps, view
from peluang_site.tools.draw.form import Form
from peluang_site.tools.draw.receipt import Receipt
from peluang_site.tools.draw.state import DrawState
from peluang_site.views.language import _
from peluang_site.views.markup import h
from peluang_site.widgets.confirm.dialog import Confirmation
from peluang_site.widgets.unmoved import DrawsState

ANSWER_DELAY_SECONDS = 0.3


class Host:
    """The person who holds the secret. `draw` is set once one of theirs is shown."""

    draw: Draw

    def __init__(self, page: Page, receipt: Receipt) -> None:
        self.page = page
        self.receipt = receipt
        self.state = page.visit.state(DrawState)
        self.saved = page.visit.one(DrawsState).saved
        self.form = Form(page)
        self.confirmation = Confirmation(page)
        page.on_click("#seal", self.seal)
        page.on_click("#copy-message", lambda: clipboard.copy(fields.text("#message")))
        page.on_edit("#answer", self.follow_answer)
        page.on_click("#reveal", self.reveal)
        page.on("click", "[data-delete]", self.ask_to_delete)

    def seal(self) -> None:
        draw = self.form.seal()
        self.saved.save(draw)
        self.show(draw)
        dom.focus("#pending-title")

    def show(self, draw: Draw) -> None:
        """Show one of the host's draws, at the step that it has reached."""
        self.draw = draw
        links.write(draw=draw.seal, series=links.read("series"))
        if draw.reply:
            self.receipt.show(draw)
        else:
            self.show_pending()
        dom.show("[data-unsaved]", not self.saved.is_stored(draw))

    def show_pending(self) -> None:
        draw = self.draw
        steps.show(self.page, "pending")
        dom.set_text("#pending-title", view.title(draw.terms))
        dom.set_text("#pending-summary", view.summary(draw.terms))
        message = view.message(draw, links.address(witness=draw.seal))
        fields.put("#message", message)
        dom.fill("#chat-warnings", view.chat_warnings(draw, message))
        fields.put("#answer", self.state.pasted_answers.get(draw.seal, ""))
        self.follow_answer()

    def follow_answer(self) -> None:
        answer = fields.text("#answer")
        self.state.pasted_answers[self.draw.seal] = answer
        fields.clear_error("#answer")
        dom.fill("#reply")
        if answer.strip():
            self.page.later("reply", ANSWER_DELAY_SECONDS, self.draw_reply)

    def read_reply(self) -> str:
        with fields.about("#answer"):
            return chat.read_answer(fields.text("#answer"), self.draw.seal)

    def draw_reply(self) -> None:
        dom.fill("#reply", _("Witness’s number"), ": ", h("code", self.read_reply()))

    def reveal(self) -> None:
        draw = self.saved.load(self.draw.seal) or self.draw  # Another tab may have finished it.
        if not draw.reply:
            draw = draw._replace(reply=self.read_reply())
            self.saved.save(draw)
        self.page.stop("reply")
        self.show(draw)
        dom.focus("#receipt-title")
        self.receipt.reveal.start()

    def ask_to_delete(self, button: Element) -> None:
        draw = self.saved.load(dom.data(button, "delete"))
        if draw:
            question = _(
                "Delete “{name}” from this device? This cannot be undone.", name=view.title(draw.terms)
            )
            self.confirmation.ask(question, lambda: self.delete(draw))

    def delete(self, draw: Draw) -> None:
        self.saved.delete(draw)
        if links.read("draw") == draw.seal:
            links.write()
            steps.show(self.page, "compose")
        steps.draw_saved(self.page)
