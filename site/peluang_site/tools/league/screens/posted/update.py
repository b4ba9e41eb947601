"""Looking through posted standings."""

from peluang_site.loop.requests import Reveal
from peluang_site.loop.running import Next
from peluang_site.tools.league.model import Leagues, ShowMoreRows
from peluang_site.tools.league.screens.posted.model import Posting, ShowPlayer, Unpacked


def update(model: Leagues, screen: Posting, message: object) -> Next[Leagues]:
    match message:
        case Unpacked(packed, standings) if packed == model.route.about:
            return model._replace(screen=Posting(standings)), []
        case ShowMoreRows():
            return model._replace(screen=screen._replace(pages=screen.pages + 1)), []
        case ShowPlayer(player):
            return model._replace(screen=screen._replace(player=player)), [Reveal("#posted-player")]
    return model, []
