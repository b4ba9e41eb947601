"""The parts of the page. Each step has a section, which is hidden while another is shown."""

from peluang.draw import chat
from peluang.draw.rules import ORDER, TEAMS, WINNERS
from peluang.draw.sealing import Draw
from peluang.names.model import MAX_NAME_LENGTH, MAX_NAMES
from peluang_site.tools.draw import receipt_view, rounds, words
from peluang_site.tools.draw.model import (
    AskToDelete,
    BackToSeries,
    BreakSeal,
    Checking,
    Composing,
    CopyAnswer,
    CopyMessage,
    DrawTool,
    OpenPasted,
    Pending,
    Receipt,
    Seal,
    ShareDraw,
    Witnessing,
)
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _, first_few, say
from peluang_site.views.markup import Child, Node, h, icon
from peluang_site.widgets.kept.draws import OnDevice
from peluang_site.widgets.name_list.listing import Listing
from peluang_site.widgets.undo import stack

DIGITS_IN_A_GROUP = 5


def view(model: DrawTool) -> list[Node]:
    step = model.step
    is_composing = isinstance(step, Composing)
    # While winners are revealed, a second tap must not land on an earlier draw.
    is_revealing = isinstance(step, Receipt) and step.reveal is not None
    elsewhere = _("This address opens a draw only on its host’s device. Ask the host for the receipt’s link.")
    back = button(f"← {_('Back to the prizes or arisan')}", id="back-to-series", sends=BackToSeries())
    pending = [seal for seal, draw in model.on_device.draws.items() if not draw.reply]
    abandoned = [seal for seal in pending if rounds.abandonment(model, seal)]
    return [
        button([icon("share"), _("Share")], id="share-draw", sends=ShareDraw()),
        stack.bar(model.undos if is_composing else ()),
        _tabs(model),
        h("p.notice", elsewhere, id="elsewhere", hidden=not (is_composing and model.is_own)),
        _form(model.fields, model.listing, is_composing),
        h("div.actions.setup", back, id="to-series", hidden="series" not in model.link),
        _section("pending", _pending(model, step) if isinstance(step, Pending) else None),
        _section("witnessing", _witnessing(step) if isinstance(step, Witnessing) else None),
        _section("check", _check(model.fields) if isinstance(step, Checking) else None),
        receipt_view.section(model),
        _saved(model.on_device, abandoned, is_revealing),
    ]


def _section(name: str, content: Child) -> Node:
    return h("section.card.stack.draw-step", content, id=name, hidden=content is None)


def _tabs(model: DrawTool) -> Node:
    is_checker = isinstance(model.step, Checking) or (isinstance(model.step, Receipt) and not model.is_own)
    is_host = not is_checker and not isinstance(model.step, Witnessing)
    return h(
        "nav.tabs.setup",
        h("a", _("New draw"), id="host-tab", href="#new", aria_current=str(is_host).lower()),
        h("a", _("Check a receipt"), id="check-tab", href="#check=1", aria_current=str(is_checker).lower()),
        id="roles",
        aria_label=_("Sealed draw"),
    )


@remembered
def _form(fields: Fields, listing: Listing, is_shown: bool) -> Node:
    named = [
        controls.text_field(field, label, fields.text(field), "witness-error", maxlength=MAX_NAME_LENGTH)
        for field, label in (("title", _("Title (optional)")), ("witness", _("Witness")))
    ]
    kinds = {WINNERS: _("Winners"), TEAMS: _("Number of teams"), ORDER: _("Random order")}
    kind = fields.text("kind")
    amount = controls.stepper("amount", _("How many"), fields.text("amount"), 1, MAX_NAMES)
    stored = _(
        "This tool stores the list on this device until you delete the draw, so you can leave for the chat and come back."  # noqa: E501
    )
    return h(
        "form.card.stack.draw-step",
        _earlier_winners(listing, fields.is_on("without-winners")),
        h("div.row", named),
        controls.error_line("witness-error"),
        h("div", controls.segments("kind", _("Rule"), kinds, kind, labelled=False), id="rule"),
        h(
            "div.actions",
            h("fieldset.unlabelled", amount, id="amount-box", disabled=kind == ORDER),
            button(_("Seal the draw"), "primary", id="seal", sends=Seal()),
        ),
        controls.error_line("form-error"),
        h("p.hint", stored),
        id="compose",
        novalidate=True,
        hidden=not is_shown,
    )


def _earlier_winners(listing: Listing, are_left_out: bool) -> Node:
    winners = [person.label for person in listing.names.winners]
    label = h("span", _("Leave out the wheel’s winners: {names}", names=first_few(winners)))
    tick = controls.tick(label, are_left_out, id="without-winners", sends=Typed("without-winners"))
    return h("div", tick, id="earlier-winners", hidden=not winners)


