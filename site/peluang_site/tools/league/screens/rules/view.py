"""The workbench, which nights count, and what the change would do to the standings."""

from collections.abc import Sequence

from peluang.league import editing
from peluang.league.model import MAX_RESULTS, League, Night
from peluang.league.standings import Row, Season
from peluang_site.tools.league.screens.rules.model import (
    NewSeason,
    RulesForm,
    RulesScreen,
    SaveRules,
    ScoreByFormula,
)
from peluang_site.tools.league.table import climb_arrow
from peluang_site.tools.league.words import nights_count, points, rank_text
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, error_line, stepper, text_field, tick
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import _
from peluang_site.views.markup import Child, Node, disclosure, h, table
from peluang_site.widgets.workbench import view as workbench

MOST_LISTED = 100


def view(screen: RulesScreen, form: RulesForm, season: Season | None, league: League) -> list[Node]:
    compared = _comparison(season.rows, screen.answer.rows) if season and screen.answer else None
    saving = h(
        "div.controls",
        h("section.card", compared, id="comparison"),
        button(_("Save the rules"), "primary", id="save-rules", sends=SaveRules()),
        _new_season(screen.season_name),
    )
    return [
        _own_points(league.nights),
        workbench.panel(form.workbench),
        h("div.play.halves", _counting(form.fields), saving),
        disclosure(_("Patterns that clubs use"), workbench.gallery(), kind="card.options"),
    ]


@remembered
def _own_points(nights: Sequence[Night]) -> Node:
    count = sum(map(editing.has_own_points, nights))
    said = _(
        "The formula does not score {nights}, which keep the sheet’s own points.", nights=nights_count(count)
    )
    drop = button(_("Score them by the formula"), id="by-formula", data_once=True, sends=ScoreByFormula())
    return h("div.notice.with-buttons", h("p", said), drop, id="own-points", hidden=not count)


@remembered
def _counting(fields: Fields) -> Node:
    best = stepper("best", _("Best nights that count (0 for all)"), fields.text("best"), 0, MAX_RESULTS)
    minimum = stepper("minimum", _("Nights needed to be ranked"), fields.text("minimum"), 0, MAX_RESULTS)
    split = _("Tied players split the points of the places they cover")
    return h(
        "section.card.stack",
        text_field("name", _("Name of the league"), fields.text("name")),
        h("div.inline", best),
        h("div.inline", minimum),
        error_line("form-error"),
        tick(split, fields.is_on("split-ties"), id="split-ties", sends=Typed("split-ties")),
        id="counting",
    )


@remembered
def _new_season(name: str) -> Node:
    start = h("button", _("Start it"), id="new-season", sends=NewSeason())
    return disclosure(
        _("New season"),
        h("p.hint", _("It keeps the roster and the saved rules. This season stays in your list of leagues.")),
        h(
            "form.with-button",
            text_field("season-name", _("Name of the league"), name),
            start,
            novalidate=True,
        ),
        kind="card.options",
    )


def _rank_and_points(row: Row) -> str:
    text = f"#{rank_text(row.rank)} · {points(row.hundredths)}"
    if row.failures:
        text += " ⚠"
    return text


def _comparison_row(old: Row, new: Row) -> list[Child]:
    climb = old.rank - new.rank if old.rank and new.rank else None
    return [new.player, _rank_and_points(old), h("strong", _rank_and_points(new)), climb_arrow(climb)]


@remembered
def _comparison(before: Sequence[Row], after: Sequence[Row]) -> list[Node]:
    """A table of what a change of rules would do to the standings, under its heading."""
    old_rows = {row.player: row for row in before}
    rows = []
    for row in after[:MOST_LISTED]:
        if row.player in old_rows:
            rows.append(_comparison_row(old_rows[row.player], row))
    label = _("The standings before and after")
    head: list[Child] = [_("Player"), _("Before"), _("After"), h("span.unseen", _("Rank"))]
    return [h("h3", label), table(label, head, rows)]
