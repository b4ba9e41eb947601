"""A sealed draw on the page, and in the chat."""

from collections.abc import Sequence

from peluang.draw import chat, receipts
from peluang.draw.rules import ORDER, TEAMS, WINNERS, Outcome, Rule, read_rule
from peluang.draw.sealing import Draw, Terms
from peluang_site.views.controls import button
from peluang_site.views.language import _, ngettext, number
from peluang_site.views.markup import Node, disclosure, h, table
from peluang_site.widgets.results import view as results

LONGEST_LINK = 2000


def title(terms: Terms) -> str:
    return terms.title or _("Sealed draw")


def _rule_in_words(rule: Rule) -> str:
    if rule.kind == WINNERS:
        return ngettext("{count} winner", "{count} winners", rule.amount)
    if rule.kind == TEAMS:
        return ngettext("{count} team", "{count} teams", rule.amount)
    return _("Random order")


def summary(terms: Terms) -> str:
    size = ngettext("{count} name", "{count} names", len(terms.entries))
    return f"{size} · {_rule_in_words(read_rule(terms.rule))} · {_('Witness')}: {terms.witness}"


def message(draw: Draw, witness_link: str) -> str:
    intro = _("🔒 A sealed draw. Below are its title, rule and witness, then each entry’s tickets and name.")
    request = _("Witness: open this link, and post the answer that it gives you.")
    return f"{intro}\n\n{chat.sealed_block(draw)}\n\n{request}\n{witness_link}"


def answer(seal: str, digits: str) -> str:
    return f"{_('🎲 My answer as the witness:')}\n{chat.answer_block(seal, digits)}"


def result(terms: Terms, outcome: Outcome[str]) -> list[Node]:
    """The teams, the whole order, or the winners with their reserves."""
    if outcome.teams:
        return [h("div.teams", results.team_cards(outcome.teams))]
    if read_rule(terms.rule).kind == ORDER:
        return [results.ranked(outcome.chosen)]
    if len(outcome.chosen) == 1:
        shown = [h("div.card.winner", h("strong", outcome.chosen[0]))]
    else:
        shown = [h("div.card.winner", results.ranked(outcome.chosen))]
    if outcome.reserves:
        reserves = results.ranked(outcome.reserves, start=len(outcome.chosen) + 1)
        shown.append(disclosure(_("Reserves, in order"), reserves))
    return shown


def particulars(draw: Draw) -> list[Node]:
    rows = [(name, number(weight)) for name, weight in draw.terms.entries]
    codes = ((_("Seal"), draw.seal), (_("Secret"), draw.secret.hex()), (_("Witness’s number"), draw.reply))
    return [
        h("dl.terms", ([h("dt", label), h("dd", h("code", value))] for label, value in codes)),
        table(_("Entries"), [_("Name"), _("Tickets")], rows),
    ]


def receipt(draw: Draw, outcome: Outcome[str], link: str) -> str:
    """The finished draw as a message for the chat."""
    drawn = results.teams_as_text(outcome.teams) if outcome.teams else results.numbered(outcome.chosen)
    checking = f"{_('Check this receipt at:')}\n{link}"
    return f"🎉 {title(draw.terms)}\n\n{drawn}\n\n{checking}\n\n{receipts.to_text(draw)}"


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
