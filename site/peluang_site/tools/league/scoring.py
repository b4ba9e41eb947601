"""Working out the standings, in slices, whenever a screen needs them."""

from functools import partial
from typing import Any, NamedTuple

from peluang.league import standings
from peluang.league.model import League
from peluang.league.scoring import Scorer
from peluang_site.loop.effects import Compute, Stop
from peluang_site.loop.running import Loop, Next
from peluang_site.loop.visit import Visit
from peluang_site.tools.league.model import Leagues, Scored, ScoringFailed

SCREENS_WITH_POINTS = ("standings", "nights", "player", "rules")


def _scorer(_visit: Visit) -> Scorer:
    return Scorer()


class Score(NamedTuple):
    """Answer with `Scored`. The visit's one scorer skips the nights that have not changed."""

    league: League

    def run(self, loop: Loop[Any]) -> None:
        work = standings.season(self.league, loop.visit.one(_scorer))
        Compute("season", work, partial(Scored, self.league), partial(ScoringFailed, self.league)).run(loop)


def keep_up(model: Leagues) -> Next[Leagues]:
    """Score the version of the league that is on screen, and no other."""
    needs_scoring = model.is_on_screen and model.route.screen in SCREENS_WITH_POINTS and model.season is None
    wanted = model.league if needs_scoring else None
    if wanted is model.scoring:
        return model, []
    return model._replace(scoring=wanted), [Score(wanted) if wanted else Stop("season")]
