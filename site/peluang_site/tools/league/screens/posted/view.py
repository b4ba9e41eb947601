"""Standings from a read-only link, and one player's nights in them."""

from peluang.errors import InputError
from peluang.league.model import Night
from peluang.league.posting import Posted
from peluang_site.tools.league.model import Go
from peluang_site.tools.league.screens.posted.model import Posting
from peluang_site.tools.league.table import paged_table
from peluang_site.tools.league.words import counting_rules, night_name, points
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button
from peluang_site.views.language import _, money, ordinal, say
from peluang_site.views.markup import Child, Node, h, table


def view(screen: Posting) -> Node:
    posted = screen.standings
    return h(
        "section.card.stack",
        h("div.stack", _standings(posted, screen) if isinstance(posted, Posted) else None, id="posted"),
        h(
            "div.error",
            h("p", say(posted.message)) if isinstance(posted, InputError) else None,
            id="posted-error",
            role="alert",
        ),
        h("p.hint", _("A read-only copy, as it stood when the link was made.")),
        h("div.actions", button(_("Run a league"), "", data_go="shelf", sends=Go("shelf"))),
    )


def _standings(posted: Posted, screen: Posting) -> list[Node]:
    link = "posted" if posted.history else ""
    nights = _nights_of(posted, screen.player) if posted.history else None
    rows = paged_table(posted.rows, link, screen.pages, "more-posted") if posted.rows else None
    return [
        h("div", h("h2", posted.name), h("p.hint", counting_rules(posted))),
        h("div.stack", nights, id="posted-player", aria_live="polite"),
        h("div.stack", rows, id="posted-table"),
    ]


@remembered
def _nights_of(posted: Posted, name: str) -> list[Node]:
    """Each night of this player, the latest first.

    Points that are not among their best are struck through.
    """
    players = [row.player for row in posted.rows]
    if name not in players:
        return [h("p.hint", _("Tap a name to see each night."))]
    at = players.index(name)
    played = [(night, result) for night in posted.history for result in night.results if result.row == at]
    best_first = sorted(range(len(played)), key=lambda index: -played[index][1].hundredths)
    counted = set(best_first[: posted.best or None])
    has_money = any(result.won is not None for _night, result in played)

    rows: list[list[Child]] = []
    for index, (night, result) in enumerate(played):
        scored = h("span" if index in counted else "s", points(result.hundredths))
        row: list[Child] = [night_name(Night(night.date, night.title)), ordinal(result.place), scored]
        if has_money:
            row.append(money((result.won or 0) - (result.spent or 0), signed=True))
        rows.insert(0, row)
    head = [_("Night"), _("Place"), _("Points"), *([_("Won or lost")] if has_money else [])]
    parts = [h("h3", name), table(name, head, rows)]
    if adjusted := posted.rows[at].hundredths - sum(played[index][1].hundredths for index in counted):
        parts.append(h("p.hint", f"{_('Bonuses and penalties')}: {points(adjusted, signed=True)}"))
    return parts
