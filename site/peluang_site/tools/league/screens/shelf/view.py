"""Every league on this device, and a form for a new one."""

from collections.abc import Mapping

from peluang.league.model import League
from peluang.names.model import MAX_NAME_LENGTH
from peluang_site.tools.league.screens.shelf.model import AskToDelete, Create, NewLeague, SeeSample
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, text_field
from peluang_site.views.language import _
from peluang_site.views.markup import Node, h
from peluang_site.widgets.kept.leagues import LEAGUES


def view(screen: NewLeague, leagues: Mapping[str, League]) -> Node:
    return h("div.play", _form(screen.name), _leagues(leagues))


@remembered
def _form(name: str) -> Node:
    about = _(
        "Tap players as they bust out, or import the sheet you already have. The standings follow, with every point explained."  # noqa: E501
    )
    return h(
        "form.card.stack",
        h("h2", _("Run a season from your phone")),
        h("p", about),
        text_field(
            "new-name", _("Name of the league"), name, placeholder=_("Our league"), maxlength=MAX_NAME_LENGTH
        ),
        h(
            "div.actions",
            button(_("Start a league"), "primary", id="create", sends=Create()),
            button(_("See a sample"), "", id="sample", sends=SeeSample()),
        ),
        novalidate=True,
    )


@remembered
def _leagues(leagues: Mapping[str, League]) -> Node:
    lines = [_line(key, leagues[key]) for key in sorted(leagues, reverse=True)]
    return h(
        "section.card", h("h2.label", _("Leagues")), h("ul.entries", lines), id="leagues", hidden=not lines
    )


def _line(key: str, league: League) -> Node:
    link = h("a", h("strong", league.name), h("span.hint", LEAGUES.about(league)), href=f"#league={key}")
    delete = button(_("Delete"), aria_label=f"{_('Delete')}: {league.name}", sends=AskToDelete(key))
    return h("li", link, delete)
