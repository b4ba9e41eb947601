"""The roster, and where each of a player's points came from."""

from collections.abc import Sequence

from peluang.formula import parse
from peluang.league import scoring, standings
from peluang.league.model import Adjustment, League, Night
from peluang.league.scoring import Score
from peluang.league.standings import Row, Season
from peluang_site.tools.league.model import Go, Scored
from peluang_site.tools.league.screens.players.model import (
    AddPlayers,
    Adjust,
    Explain,
    Merge,
    Player,
    RemoveAdjustment,
    RemovePlayer,
    Rename,
    Roster,
)
from peluang_site.tools.league.words import night_name, points, rank_text, signed
from peluang_site.views.changes import remembered
from peluang_site.views.controls import button, error_line, select, text_area, text_field
from peluang_site.views.fields import Fields, Typed
from peluang_site.views.language import MINUS, _, number, ordinal
from peluang_site.views.markup import Child, Node, disclosure, facts, h
from peluang_site.widgets.workbench.points_view import arithmetic

_MOST_TIED_PLACES_SHOWN = 10


def roster_view(screen: Roster, players: Sequence[str]) -> Node:
    """Every player, and a field to add more."""
    return h(
        "section.card.stack",
        _chips(players),
        text_area("new-players", _("Names, one on each line"), screen.typed, 3),
        h("div.actions", button(_("Add"), "", id="add-players", sends=AddPlayers())),
    )


@remembered
def _chips(players: Sequence[str]) -> Node:
    in_order = sorted(players, key=str.casefold)
    return h(
        "ul.chips", [h("li", button(player, sends=Go("player", player))) for player in in_order], id="roster"
    )


def player_view(screen: Player, player: str, players: Sequence[str], scored: Scored | None) -> Node:
    """One player's nights and adjustments, with renaming and merging."""
    account = _account(scored.league, scored.season, player, screen.explained) if scored else None
    forms = h("div.controls", _adjusting(screen.fields), _renaming(screen.fields, player, players))
    return h("div.play", h("section.card.stack", account, id="player"), forms)


def _adjusting(fields: Fields) -> Node:
    return h(
        "section.card.stack",
        h("h3.label", _("Bonus or penalty")),
        h(
            "div.row",
            text_field(
                "adjustment", _("Points"), fields.text("adjustment"), "adjustment-error", inputmode="decimal"
            ),
            text_field("reason", _("Reason"), fields.text("reason"), "adjustment-error"),
        ),
        error_line("adjustment-error"),
        h(
            "div.actions.even",
            button(f"+ {_('Bonus')}", "", id="bonus", sends=Adjust(1)),
            button(f"{MINUS} {_('Penalty')}", "", id="penalty", sends=Adjust(-1)),
        ),
    )


def _renaming(fields: Fields, player: str, players: Sequence[str]) -> Node:
    name = text_field("player-name", _("Name"), fields.texts.get("player-name", player), "player-error")
    others = _others(player, players, fields.text("merge-into"))
    return h(
        "section.card.stack",
        h("form.with-button", name, h("button", _("Rename"), id="rename", sends=Rename()), novalidate=True),
        h("div.with-button", others, button(_("Merge"), "", id="merge", sends=Merge())),
        error_line("player-error"),
        h("div.actions", button(_("Remove from the roster"), id="remove-player", sends=RemovePlayer())),
    )


@remembered
def _others(player: str, players: Sequence[str], chosen: str) -> Node:
    choices = {"": "–"} | {other: other for other in sorted(players, key=str.casefold) if other != player}
    label = _("Same person as")
    return select(
        label, choices, chosen, id="merge-into", aria_describedby="player-error", sends=Typed("merge-into")
    )


@remembered
def _account(league: League, season: Season, player: str, explained: frozenset[str]) -> list[Node]:
    """A player's totals, their nights from the latest back, and their bonuses and penalties."""
    row = _row_of(player, season)
    totals = facts(
        (_("Rank"), rank_text(row.rank)),
        (_("Played"), number(row.played)),
        (_("Points"), points(row.hundredths)),
    )
    nights = []
    for at, summary in _night_summaries(league, season, player).items():
        night_id = league.nights[at].id
        is_open = night_id in explained
        content = h("div", _explanation(league, at, season.records[player][at]) if is_open else None)
        nights.append(
            disclosure(
                summary, content, kind="question", open=is_open, id=f"explain-{at}", sends=Explain(night_id)
            )
        )
    adjustments = [_adjustment_line(each) for each in league.adjustments if each.player == player]
    return [h("h3", player), totals, h("div", nights), h("ul.entries", adjustments)]


@remembered
def _night_summaries(league: League, season: Season, player: str) -> dict[int, list[Node]]:
    record = season.records.get(player, {})
    counted = set(standings.counted(record, league.rules.best))
    return {
        at: _night_score(league.nights[at], score, at in counted) for at, score in reversed(record.items())
    }


def _row_of(player: str, season: Season) -> Row:
    """A player's row in the standings, or an empty one if they have none."""
    for row in season.rows:
        if row.player == player:
            return row
    return Row(rank=0, player=player, hundredths=0, played=0)


def _night_score(night: Night, score: Score, counts: bool) -> list[Node]:
    """A night's points, struck through unless it counts."""
    remarks = [ordinal(score.result.place)]
    if score.failure:
        remarks.append(_("The formula failed"))
    if not counts:
        remarks.append(_("not among the best nights"))
    label = h("span", night_name(night), h("span.hint", " · ".join(remarks)))
    scored = h("strong" if counts else "s", points(score.hundredths))
    return [label, scored]


def _adjustment_line(adjustment: Adjustment) -> Node:
    return h(
        "li",
        h("span", adjustment.reason),
        h("strong", signed(adjustment.points)),
        button(_("Delete"), data_once=True, sends=RemoveAdjustment(adjustment.id)),
    )


def _explanation(league: League, at: int, score: Score) -> list[Child]:
    """The arithmetic behind a score on the night with index `at`. A split tie shows each place it covers."""
    if score.result.points is not None:
        return [h("p", _("These points come from the imported sheet."))]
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
