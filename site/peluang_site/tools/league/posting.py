"""What Share sends: the night that is being played, or else the standings."""

from peluang.league import entry, posting
from peluang.league.live import steps
from peluang.league.posting import Posted
from peluang_site.tools.league import words
from peluang_site.tools.league.model import Leagues
from peluang_site.tools.league.screens.entry.model import Entry
from peluang_site.tools.league.screens.posted.model import Posting
from peluang_site.views import posts
from peluang_site.views.posts import Line, Picture, Post

TABLE_WIDTH = 380
MOST_IN_A_PICTURE = 300


def post(model: Leagues) -> Post | None:
    if isinstance(model.screen, Posting) and isinstance(model.screen.standings, Posted):
        return _standings(model.screen.standings)
    if isinstance(model.screen, Entry) and steps.has_winner(model.night):
        return Post(words.result_as_text(model.league.name, entry.finished(model.night), {}))
    if model.season and model.season.rows:
        return _standings(posting.of_league(model.league, model.season.rows))
    return None


def _standings(posted: Posted) -> Post:
    lines = []
    for row in posted.rows[:MOST_IN_A_PICTURE]:
        name = f"{row.rank}. {row.player}" if row.rank else f"– {row.player}"
        lines.append(
            Line(name + (" ⚠" if row.failures else ""), words.points(row.hundredths), 0 < row.rank <= 3)
        )
    cards = posts.in_rows(posts.in_columns("", lines))
    picture = Picture(posted.name, words.counting_rules(posted), cards, TABLE_WIDTH) if cards else None
    return Post(words.as_text(posted), picture)
