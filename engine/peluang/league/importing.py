"""Putting a sheet's nights into a league, without losing what only the league knows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from peluang.league import editing, roster
from peluang.league.model import Adjustment, League, Night, Result
from peluang.text import comparable

# The id of a bonus from a sheet starts with this, so that the next copy of the sheet replaces it.
SHEET_BONUS = "sheet-"


class OwnScoring(NamedTuple):
    """What a sheet's table has beside each night's points: how many nights count, and each player's bonus."""

    best: int = 0
    bonuses: Mapping[str, float] = {}
    bonus_reason: str = ""


class Import(NamedTuple):
    """Each night has an id, and corrects the league's night of that id. `answers` are kept for next time."""

    nights: Sequence[Night]
    scoring: OwnScoring | None = None
    answers: str = ""


def apply(league: League, imported: Import) -> League:
    """The league with the sheet's nights, and with its bonuses if its own points are kept."""
    known = {night.id: night for night in league.nights}
    spelling = roster.spellings(league, (each.player for night in imported.nights for each in night.results))
    nights = []
    for night in imported.nights:
        night = roster.respelled(night, spelling)
        nights.append(corrected(known[night.id], night) if night.id in known else night)
    league = editing.add_nights(league, nights)._replace(sheet=imported.answers or league.sheet)
    return _with_scoring(league, imported.scoring) if imported.scoring else league


def _with_scoring(league: League, scoring: OwnScoring) -> League:
    if scoring.best:
        league = league._replace(rules=league.rules._replace(best=scoring.best))
    if not scoring.bonus_reason:
        return league
    spelling = roster.spellings(league, scoring.bonuses)
    adjustments = [each for each in league.adjustments if not each.id.startswith(SHEET_BONUS)]
    for name, points in scoring.bonuses.items():
        if points:
            adjustments.append(
                Adjustment(spelling[name], points, scoring.bonus_reason, "", SHEET_BONUS + comparable(name))
            )
    return roster.add_players(league, scoring.bonuses)._replace(adjustments=tuple(adjustments))


def corrected(known: Night, new: Night) -> Night:
    """The sheet's places, with the league's counts and money wherever the sheet says nothing of them."""
    before = {result.player: result for result in known.results}
    results = []
    for result in new.results:
        old = before.get(result.player, result)
        kept = (
            earlier if given == blank else given
            for given, earlier, blank in zip(result, old, Result(""), strict=True)
        )
        results.append(Result._make(kept)._replace(points=result.points))
    facts = (
        earlier if given == blank else given
        for given, earlier, blank in zip(new, known, Night(), strict=True)
    )
    night = Night._make(facts)._replace(results=tuple(results))
    if night.players is not None and night.players < night.least_players:
        night = night._replace(players=None)
    players = {result.player for result in results}
    return night._replace(live=night.live.among(players)) if night.live else night


def dropped(league: League, known: Night, new: Night) -> list[str]:
    """The players whose result and money would go, since the sheet's version of the night lacks them."""
    staying = set(roster.spellings(league, (result.player for result in new.results)).values())
    return [result.player for result in known.results if result.player not in staying]


def by_formula(league: League) -> League:
    """The league with every night scored by its formula, and without the bonuses that came from a sheet."""
    adjustments = tuple(each for each in league.adjustments if not each.id.startswith(SHEET_BONUS))
    return league._replace(nights=tuple(map(editing.by_formula, league.nights)), adjustments=adjustments)
