"""Standings, nights and the race."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from peluang.league import standings as rules
from peluang.league.formats import Posted
from peluang.league.model import League, Night
from peluang.league.standings import Row, Season
from peluang.text import shortened
from peluang_site.views.charts import Series, chart
from peluang_site.views.controls import button
from peluang_site.views.language import _, date_text, listed, ngettext, number, say, short
from peluang_site.views.markup import Child, Node, disclosure, h, table

RACERS = 5
MOST_LISTED = 100
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def points(hundredths: int, signed: bool = False) -> str:
    return short(Fraction(hundredths, 100), signed=signed)


def night_name(night: Night) -> str:
    return " · ".join(filter(None, (night.date and date_text(night.date), night.title))) or _("No date")


def nights_count(count: int) -> str:
    return ngettext("{count} night", "{count} nights", count)


def players_count(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def size(league: League) -> str:
    return f"{nights_count(len(league.nights))} · {players_count(len(league.roster))}"


def shelved(key: str, league: League) -> Node:
    opening = h("a", h("strong", league.name), h("span.hint", size(league)), href=f"#league={key}")
    return h(
        "li", opening, button(_("Delete"), data_delete_league=key, aria_label=f"{_('Delete')}: {league.name}")
    )


def basis(league: League) -> str:
    parts = [nights_count(len(league.nights))]
    if league.rules.best:
        parts.append(_("each player’s best {count} count", count=league.rules.best))
    if league.rules.minimum:
        parts.append(_("ranked from {count} played", count=league.rules.minimum))
    return " · ".join(parts)


def _climb(climb: int | None) -> Node | None:
    if not climb:
        return None
    label = _("up {count}", count=climb) if climb > 0 else _("down {count}", count=-climb)
    return h(
        "span.up" if climb > 0 else "span.down",
        f"{'▲' if climb > 0 else '▼'}{abs(climb)}",
        role="img",
        aria_label=label,
    )


def standings(rows: Sequence[Row], linked: bool = False) -> Node:
    def line(row: Row) -> list[Child]:
        name = button(row.player, "link", data_go="player", data_player=row.player) if linked else row.player
        flag = h("span.down", " ⚠", role="img", aria_label=_("The formula failed")) if row.failures else None
        rank = h(f"span.rank.rank-{min(row.rank, 4)}", str(row.rank or "–"))
        return [
            [rank, _climb(row.climb)],
            [name, flag],
            number(Fraction(row.hundredths, 100), decimals),
            number(row.played),
        ]

    decimals = 2 * any(row.hundredths % 100 for row in rows)
    return table(
        _("Standings"),
        [_("Rank"), _("Player"), _("Points"), _("Played")],
        map(line, rows),
        "figures.standings",
    )


def posted(shared: Posted) -> list[Node]:
    return [h("h2", shared.name), h("p.hint", nights_count(shared.nights)), standings(shared.rows)]


def as_text(shared: Posted) -> str:
    def line(row: Row) -> str:
        moved = f" {'▲' if row.climb > 0 else '▼'}{abs(row.climb)}" if row.climb else ""
        rank = MEDALS.get(row.rank, f"{row.rank}." if row.rank else "–")
        return f"{rank} {row.player}: {points(row.hundredths)}{moved}{' ⚠' * bool(row.failures)}"

    return "\n".join([f"🏆 {shared.name} ({nights_count(shared.nights)})", "", *map(line, shared.rows)])


def failures(league: League, season: Season) -> Node | None:
    count = sum(row.failures for row in season.rows)
    lines = (
        h("li", h("strong", row.player), f", {night_name(league.nights[at])}: {say(score.failure)}")
        for row in season.rows
        if row.failures
        for at, score in season.records[row.player].items()
        if score.failure
    )
    heading = ngettext(
        "⚠ The formula failed for {count} result, which got no points.",
        "⚠ The formula failed for {count} results, which got no points.",
        count,
    )
    return h("div.notice", h("p", heading), h("ul", islice(lines, 5))) if count else None


def race(league: League, season: Season) -> list[Node]:
    leaders = {
        row.player: rules.race(league, season.records.get(row.player, {})) for row in season.rows[:RACERS]
    }
    series = [
        Series(shortened(player, 16), {at: total / 100 for at, total in enumerate(totals, 1)}, line=True)
        for player, totals in leaders.items()
    ]
    recent = range(len(league.nights))[-MOST_LISTED:]
    rows = [
        [night_name(league.nights[at]), *(points(totals[at]) for totals in leaders.values())] for at in recent
    ]
    label = _("The leaders’ points, night by night")
    return [
        chart(label, series, x_title=_("Night"), y_text=short),
        disclosure(_("As a table"), table(label, [_("Night"), *leaders], rows)),
    ]


def night_summary(night: Night) -> str:
    parts = [players_count(night.players or night.least_players)]
    parts += (
        [f"🏆 {listed(winners[:3])}"]
        if (winners := [r.player for r in night.results if r.place == 1])
        else []
    )
    return " · ".join(parts + [f"×{short(night.weight)}"] * (night.weight != 1))


def night_row(at: int, night: Night) -> Node:
    name = night_name(night)
    return h(
        "li",
        h("span", h("strong", name), h("span.hint", night_summary(night))),
        button(_("Edit"), data_edit_night=at, aria_label=f"{_('Edit')}: {name}"),
        button(_("Delete"), data_delete_night=at, aria_label=f"{_('Delete')}: {name}"),
    )


def comparison(before: Sequence[Row], after: Sequence[Row]) -> list[Node]:
    def cell(row: Row) -> str:
        return f"#{row.rank or '–'} · {points(row.hundredths)}{' ⚠' * bool(row.failures)}"

    was = {row.player: row for row in before}
    rows: list[list[Child]] = [
        [row.player, cell(old), h("strong", cell(row)), _climb(old.rank and row.rank and old.rank - row.rank)]
        for row in after[:MOST_LISTED]
        if (old := was.get(row.player))
    ]
    label = _("The standings before and after")
    return [
        h("h3", label),
        table(label, [_("Player"), _("Before"), _("After"), h("span.unseen", _("Rank"))], rows),
    ]
