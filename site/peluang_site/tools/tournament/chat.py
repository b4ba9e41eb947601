"""A tournament as text for a chat."""

from peluang.tournament.fixtures import Match
from peluang.tournament.model import GROUPS, THIRD_PLACE
from peluang.tournament.progress import Progress
from peluang_site.tools.tournament import table_view, words
from peluang_site.views.language import _, listed, ngettext, number
from peluang_site.widgets.kept.tournaments import TOURNAMENTS

# With more matches than this, one message holds only one round.
MOST_MATCHES = 64


def as_text(progress: Progress, chosen_round: int | None) -> str:
    """The champion, the tables and the rounds."""
    tournament = progress.tournament
    top = [f"🏆 {TOURNAMENTS.title(tournament)}", words.summary(progress), *words.about_the_draw(tournament)]
    podium = [
        f"{medal} {tournament.name(each)}" for medal, each in zip(words.MEDALS, progress.podium, strict=False)
    ]
    teams = [f"{entrant.name}: {entrant.members}" for entrant in tournament.entrants if entrant.members]
    parts = [top, podium, [] if progress.results else teams]
    parts += [_table(progress, group) for group in range(len(progress.tables))]
    rounds = range(len(progress.fixtures.rounds))
    is_long = len(progress.fixtures.matches) > MOST_MATCHES
    parts += [
        _round(progress, at) for at in ([words.round_on_show(progress, chosen_round)] if is_long else rounds)
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _table(progress: Progress, group: int) -> list[str]:
    tournament = progress.tournament
    rows = progress.tables[group]
    heading = words.group_name(group) if tournament.format == GROUPS else _("Standings")
    if not any(row.played for row in rows):
        return (
            [heading, listed(tournament.name(row.name) for row in rows)]
            if tournament.format == GROUPS
            else []
        )
    lines = [heading]
    for row in rows:
        notes = [_("played {count}", count=row.played), number(row.scored - row.conceded, signed=True)]
        points = ngettext("{count} point", "{count} points", int(row.points))
        notes += table_view.remarks(progress, row)
        lines.append(f"{row.rank}. {tournament.name(row.name)}: {points} ({listed(notes)})")
    return lines


def _round(progress: Progress, at: int) -> list[str]:
    matches = progress.fixtures.rounds[at]
    lines = [words.round_name(progress, at), *(_match(progress, match) for match in matches if match.number)]
    byes = [words.side_name(progress, match.one or match.other) for match in matches if not match.number]
    return [*lines, f"{_('Bye')}: {listed(byes)}"] if byes else lines


def _match(progress: Progress, match: Match) -> str:
    result = progress.result(match)
    if result:
        line = words.result_line(progress.tournament, result)
    else:
        pair = _(
            "{one} v {other}",
            one=words.side_name(progress, match.one),
            other=words.side_name(progress, match.other),
        )
        line = " · ".join([pair, *words.whereabouts(progress, match)])
    third = f"{words.stage_name(match.stage)}: " if match.stage == THIRD_PLACE else ""
    return f"#{match.number} {third}{line}"
