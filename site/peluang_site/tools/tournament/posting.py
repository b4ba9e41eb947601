"""What Share sends: the tables while the groups are played, and the bracket from then on."""

from peluang.tournament.fixtures import Match
from peluang.tournament.model import GROUPS, THIRD_PLACE
from peluang.tournament.progress import Progress
from peluang_site.tools.tournament import bracket_view, chat, table_view, words
from peluang_site.tools.tournament.model import Cup, progress_of
from peluang_site.views import posts
from peluang_site.views.language import _, ngettext, number
from peluang_site.views.posts import Card, Line, Picture, Post
from peluang_site.widgets.kept.tournaments import TOURNAMENTS

TABLE_WIDTH = 400
MATCH_WIDTH = 220


def post(model: Cup) -> Post | None:
    tournament = model.shown
    if tournament is None:
        return None
    progress = progress_of(tournament)
    about = [words.summary(progress), *words.about_the_draw(tournament)]
    if progress.podium:
        about.insert(0, f"🏆 {tournament.name(progress.podium[0])}")
    cards, width = _tables(progress), TABLE_WIDTH
    if progress.is_in_knockout:
        cards, width = _bracket(progress), MATCH_WIDTH
    picture = Picture(TOURNAMENTS.title(tournament), " · ".join(about), cards, width)
    return Post(chat.as_text(progress, model.round), picture)


def _tables(progress: Progress) -> list[Card]:
    cards = []
    for group, rows in enumerate(progress.tables):
        lines = []
        for row in rows:
            name = " · ".join([progress.tournament.name(row.name), *table_view.remarks(progress, row)])
            points = ngettext("{count} point", "{count} points", int(row.points))
            figure = f"{points} ({number(row.scored - row.conceded, signed=True)})"
            lines.append(Line(f"{row.rank}. {name}", figure))
        heading = words.group_name(group) if progress.tournament.format == GROUPS else _("Standings")
        cards.append(Card(heading, lines, group))
    return posts.in_rows(cards)


def _bracket(progress: Progress) -> list[Card]:
    """The rounds' names come last, so that a match's index is its place among the matches."""
    rounds = [[match for match in each if match.stage != THIRD_PLACE] for each in progress.fixtures.knockout]
    cards: list[Card] = []
    for depth, matches in enumerate(rounds):
        next_round = len(cards) + len(matches)
        for place, match in enumerate(matches):
            onward = next_round + place // 2 if len(matches) > 1 else None
            spot = {"column": depth, "row": 1 + place * 2**depth, "down": 2**depth}
            cards.append(Card("", _sides(progress, match), leads_to=onward, **spot))
    for depth, matches in enumerate(rounds):
        cards.append(Card(words.stage_name(matches[0].stage), [], depth, column=depth))
    third = progress.fixtures.knockout[-1][0]
    if third.stage == THIRD_PLACE:
        spot = {"column": len(rounds) - 1, "row": 1 + len(rounds[0])}
        cards.append(Card(words.stage_name(THIRD_PLACE), _sides(progress, third), **spot))
    return cards


def _sides(progress: Progress, match: Match) -> list[Line]:
    result = progress.result(match)
    lines = []
    for side, line in zip(
        (match.one, match.other), bracket_view.match_lines(progress, match, frozenset()), strict=True
    ):
        has_won = result is not None and result.winner == progress.entrant(side)
        lines.append(Line(words.side_name(progress, side), line.score, has_won))
    return lines
