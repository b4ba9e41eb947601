"""A sealed draw on the page, and in the chat."""

from collections.abc import Sequence

from peluang.draw import chat, receipts, sealing
from peluang.draw.sealing import Draw, Terms
from peluang_site.views.controls import button
from peluang_site.views.language import _, ngettext, number
from peluang_site.views.markup import Node, folded, h, table
from peluang_site.widgets.results import view as results

LONGEST_LINK = 2000


def title(terms: Terms) -> str:
    return terms.title or _("Sealed draw")


def summary(terms: Terms) -> str:
    rule = {
        "winners": ngettext("{count} winner", "{count} winners", terms.amount),
        "teams": ngettext("{count} team", "{count} teams", terms.amount),
        "order": _("Random order"),
    }[terms.kind]
    size = ngettext("{count} name", "{count} names", len(terms.entries))
    return f"{size} · {rule} · {_('Witness')}: {terms.witness}"


def message(draw: Draw, witness_link: str) -> str:
    intro = _("🔒 A sealed draw. Below are its title, rule and witness, then each entry’s tickets and name.")
    request = _("Witness: open this link, and post the answer that it gives you.")
    return f"{intro}\n\n{chat.sealed_block(draw)}\n\n{request}\n{witness_link}"


def answer(seal: str, digits: str) -> str:
    return f"{_('🎲 My answer as the witness:')}\n{chat.answer_block(seal, digits)}"


def result(terms: Terms, order: Sequence[str]) -> list[Node]:
    if terms.kind == "teams":
        return [h("div.teams", results.team_cards(sealing.dealt(order, terms.amount)))]
    if terms.kind == "order":
        return [results.ranked(order)]
    won, reserves = order[: terms.amount], order[terms.amount :]
    shown = [h("div.card.winner", results.ranked(won) if won[1:] else h("strong", won))]
    return shown + [folded(_("Reserves, in order"), results.ranked(reserves, len(won) + 1))] * bool(reserves)


def particulars(draw: Draw) -> list[Node]:
    rows = [(name, number(weight)) for name, weight in draw.terms.entries]
    codes = ((_("Seal"), draw.seal), (_("Secret"), draw.secret.hex()), (_("Witness’s number"), draw.reply))
    return [
        h("dl.terms", ([h("dt", label), h("dd", h("code", value))] for label, value in codes)),
        table(_("Entries"), [_("Name"), _("Tickets")], rows),
    ]


def receipt(draw: Draw, order: Sequence[str], link: str) -> str:
    terms = draw.terms
    drawn = (
        results.teams_as_text(sealing.dealt(order, terms.amount))
        if terms.kind == "teams"
        else results.numbered(order[: terms.amount])
    )
    return (
        f"🎉 {title(terms)}\n\n{drawn}\n\n{_('Check this receipt at:')}\n{link}\n\n{receipts.to_text(draw)}"
    )


def saved(draws: Sequence[Draw]) -> list[Node]:
    def row(draw: Draw) -> Node:
        state = _("Finished") if draw.reply else _("Waiting for the witness")
        opening = h(
            "a",
            h("strong", title(draw.terms)),
            h("span.hint", f"{state} · {summary(draw.terms)}"),
            href=f"#draw={draw.seal}",
        )
        return h(
            "li",
            opening,
            button(_("Delete"), data_delete=draw.seal, aria_label=f"{_('Delete')}: {title(draw.terms)}"),
        )

    return list(map(row, draws))
