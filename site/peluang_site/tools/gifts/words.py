"""An exchange in words. Nothing here knows a pair."""

from peluang.gifts.model import Details, Exchange
from peluang_site.views.language import _, date_text, listed, ngettext


def title(details: Details) -> str:
    """The exchange's title, or a general one."""
    return details.title or _("Gift exchange")


def facts(details: Details) -> list[str]:
    """The budget, the date and the note, as far as there are any."""
    budget = f"{_('Budget')}: {details.budget}" if details.budget else ""
    date = f"{_('Date')}: {date_text(details.date)}" if details.date else ""
    return list(filter(None, [budget, date, details.note]))


def about_the_draw(exchange: Exchange) -> list[str]:
    """All that makes it less than one even draw, kept secret."""
    said = []
    if exchange.times_drawn > 1:
        said.append(ngettext("Drawn {count} time", "Drawn {count} times", exchange.times_drawn))
    if not exchange.draw.is_even:
        said.append(_("Found by a search: not every draw was equally likely"))
    if exchange.draw.breaks_a_rule:
        said.append(_("A pair may break a rule, since someone left or joined"))
    for number, date in exchange.showings:
        if number == exchange.draw.number:
            said.append(_("All the pairs were shown on {date}", date=date_text(date)))
        else:
            said.append(_("The pairs of another draw were shown on {date}", date=date_text(date)))
    return said


def news(exchange: Exchange) -> str:
    """The message for the whole group."""
    people = ngettext("{count} person", "{count} people", len(exchange.people))
    lines = [f"🎁 {title(exchange.details)}", *facts(exchange.details), ""]
    lines.append(f"{people}: {listed(exchange.names[person] for person in exchange.people)}")
    lines.append(_("The draw is made. Each of you will be told in private whom you give to."))
    return "\n".join([*lines, *about_the_draw(exchange)])


def invitation(exchange: Exchange, person: int) -> str:
    """What goes with a private link."""
    said = _(
        "{name}, this link is only for you. Open it to see whom you give to.", name=exchange.names[person]
    )
    code = exchange.draw.slips[person].code
    if any(telling.person == person and telling.code != code for telling in exchange.tellings):
        said += "\n" + _("Open this one even if you have looked before. Any earlier link no longer holds.")
    return f"🎁 {title(exchange.details)}\n{said}"
