"""A sealed draw on the page, and in the chat."""

from collections.abc import Sequence

from peluang.draw import chat, receipts
from peluang.draw.rules import ORDER, TEAMS, WINNERS, Outcome, Rule, read_rule
from peluang.draw.sealing import Draw, Terms
from peluang_site.views.controls import button
from peluang_site.views.language import _, ngettext, number
from peluang_site.views.markup import Node, disclosure, h, table
from peluang_site.widgets.results import view as results

# A chat may cut off a link that is longer than this.
LONGEST_LINK = 2000


def title(terms: Terms) -> str:
    """The draw's title, or a general one if it has none."""
    return terms.title or _("Sealed draw")


def _rule_in_words(rule: Rule) -> str:
    if rule.kind == WINNERS:
        return ngettext("{count} winner", "{count} winners", rule.amount)
    if rule.kind == TEAMS:
        return ngettext("{count} team", "{count} teams", rule.amount)
    return _("Random order")


def summary(terms: Terms) -> str:
    """The number of names, the rule and the witness, on one line."""
    size = ngettext("{count} name", "{count} names", len(terms.entries))
    return f"{size} · {_rule_in_words(read_rule(terms.rule))} · {_('Witness')}: {terms.witness}"


def message(draw: Draw, witness_link: str) -> str:
    """What the host posts in the chat to seal the draw."""
    intro = _("🔒 A sealed draw. Below are its title, rule and witness, then each entry’s tickets and name.")
    request = _("Witness: open this link, and post the answer that it gives you.")
    return f"{intro}\n\n{chat.sealed_block(draw)}\n\n{request}\n{witness_link}"


def answer(seal: str, digits: str) -> str:
    """What the witness posts in reply."""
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
    """What was sealed: the seal, the secret and the witness's number, then a table of the entries."""
    codes = [(_("Seal"), draw.seal), (_("Secret"), draw.secret.hex()), (_("Witness’s number"), draw.reply)]
    definitions = []
    for label, code in codes:
        definitions += [h("dt", label), h("dd", h("code", code))]
    rows = [(name, number(tickets)) for name, tickets in draw.terms.entries]
    return [h("dl.terms", definitions), table(_("Entries"), [_("Name"), _("Tickets")], rows)]


def receipt(draw: Draw, outcome: Outcome[str], link: str) -> str:
    """The finished draw as a message for the chat."""
    drawn = results.teams_as_text(outcome.teams) if outcome.teams else results.numbered(outcome.chosen)
    checking = f"{_('Check this receipt at:')}\n{link}"
    return f"🎉 {title(draw.terms)}\n\n{drawn}\n\n{checking}\n\n{receipts.to_text(draw)}"


def _saved_line(draw: Draw) -> Node:
    name = title(draw.terms)
    state = _("Finished") if draw.reply else _("Waiting for the witness")
    hint = h("span.hint", f"{state} · {summary(draw.terms)}")
    link = h("a", h("strong", name), hint, href=f"#draw={draw.seal}")
    delete = button(_("Delete"), data_delete=draw.seal, aria_label=f"{_('Delete')}: {name}")
    return h("li", link, delete)


def saved(draws: Sequence[Draw]) -> list[Node]:
    """A line for each draw on this device, to open or delete it."""
    return [_saved_line(draw) for draw in draws]
