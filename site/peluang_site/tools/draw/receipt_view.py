"""A finished draw: its result, how it stands against the chat, and the ways to pass it on."""

from collections.abc import Sequence

from peluang.draw import changes
from peluang.draw.rules import Outcome
from peluang.draw.sealing import Draw
from peluang_site.tools.draw import words
from peluang_site.tools.draw.model import (
    Advance,
    Choose,
    DrawTool,
    Landed,
    PassOn,
    Receipt,
    Rolling,
    Standing,
    Verify,
)
from peluang_site.views import controls
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, number, say
from peluang_site.views.markup import Child, Node, disclosure, h, table
from peluang_site.widgets.results import view as results
from peluang_site.widgets.stage import view as stage

MOST_ON_STAGE = 50
MOST_CHANGES_LISTED = 30


def section(model: DrawTool) -> Node:
    """The receipt step."""
    receipt = model.step
    if not isinstance(receipt, Receipt):
        # The projector needs its switch whichever step is shown.
        return h("section", controls.projector_switch(), id="finished", hidden=True)
    terms = receipt.draw.terms
    title = h("h2", words.title(terms), id="receipt-title", tabindex=-1)
    return h(
        "section.card.stack.draw-step",
        h("div.setup", title, h("p.hint", words.summary(terms), id="receipt-summary")),
        _standing(receipt.standing, is_hidden=receipt.reveal is not None),
        _revealing(receipt),
        _outcome(model, receipt),
        id="finished",
    )


def not_saving() -> Node:
    """The warning for a draw that would not outlast a reload."""
    warning = _("This browser is not saving the draw. Keep this tab open until you have posted the receipt.")
    return h("p.notice", warning)


def _emphasised(text: str) -> Child:
    """A message with its **emphasis** marked up."""
    return [h("strong", piece) if at % 2 else piece for at, piece in enumerate(text.split("**"))]


def _verdict(standing: Standing) -> Node:
    reason = say(standing.reason) if standing.reason else ""
    match standing.kind:
        case "own":
            text = _("**Drawn.** Now post the receipt in the chat, so that everyone can check it.")
            return h("p.notice.good.own", _emphasised(text))
        case "consistent":
            text = _(
                "**Consistent.** The receipt matches its seal. To verify it, compare it with the two messages in the chat."  # noqa: E501
            )
            return h("p.notice.plain.consistent", _emphasised(text))
        case "incomplete":
            return h("p.notice.plain.incomplete", _emphasised(_("**Not checked yet.**")), " ", reason)
        case "failed":
            return h("p.notice.bad.failed", _emphasised(_("**✗ Not verified.**")), " ", reason)
        case "verified":
            text = _(
                "**✓ Verified.** The posted terms, the posted seal and the witness’s number all equal the receipt’s."  # noqa: E501
            )
            advice = _("See for yourself that it was the witness who answered, after the seal.")
            return h("p.notice.good.verified", _emphasised(text), " ", advice)


def _standing(standing: Standing, is_hidden: bool) -> Node:
    again = _("The chat also has this list under another seal. Ask the host why that draw was given up.")
    return h(
        "div.stack.setup",
        _verdict(standing),
        h("p.notice", again, id="sealed-again", hidden=not standing.was_sealed_again),
        id="standing",
        role="status",
        data_standing=standing.kind,
        hidden=is_hidden,
    )


def _fit_on_stage(winners: Sequence[str]) -> bool:
    return 0 < len(winners) <= MOST_ON_STAGE


def _stage(receipt: Receipt) -> Node:
    heading = words.title(receipt.draw.terms)
    winners = receipt.winners
    match receipt.reveal:
        case Rolling(reel=reel):
            return stage.stage(heading, stage.reel(reel), _("Breaking the seal…"))
        case Landed(revealed):
            note = _("{count} of {total}", count=revealed, total=len(winners))
            return stage.stage(heading, stage.one_name(winners[revealed - 1]), note)
    if len(winners) == 1:
        return stage.stage(heading, stage.one_name(winners[0]))
    numbered = results.numbered(winners).splitlines()
    return stage.stage(heading, stage.many_names(numbered) if _fit_on_stage(winners) else stage.unknown())


def _revealing(receipt: Receipt) -> Node:
    reveal = receipt.reveal
    revealed = reveal.revealed if reveal else 0
    next_winner = button(
        _("Next winner") if revealed < len(receipt.winners) else _("Show all"),
        "primary",
        isinstance(reveal, Landed),
        id="next-winner",
        data_once=True,
        hidden=revealed == 0,
        sends=Advance(),
    )
    return h(
        "div.stack",
        _stage(receipt),
        h("div.actions", next_winner, controls.sound_switch(), controls.projector_switch()),
        id="revealing",
        hidden=reveal is None and not _fit_on_stage(receipt.winners),
    )


