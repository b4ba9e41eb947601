"""The sealed draw page. The fragment says which step is shown."""

from functools import cache, lru_cache

from peluang import InputError, names, packing, text
from peluang.draw import chat, receipts, sealing
from peluang.draw.sealing import Draw
from peluang.name_lists import NameList
from peluang.randomness import SYSTEM
from peluang_site.browser import dom, fields, files, links, motion, sharing
from peluang_site.browser.page import Event, Page
from peluang_site.tools.draw import saved as saved_draws
from peluang_site.tools.draw import view
from peluang_site.views.language import _, first_few
from peluang_site.views.markup import h
from peluang_site.widgets.confirm.dialog import Confirmation
from peluang_site.widgets.handover import parcels as handover
from peluang_site.widgets.name_list import columns
from peluang_site.widgets.name_list import view as names_view

REVEAL_SECONDS = 2

_order = lru_cache(maxsize=1)(Draw.order)
# Like the fields, these outlast a change of language: the choice of columns, and each seal's progress.
_form = {"list": NameList("")}
_answers: dict[str, str] = {}
_verified: set[str] = set()


@cache
def _witness_number(_seal: str) -> str:
    """One for each seal, so that coming back from the chat shows the same digits."""
    return sealing.witness_number(SYSTEM)


class View(Page):
    draw: Draw

    def open(self) -> None:
        self.confirmation = Confirmation(self)
        self.on("hashchange", "", lambda _event: self.follow_link())
        self.on("storage", "", lambda _event: self.draw_saved())
        self.on_typing("#entries", self.entries)
        self.on("change", columns.CONTROLS, self.choose_column)
        self.on_edit("#rule", self.draw_rule)
        self.on_click("#seal", self.seal)
        self.on_click("#copy-message", lambda: sharing.copy(fields.text("#message")))
        self.on_click("#copy-answer", lambda: sharing.copy(fields.text("#witness-answer")))
        self.on_edit("#answer", self.read_answer)
        self.on_click("#reveal", self.reveal)
        self.on_click("#copy-receipt", self.copy_receipt)
        self.on_click("#copy-link", lambda: sharing.copy(self.receipt_link()))
        self.on_click("#download", self.download)
        self.on_click("#open-receipt", self.open_pasted)
        self.on("change", "#receipt-file", lambda _event: self.run("file", self.open_file()))
        self.on_click("#verify", self.verify)
        self.on_edit("#posted-message, #posted-answer", lambda: self.draw_standing("consistent"))
        self.on("click", "[data-delete]", self.delete)
        if parcel := handover.receive("draw"):
            kind, _equals, amount = parcel.rule.partition("=")
            fields.put("#entries", names.written(parcel.entries))
            fields.put("#amount", amount or 1)
            dom.choose("kind", kind)
        self.follow_link()
        self.draw_rule()
        if parcel:
            self.sealed_form("-")  # Says at once if the list cannot be sealed as it is.
        elif fields.text("#entries"):
            self.entries()

    def show(self, step: str) -> None:
        self.stop("reveal")
        dom.show("[data-step-name]", False)
        dom.show(f"[data-step-name={step}]")
        checking = step == "check" or (step == "receipt" and not links.read("draw"))
        for tab, current in (("#host-tab", not checking and step != "witness"), ("#check-tab", checking)):
            dom.find(tab).setAttribute("aria-current", str(current).lower())
        self.draw_saved()

    def follow_link(self) -> None:
        if seal := links.read("witness"):
            self.show_witness(seal)
        elif packed := links.read("receipt"):
            self.show("check")
            with fields.about("#receipt"):
                self.show_receipt(receipts.read(f"#receipt={packed}"))
        elif draw := saved_draws.load(links.read("draw")):
            self.show_own(draw)
        else:
            self.show("check" if links.read("check") else "compose")

    def draw_saved(self) -> None:
        draws, unread = saved_draws.listing()
        dom.show("#saved", bool(draws or unread))
        dom.show("#unread", bool(unread))
        dom.fill("#saved ul", view.saved(draws))

    def draw_rule(self) -> None:
        dom.find("#amount-box").disabled = dom.chosen("kind") == "order"

    def choose_column(self, event: Event) -> None:
        _form["list"] = _form["list"]._replace(**columns.choice(_form["list"], event.target))
        self.entries(redraw=False)

    def entries(self, redraw: bool = True) -> list[names.Entry]:
        dom.set_text("#entries-summary", "")
        with fields.about("#entries"):
            heading, table = names.heading_and_rows(fields.text("#entries"))
            if redraw:
                _form["list"] = columns.draw(_form["list"], table, weights=True)
            entries = [person.entry for person in _form["list"].people(table)]
        dom.set_text("#entries-summary", names_view.summary([entry.name for entry in entries], heading))
        return entries

    def sealed_form(self, witness: str) -> Draw:
        self.stop("#entries")
        entries, kind = self.entries(), dom.chosen("kind")
        rule = kind if kind == "order" else f"{kind}={fields.whole('#amount')}"
        with fields.about("#entries"):
            if len(entries) < 2:
                raise InputError("Enter at least {count} names.", count=2)
            return sealing.seal(fields.text("#title"), rule, witness, entries, SYSTEM)

    def seal(self) -> None:
        witness = text.clean(fields.text("#witness"))
        draw = self.sealed_form(witness or "-")
        with fields.about("#witness"):
            if not witness:
                raise InputError(
                    "Name a witness: someone else in the chat, or a public number that is not yet known."
                )
        saved_draws.save(draw)
        self.show_own(draw)
        dom.focus("#pending-title")

    def show_own(self, draw: Draw) -> None:
        self.draw = draw
        links.write(draw=draw.seal)
        if draw.reply:
            self.show_receipt(draw)
        else:
            self.show("pending")
            dom.set_text("#pending-title", view.title(draw.terms))
            dom.set_text("#pending-summary", view.summary(draw.terms))
            fields.put("#message", view.message(draw, links.address(witness=draw.seal)))
            fields.put("#answer", _answers.get(draw.seal, ""))
            self.read_answer()
        dom.show("[data-unsaved]", not saved_draws.is_saved(draw))

    def show_witness(self, seal: str) -> None:
        whole = bool(chat.SEAL.fullmatch(seal))
        self.show("witness" if whole else "check")
        with fields.about("#receipt"):
            if not whole:
                raise InputError("This link is cut off. Copy all of it, or ask for the file.")
        fields.put("#witness-answer", view.answer(seal, _witness_number(seal)))
        dom.fill(
            "#digits",
            (h("span", _witness_number(seal)[at : at + 5]) for at in range(0, sealing.WITNESS_DIGITS, 5)),
        )

    def reply(self) -> str:
        with fields.about("#answer"):
            return chat.read_answer(fields.text("#answer"), self.draw.seal)

    def read_answer(self) -> None:
        _answers[self.draw.seal] = fields.text("#answer")
        fields.clear("#answer")
        dom.fill("#reply")
        if fields.text("#answer").strip():
            self.later(
                "reply", 0.3, lambda: dom.fill("#reply", _("Witness’s number"), ": ", h("code", self.reply()))
            )

    def reveal(self) -> None:
        draw = saved_draws.load(self.draw.seal) or self.draw  # Another tab may have finished it.
        if not draw.reply:
            draw = draw._replace(reply=self.reply())
            saved_draws.save(draw)
        self.stop("reply")
        self.show_own(draw)
        dom.focus("#receipt-title")
        dom.show("#ceremony")
        dom.show("#outcome", False)
        motion.animate(
            dom.find("#ceremony svg"),
            [
                {"rotate": f"{tilt}deg", "scale": 1 + at / 30}
                for at, tilt in enumerate((0, -4, 4, -6, 6, -9, 9, -12, 12, 0))
            ],
            REVEAL_SECONDS,
        )
        self.later("reveal", motion.duration(REVEAL_SECONDS), self.end_ceremony)

    def end_ceremony(self) -> None:
        dom.show("#ceremony", False)
        dom.show("#outcome")
        motion.animate(
            dom.find("#result"),
            [{"scale": 0.6, "opacity": 0, "offset": 0}, {"scale": 1.04, "offset": 0.7}],
            0.5,
        )
        dom.announce(first_few(_order(self.draw)[: self.draw.terms.amount], 20))

    def show_receipt(self, draw: Draw) -> None:
        self.draw = draw
        self.show("receipt")
        dom.show("#ceremony, [data-unsaved]", False)
        dom.show("#outcome")
        dom.set_text("#receipt-title", view.title(draw.terms))
        dom.set_text("#receipt-summary", view.summary(draw.terms))
        dom.fill("#result", view.result(draw.terms, _order(draw)))
        dom.fill("#particulars", view.particulars(draw))
        long = len(self.receipt_link()) > view.LONGEST_LINK
        dom.show("#long-link", long)
        first, second = ("#download", "#copy-link") if long else ("#copy-link", "#download")
        dom.find("#offers").prepend(dom.find(first), dom.find(second))
        dom.find("#checking").open = not links.read("draw")
        self.draw_standing("consistent")
        if draw.seal in _verified:
            _verified.remove(draw.seal)
            self.verify()

    def receipt_link(self) -> str:
        return links.address(receipt=packing.pack(receipts.to_json(self.draw)))

    def copy_receipt(self) -> None:
        link = self.receipt_link()
        sharing.copy(
            view.receipt(
                self.draw,
                _order(self.draw),
                link if len(link) <= view.LONGEST_LINK else links.address(check="1"),
            )
        )

    def download(self) -> None:
        sharing.download(
            f"peluang-draw-{self.draw.seal[:8]}.json", receipts.to_json(self.draw), "application/json"
        )

    def open_pasted(self) -> None:
        with fields.about("#receipt"):
            self.show_opened(fields.text("#receipt"))

    async def open_file(self) -> None:
        with fields.about("#receipt"):
            self.show_opened(text.decode((await files.picked("#receipt-file", receipts.MAX_BYTES))[1]))

    def show_opened(self, receipt: str) -> None:
        self.draw = receipts.read(receipt)
        links.write(receipt=packing.pack(receipts.to_json(self.draw)))
        self.show_receipt(self.draw)
        dom.focus("#receipt-title")

    def verify(self) -> None:
        pasted = all(fields.text(field).strip() for field in ("#posted-message", "#posted-answer"))
        self.draw_standing("failed" if pasted else "consistent")
        fields.clear("#posted-answer")
        with fields.about("#posted-message"):
            chat.check_message(self.draw, fields.text("#posted-message"))
        with fields.about("#posted-answer"):
            chat.check_answer(self.draw, fields.text("#posted-answer"))
        self.draw_standing("verified")
        _verified.add(self.draw.seal)
        dom.reveal("#standing")

    def draw_standing(self, standing: str) -> None:
        dom.find("#standing").setAttribute("data-standing", standing)
        dom.show("#standing > *", False)
        dom.show(f"#standing > .{standing}")

    def delete(self, event: Event) -> None:
        def delete() -> None:
            saved_draws.delete(draw)
            if links.read("draw") == draw.seal:
                links.write()
                self.show("compose")
            self.draw_saved()

        if loaded := saved_draws.load(event.target.dataset.delete):
            draw = loaded
            self.confirmation.ask(
                _("Delete “{name}” from this device? This cannot be undone.", name=view.title(draw.terms)),
                delete,
            )
