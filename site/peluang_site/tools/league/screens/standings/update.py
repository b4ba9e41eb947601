"""Posting the standings. What is copied is what is on the screen."""

from peluang.league import exports, posting
from peluang_site.loop.requests import Copy, CopyLink, DownloadCsv, Print
from peluang_site.loop.running import Effect, Next
from peluang_site.tools.league import table, words
from peluang_site.tools.league.model import Leagues, Scored, ShowMoreRows
from peluang_site.tools.league.screens.standings.model import CopyNewNight, Export, ShowAllRows, Standings
from peluang_site.views.fields import Typed
from peluang_site.views.language import _, decimal_mark

LONGEST_NAME_IN_A_FILE_NAME = 60


def update(model: Leagues, screen: Standings, message: object) -> Next[Leagues]:
    scored = model.scored
    if scored is None:
        return model, []
    match message:
        case Typed("link-money", value):
            return model._replace(screen=screen._replace(links_money=bool(value))), []
        case ShowMoreRows():
            return model._replace(screen=screen._replace(pages=screen.pages + 1)), []
        case ShowAllRows():
            return model._replace(screen=screen._replace(pages=len(table.pages_of(scored.season.rows)))), []
        case CopyNewNight() if model.desk.new_night:
            return model, [Copy(words.night_as_text(scored.league, model.desk.new_night, scored.season))]
        case Export("link"):
            packed, is_short = posting.pack_to_send(scored.league, scored.season, screen.links_money)
            told = screen._replace(link_is_short=is_short)
            return model._replace(screen=told), [CopyLink({"standings": packed})]
        case Export(to):
            return model, [_export(scored, to)]
    return model, []


def _export(scored: Scored, to: str) -> Effect:
    league, season = scored
    name = league.name[:LONGEST_NAME_IN_A_FILE_NAME]
    if to == "text":
        return Copy(words.as_text(posting.of_league(league, season.rows)))
    if to == "standings-csv":
        headings = (_("Rank"), _("Player"), _("Points"), _("Played"))
        return DownloadCsv(
            f"{name} {_('Standings')}", exports.standings_csv(season.rows, headings, decimal_mark())
        )
    if to == "results-csv":
        return DownloadCsv(f"{name} {_('Results')}", exports.results_csv(league, decimal_mark()))
    return Print()