def _outcome(model: DrawTool, receipt: Receipt) -> Node:
    """All that would give the result away. It waits for the last winner."""
    if receipt.reveal:
        return h("div.stack.setup", id="outcome", hidden=True)
    draw = receipt.draw
    is_unfolded = model.fields.is_on("sealed")
    particulars = h("div.stack", _particulars(draw) if is_unfolded else None, id="particulars")
    return h(
        "div.stack.setup",
        not_saving() if model.is_own and model.link["draw"] in model.on_device.unsaved else None,
        _result(receipt.outcome, _fit_on_stage(receipt.winners)),
        _several(model.opened, draw),
        _checking(model.fields.text("posted"), is_open=not model.is_own),
        _offers(link_is_long=not receipt.short_link(model.address)),
        controls.fold("sealed", _("What was sealed"), is_unfolded, particulars, kind="options"),
        id="outcome",
    )


@remembered
def _result(outcome: Outcome[str], winners_are_on_stage: bool) -> Node:
    """The teams, the whole order, or the winners with their reserves."""
    if outcome.teams:
        return h("div", h("div.teams", results.team_cards(outcome.teams)), id="result")
    shown = [] if winners_are_on_stage else [results.ranked(outcome.chosen)]
    if outcome.reserves:
        reserves = results.ranked(outcome.reserves, start=len(outcome.chosen) + 1)
        shown.append(disclosure(_("Reserves, in order"), reserves))
    return h("div", shown, id="result")


@remembered
def _several(draws: Sequence[Draw], shown: Draw) -> Node:
    """The receipts that were opened together, if this is one of them."""
    if len(draws) < 2 or shown not in draws:
        return h("div", id="several", hidden=True)
    rows = []
    for at, draw in enumerate(draws):
        pressed = "true" if draw == shown else "false"
        opener = button(words.title(draw.terms), data_opened=at, aria_pressed=pressed, sends=Choose(at))
        differences = _differences(draws[at - 1], draw) if at > 0 else None
        rows.append(h("li", opener, h("p.hint", words.summary(draw.terms)), differences))
    return h("div", h("p.label", _("These receipts, one after another")), h("ol", rows), id="several")


def _differences(before: Draw, draw: Draw) -> list[Node]:
    """How a list differs from the one before less that one's winners."""
    found = changes.between(before, draw)
    lines = [h("p.notice", say(changes.in_words(change))) for change in found[:MOST_CHANGES_LISTED]]
    if len(found) > MOST_CHANGES_LISTED:
        lines.append(h("p.notice", _("{count} more", count=len(found) - MOST_CHANGES_LISTED)))
    return lines or [h("p.notice.good", _("The list is the one before, less its winners."))]


@remembered
def _checking(posted: str, is_open: bool) -> Node:
    label = _("Paste the chat, with the sealed message and the witness’s answer")
    return disclosure(
        _("Verify against the chat"),
        controls.text_area("posted", label, posted, 3),
        h("div.actions", button(_("Verify"), "primary", id="verify", sends=Verify())),
        kind="options",
        open=is_open,
        id="checking",
    )


@remembered
def _offers(link_is_long: bool) -> Child:
    link = button(_("Copy the link"), "", id="copy-link", sends=PassOn("link"))
    file = button(_("Download the file"), "", id="download", data_once=True, sends=PassOn("file"))
    text = button(_("Copy as text"), "", id="copy-receipt", sends=PassOn("text"))
    offers = h("div.actions.even", [file, link] if link_is_long else [link, file], text, id="offers")
    warning = _("This link is long, and a chat may cut it off. Send the file.")
    return [
        h("div", h("p.label", _("Pass on the receipt")), offers),
        h("p.notice", warning, id="long-link", hidden=not link_is_long),
        h("p.hint", _("The link holds the names, in the part after # that is never sent to a server.")),
    ]


@remembered
def _particulars(draw: Draw) -> list[Node]:
    """What was sealed: the seal, the secret and the witness's number, then a table of the entries."""
    codes = [(_("Seal"), draw.seal), (_("Secret"), draw.secret.hex()), (_("Witness’s number"), draw.reply)]
    definitions = []
    for label, code in codes:
        definitions += [h("dt", label), h("dd", h("code", code))]
    rows = [(name, number(tickets)) for name, tickets in draw.terms.entries]
    return [h("dl.terms", definitions), table(_("Entries"), [_("Name"), _("Tickets")], rows)]
