"""A night from someone else, as it would be added."""

from collections.abc import Mapping

from peluang.errors import InputError
from peluang.league import handing, roster
from peluang.league.handing import Handed, Status
from peluang.league.live import payouts
from peluang.league.model import League, Night
from peluang.text import comparable
from peluang_site.tools.league.model import Go
from peluang_site.tools.league.screens.handed.model import Handing, TakeNight
from peluang_site.tools.league.words import night_name, night_summary
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, select
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, first_few, money, say
from peluang_site.views.markup import Node, h, table

MOST_RESULTS_LISTED = 500


@remembered
def view(screen: Handing, leagues: Mapping[str, League]) -> Node:
    handed = screen.handed
    if isinstance(handed, InputError):
        content = [h("div.error", h("p", say(handed.message)), id="handed-error", role="alert")]
    else:
        content = [
            h("div.stack", _night(handed.league, handed.night), id="handed"),
            _taking(handed, screen.into, leagues),
        ]
    back = button(_("Leagues"), "", data_go="shelf", sends=Go("shelf"))
    return h("section.card.stack", content, h("div.actions", back))


def _taking(handed: Handed, into: str, leagues: Mapping[str, League]) -> Node:
    choices = {key: league.name for key, league in leagues.items()}
    choices[""] = _("A new league: {name}", name=handed.league)
    league = leagues.get(into) or League(handed.league)
    status, known = handing.compare(league, handed.night)
    remark = _remark(status, league, known or handed.night)
    return h(
        "div.stack",
        select(_("Add it to"), choices, into if into in leagues else "", id="into", sends=Typed("into")),
        h("p.notice.plain", remark, id="handed-status", role="status", hidden=not remark),
        _buttons(status),
        id="taking",
    )


def _buttons(status: Status) -> Node:
    if status is not Status.IN_DOUBT:
        label = _("Replace it") if status is Status.CORRECTS else _("Add")
        may_add = status is not Status.THERE
        return button(label, "primary", may_add, id="take-night", data_once=True, sends=TakeNight())
    return h(
        "div.actions.even",
        button(_("Replace it"), "", id="replace-night", data_once=True, sends=TakeNight(is_the_same=True)),
        button(_("Add as another night"), "", id="take-night", data_once=True, sends=TakeNight()),
    )


def _remark(status: Status, league: League, night: Night) -> str:
    """`night` is the league's own, where it has one that is like the handed night."""
    if status is Status.IN_DOUBT:
        return _(
            "The league already has {night} ({summary}). Is this the same night?",
            night=night_name(night),
            summary=night_summary(night),
        )
    if status is Status.THERE:
        return _("Already in the league.")
    if status is Status.CORRECTS:
        return _("The league has another version of this night. Adding this one replaces it.")
    known = roster.known_spellings(league)
    newcomers = [result.player for result in night.results if comparable(result.player) not in known]
    return _("New players: {names}", names=first_few(newcomers)) if newcomers and league.roster else ""


def _night(league_name: str, night: Night) -> list[Node]:
    rows = []
    for result in night.results[:MOST_RESULTS_LISTED]:
        won = money(payouts.hundredths(result.winnings)) if result.winnings else ""
        rows.append([str(result.place), result.player, won])
    return [
        h("h2", night_name(night)),
        h("p.hint", f"{league_name} · {night_summary(night)}"),
        table(night_name(night), [_("Place"), _("Player"), _("Prize")], rows, "figures.standings"),
    ]
