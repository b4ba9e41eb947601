"""Where each of a player's points came from."""

from peluang.formula import parse
from peluang.league import scoring, standings
from peluang.league.model import League
from peluang.league.scoring import Score
from peluang.league.standings import Season
from peluang_site.tools.league.view import night_name, points
from peluang_site.views.controls import button
from peluang_site.views.language import _, number, ordinal, short
from peluang_site.views.markup import Child, Node, facts, h
from peluang_site.widgets.workbench.view import arithmetic


def account(league: League, season: Season, player: str) -> list[Node]:
    row = next((row for row in season.rows if row.player == player), standings.Row(0, player, 0, 0))
    record = season.records.get(player, {})
    counted = set(standings.counted(record, league.rules.best))

    def night(at: int, score: Score) -> Node:
        remarks = [
            ordinal(score.result.place),
            *[_("The formula failed")] * bool(score.failure),
            *[_("not among the best nights")] * (at not in counted),
        ]
        label = h("span", night_name(league.nights[at]), h("span.hint", " · ".join(remarks)))
        return h(
            "details.question",
            h("summary", label, h("strong" if at in counted else "s", points(score.hundredths))),
            h("div"),
            data_explain=at,
        )

    adjustments = [
        h(
            "li",
            h("span", each.reason),
            h("strong", short(each.points, signed=True)),
            button(_("Delete"), data_unadjust=at),
        )
        for at, each in enumerate(league.adjustments)
        if each.player == player
    ]
    return [
        h("h3", player),
        facts(
            (_("Rank"), str(row.rank or "–")),
            (_("Played"), number(row.played)),
            (_("Points"), points(row.hundredths)),
        ),
        h("div", [night(at, score) for at, score in reversed(record.items())]),
        h("ul.entries", adjustments),
    ]


def explanation(league: League, at: int, score: Score) -> list[Child]:
    night, formula = league.nights[at], parse(league.rules.formula)
    variables = scoring.tournament_variables(night) | scoring.player_variables(night, score.result)
    places = range(score.result.place, score.result.place + score.covered)
    parts: list[Child] = [arithmetic(formula, variables | {"f": place}) for place in places[:10]]
    if score.covered > 1:
        parts.append(
            h("p", _("Tied: the mean of places {first} to {last}.", first=places[0], last=places[-1]))
        )
    if night.weight != 1:
        parts.append(h("p", _("This night counts ×{weight}.", weight=night.weight)))
    return parts