def _pending(model: DrawTool, step: Pending) -> Child:
    if abandoned := rounds.abandonment(model, step.seal):
        title = h("h2", words.title(step.draw.terms), id="pending-title", tabindex=-1)
        return [title, h("p.notice", say(abandoned.message), id="abandoned")]
    reply = [_("Witness’s number"), ": ", h("code", step.number)] if step.number else None
    return [
        _to_post(step.draw, model.address, step.seal in model.on_device.unsaved),
        controls.text_area(
            "answer", _("2. Paste the witness’s first answer"), model.answers.get(step.seal, ""), 3
        ),
        h("p", reply, id="reply", role="status"),
        button(_("Confirm and reveal"), "primary", id="reveal", sends=BreakSeal()),
        h("p.hint", _("Once confirmed, the answer cannot be changed.")),
    ]


@remembered
def _to_post(draw: Draw, address: str, is_unsaved: bool) -> Child:
    message = words.message(draw, address)
    title = h("h2", words.title(draw.terms), id="pending-title", tabindex=-1)
    return [
        h("div", title, h("p.hint", words.summary(draw.terms), id="pending-summary")),
        receipt_view.not_saving() if is_unsaved else None,
        _to_copy("message", _("1. Post this message in the chat"), message),
        h("div.stack", _chat_warnings(draw, message), id="chat-warnings"),
        button([icon("copy"), _("Copy the message")], "primary", id="copy-message", sends=CopyMessage()),
    ]


def _to_copy(field: str, label: str, text: str) -> Node:
    return controls.text_area(field, label, text, readonly=True, sends=None)


def _chat_warnings(draw: Draw, sealed_message: str) -> list[Node]:
    """What a chat may do to this draw's messages."""
    warnings = []
    if chat.length(sealed_message) > chat.LONGEST_MESSAGE:
        warnings.append(
            _(
                "Telegram will cut this long message into parts. Post them all, and send the receipt as a file."  # noqa: E501
            )
        )
    if chat.FORMATTING.search(draw.terms.text()):
        warnings.append(
            _(
                "Telegram drops marks such as ** and __ from names. The draw can still be checked, from the receipt’s link or file."  # noqa: E501
            )
        )
    return [h("p.notice", warning) for warning in warnings]


def _witnessing(step: Witnessing) -> Child:
    digits = step.number
    groups = [digits[at : at + DIGITS_IN_A_GROUP] for at in range(0, len(digits), DIGITS_IN_A_GROUP)]
    why = _(
        "Your device made this number. The host could not have known it, so the host cannot steer the draw."
    )
    label = _("Post this answer in the chat, once. The first answer counts.")
    return [
        h("h2", _("You are the witness")),
        h("p", why),
        h("p", [h("span", group) for group in groups], id="digits"),
        _to_copy("witness-answer", label, words.answer(step.seal, digits)),
        button([icon("copy"), _("Copy the answer")], "primary", id="copy-answer", sends=CopyAnswer()),
        h(
            "p.hint",
            _("Already posted one? Then that is your answer, even if this page now shows a new number."),
        ),
    ]


def _check(fields: Fields) -> Child:
    picker = h("input", id="receipt-file", type="file", multiple=True, aria_describedby="receipt-error")
    return [
        controls.text_area(
            "receipt", _("Paste the whole chat, or one or more receipts"), fields.text("receipt"), 6
        ),
        h(
            "div.actions",
            button(_("Open"), "primary", id="open-receipt", sends=OpenPasted()),
            h("label.button.upload", _("Choose a file"), picker),
        ),
    ]


@remembered
def _saved(on_device: OnDevice, abandoned: list[str], is_hidden: bool) -> Node:
    unread = _("Some saved data is damaged or comes from a newer version. It has been left as it is.")
    return h(
        "section.card",
        h("h2.label", _("Draws on this device")),
        h(
            "ul.entries",
            [_saved_line(seal, draw, seal in abandoned) for seal, draw in on_device.draws.items()],
        ),
        controls.may_be_erased(),
        h("p.notice", unread, id="unread", hidden=not on_device.has_unread),
        id="saved",
        hidden=is_hidden or not (on_device.draws or on_device.has_unread),
    )


def _saved_line(seal: str, draw: Draw, is_abandoned: bool) -> Node:
    name = words.title(draw.terms)
    state = _("Finished") if draw.reply else _("Waiting for the witness")
    if is_abandoned:
        state = _("Seal abandoned")
    hint = h("span.hint", f"{state} · {words.summary(draw.terms)}")
    link = h("a", h("strong", name), hint, href=f"#draw={seal}")
    delete = button(
        _("Delete"), data_delete=True, aria_label=f"{_('Delete')}: {name}", sends=AskToDelete(seal)
    )
    return h("li", link, delete)
