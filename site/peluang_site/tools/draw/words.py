"""A sealed draw in words, and the messages that go in the chat."""

from peluang.draw import announcements, chat, receipts
from peluang.draw.rules import TEAMS, WINNERS, Outcome, Rule, read_rule
from peluang.draw.sealing import Draw, Terms
from peluang_site.views.language import _, ngettext
from peluang_site.widgets.results import view as results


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


def message(draw: Draw, address: str) -> str:
    """What the host posts in the chat to seal the draw. `address` is the tool's own."""
    intro = _(
        "🔒 “{title}” is about to be drawn. This message locks the list, so that nobody can change it or pick the winner. Look for your name below; the number before it is your tickets.",  # noqa: E501
        title=title(draw.terms),
    )
    request = _(
        "{witness}, as the witness: open this link, and post the answer that it gives you.",
        witness=draw.terms.witness,
    )
    return f"{intro}\n\n{chat.sealed_block(draw)}\n\n{request}\n{address}#witness={draw.seal}"


def answer(seal: str, digits: str) -> str:
    """What the witness posts in reply."""
    intro = _("🎲 I am the witness. My phone made this random number, and it helps to decide the draw.")
    return f"{intro}\n{chat.answer_block(seal, digits)}"


def receipt(draw: Draw, outcome: Outcome[str], link: str, checker: str) -> str:
    """The finished draw as one message.

    It has the `link` if there is one, and the receipt's text if that fits.
    """
    lead = _("“{title}” has been drawn. The result:", title=title(draw.terms))
    drawn = results.teams_as_text(outcome.teams) if outcome.teams else results.numbered(outcome.chosen)
    announcement = f"{announcements.MARK} {lead}\n\n{drawn}\n\n"
    checking = f"{_('Anyone can check that it was fair:')}\n{link or checker}"
    whole = f"{announcement}{checking}\n\n{receipts.to_text(draw)}"
    survives_a_chat = chat.length(whole) <= chat.LONGEST_MESSAGE and not chat.FORMATTING.search(
        draw.terms.text()
    )
    if survives_a_chat:
        return whole
    if link:
        return announcement + checking
    return f"{announcement}{_('To check that it was fair, open the receipt’s file at:')}\n{checker}"
