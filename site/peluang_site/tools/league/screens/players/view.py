"""Where each of a player's points came from."""

from peluang.formula import parse
from peluang.league import scoring, standings
from peluang.league.model import Adjustment, League, Night
from peluang.league.scoring import Score
from peluang.league.standings import Row, Season
from peluang_site.tools.league.view import night_name, points, rank_text
from peluang_site.views.controls import button
from peluang_site.views.language import _, number, ordinal, short
from peluang_site.views.markup import Child, Node, facts, h
from peluang_site.widgets.workbench.view import arithmetic

_MOST_TIED_PLACES_SHOWN = 10


def _row_of(player: str, season: Season) -> Row:
    """A player's row in the standings, or an empty one if they have none."""
    for row in season.rows:
        if row.player == player:
            return row
    return Row(rank=0, player=player, hundredths=0, played=0)


def _night_score(at: int, night: Night, score: Score, counts: bool) -> Node:
    """A night's points, struck through unless it counts. Its empty `div` is for the `explanation`."""
    remarks = [ordinal(score.result.place)]
    if score.failure:
        remarks.append(_("The formula failed"))
    if not counts:
        remarks.append(_("not among the best nights"))
    label = h("span", night_name(night), h("span.hint", " · ".join(remarks)))
    scored = h("strong" if counts else "s", points(score.hundredths))
    return h("details.question", h("summary", label, scored), h("div"), data_explain=at)


def _adjustment_line(adjustment: Adjustment) -> Node:
    return h(
        "li",
        h("span", adjustment.reason),
        h("strong", short(adjustment.points, signed=True)),
        button(_("Delete"), data_unadjust=adjustment.id),
    )


def account(league: League, season: Season, player: str) -> list[Node]:
    """A player's totals, their nights from the latest back, and their bonuses and penalties."""
    row = _row_of(player, season)
    totals = facts(
        (_("Rank"), rank_text(row.rank)),
        (_("Played"), number(row.played)),
        (_("Points"), points(row.hundredths)),
    )

    record = season.records.get(player, {})
    counted = set(standings.counted(record, league.rules.best))
    nights = []
    for at, score in reversed(record.items()):
        nights.append(_night_score(at, league.nights[at], score, counts=at in counted))

    adjustments = []
    for adjustment in league.adjustments:
        if adjustment.player == player:
            adjustments.append(_adjustment_line(adjustment))

    return [h("h3", player), totals, h("div", nights), h("ul.entries", adjustments)]


def explanation(league: League, at: int, score: Score) -> list[Child]:
    """The arithmetic behind a score on the night with index `at`. A split tie shows each place it covers."""
    night = league.nights[at]
    formula = parse(league.rules.formula)
    variables = scoring.tournament_variables(night) | scoring.player_variables(night, score.result)
    places = range(score.result.place, score.result.place + score.covered)

    parts: list[Child] = []
    for place in places[:_MOST_TIED_PLACES_SHOWN]:
        parts.append(arithmetic(formula, variables | {"f": place}))
    if score.covered > 1:
        tie = _("Tied: the mean of places {first} to {last}.", first=places[0], last=places[-1])
        parts.append(h("p", tie))
    if night.weight != 1:
        parts.append(h("p", _("This night counts ×{weight}.", weight=night.weight)))
    return parts
