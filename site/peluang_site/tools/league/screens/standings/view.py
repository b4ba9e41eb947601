"""The table, the race, and the ways to post them."""

from collections.abc import Iterator
from itertools import islice

from peluang.league import posting, standings
from peluang.league.model import League, Night
from peluang.league.standings import Season
from peluang.text import shortened
from peluang_site.tools.league.model import Scored
from peluang_site.tools.league.screens.standings.model import CopyNewNight, Export, Standings
from peluang_site.tools.league.table import paged_table
from peluang_site.tools.league.words import counting_rules, night_name, points
from peluang_site.views.changes import remembered
from peluang_site.views.charts import Series, chart
from peluang_site.views.controls import button, tick
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, ngettext, say, short
from peluang_site.views.markup import Node, disclosure, h, icon, table
from peluang_site.widgets.backup.model import MakeBackup

RACERS = 5
MOST_LISTED = 100
_MOST_FAILURES_LISTED = 5
_LONGEST_NAME_IN_LEGEND = 16


@remembered
def view(screen: Standings, scored: Scored | None, new_night: str) -> Node | None:
    """`new_night` is the id of the night that was just added, which an Undo may have taken away again."""
    if scored is None:
        return None
    league, season = scored
    if not season.rows:
        empty = h("p.card.empty", _("No results yet. Enter a night, or import a sheet."), id="no-standings")
        return h("div.play", empty)
    basis = h("p.hint", counting_rules(posting.of_league(league, season.rows)), id="standings-basis")
    rows = h("div", paged_table(season.rows, "player", screen.pages, "all-rows"), id="standings")
    return h(
        "div.play",
        h(
            "div.controls",
            _offer(next((night for night in league.nights if night.id == new_night), None)),
            h("section.card", basis, rows),
            h("div", _failures(league, season), id="failures"),
        ),
        h(
            "div.controls.extras",
            _posting(screen.links_money, screen.link_is_short),
            h(
                "section.card",
                h("h3.label", _("The leaders’ points, night by night")),
                h("div", _race(league, season), id="race"),
            ),
        ),
    )


def _offer(night: Night | None) -> Node:
    return h(
        "div.notice.good.actions.spread",
        h("p", h("strong", f"{night_name(night)}. ") if night else None, _("Keep this night safe.")),
        button([icon("copy"), _("Copy the message")], id="copy-last-night", sends=CopyNewNight()),
        button(_("Download a backup"), data_once=True, sends=MakeBackup("download")),
        id="backup-offer",
        hidden=night is None,
    )


@remembered
def _posting(links_money: bool, link_is_short: bool) -> Node:
    buttons = [
        button([icon("copy"), _("Copy as text")], "", id="copy-standings", sends=Export("text")),
        button(_("Copy the link"), "", id="copy-standings-link", sends=Export("link")),
        button(_("Print"), "", id="print", sends=Export("print")),
        button(
            f"{_('Standings')} (CSV)", "", id="standings-csv", data_once=True, sends=Export("standings-csv")
        ),
        button(f"{_('Results')} (CSV)", "", id="results-csv", data_once=True, sends=Export("results-csv")),
    ]
    label = _("Put each player’s money in the link too")
    too_long = _("The link has the table alone. With each player’s nights, it would be too long for a chat.")
    return h(
        "section.card.stack",
        h("h3.label", _("Post the standings")),
        h("div.actions.even", buttons),
        h("p.notice.plain", too_long, id="link-is-short", role="status", hidden=not link_is_short),
        tick(label, links_money, id="link-money", sends=Typed("link-money")),
    )


def _failure_lines(league: League, season: Season) -> Iterator[Node]:
    for row in season.rows:
        if not row.failures:
            continue
        for at, score in season.records[row.player].items():
            if score.failure:
                night = night_name(league.nights[at])
                yield h("li", h("strong", row.player), f", {night}: {say(score.failure)}")


@remembered
def _failures(league: League, season: Season) -> Node | None:
    """A notice of the results for which the formula failed, with the first few reasons, if there are any."""
    count = sum(row.failures for row in season.rows)
    if not count:
        return None
    heading = ngettext(
        "⚠ The formula failed for {count} result, which got no points.",
        "⚠ The formula failed for {count} results, which got no points.",
        count,
    )
    lines = islice(_failure_lines(league, season), _MOST_FAILURES_LISTED)
    return h("div.notice", h("p", heading), h("ul", lines))


@remembered
def _race(league: League, season: Season) -> list[Node]:
    """A chart of the leaders' totals after each night, and a table of the latest nights."""
    leaders = {}
    series = []
    for row in season.rows[:RACERS]:
        totals = standings.race(league, row.player, season.records.get(row.player, {}))
        leaders[row.player] = totals
        by_night = {night: hundredths / 100 for night, hundredths in enumerate(totals, 1)}
        series.append(Series(shortened(row.player, _LONGEST_NAME_IN_LEGEND), by_night, line=True))

    first_listed = max(0, len(league.nights) - MOST_LISTED)
    rows = []
    for at in range(first_listed, len(league.nights)):
        cells = [points(totals[at]) for totals in leaders.values()]
        rows.append([night_name(league.nights[at]), *cells])

    label = _("The leaders’ points, night by night")
    return [
        chart(label, series, x_title=_("Night"), y_text=short),
        disclosure(_("As a table"), table(label, [_("Night"), *leaders], rows)),
    ]
