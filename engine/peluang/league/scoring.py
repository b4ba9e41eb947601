"""A night's points. They are kept in hundredths, so that sums are exact."""

from collections import Counter
from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.formula import parse
from peluang.formula.arithmetic import round_half_away
from peluang.formula.evaluation import Formula
from peluang.league.model import SHOOTOUT, League, Night, Result
from peluang.slicing.work import Work

MAX_POINTS = 10**13


class Score(NamedTuple):
    """The points of one result. `covered` is how many places they are the mean of. A failure scores 0."""

    result: Result
    hundredths: int
    covered: int = 1
    failure: Message | None = None


def hundredths(points: float) -> int:
    """The points as a whole number of hundredths, with halves rounded away from zero."""
    if abs(points) > MAX_POINTS:
        raise InputError("This number is too large.")
    return round(round_half_away(points, 2) * 100)


def _spent(night: Night, result: Result) -> float:
    """All that a player paid in. A rebuy or an add-on without a price of its own costs the buy-in."""
    rebuy_price = night.buy_in if night.rebuy_price is None else night.rebuy_price
    addon_price = night.buy_in if night.addon_price is None else night.addon_price
    return night.buy_in * (1 + result.reentries) + rebuy_price * result.rebuys + addon_price * result.addons


def tournament_variables(night: Night) -> dict[str, float]:
    """The variables of a formula that are the same for everyone on a night."""
    results = night.results
    players = night.players or night.least_players
    pool = night.pool
    if pool is None:
        unlisted = players - len(results)
        pool = sum(_spent(night, result) for result in results) + unlisted * night.buy_in
    paid = night.paid
    if paid is None:
        paid = len([result for result in results if result.winnings > 0])
    return {
        "p": players,
        "n": players + sum(result.reentries for result in results),
        "b": night.buy_in,
        "z": pool,
        "m": paid,
        "t": night.format,
    }


def player_variables(night: Night, result: Result) -> dict[str, float]:
    """The variables of a formula that differ from player to player."""
    return {
        "f": result.place,
        "c": _spent(night, result),
        "k": result.knockouts,
        "r": result.rebuys,
        "a": result.addons,
        "x": 1 + result.reentries + result.rebuys,
        "w": result.winnings,
        "d": result.round if night.format == SHOOTOUT else 1,
    }


def score_night(night: Night, formula: Formula, split_ties: bool) -> Work[list[Score]]:
    """The score of each result. With `split_ties`, tied players share the places that they cover."""
    shared_variables = tournament_variables(night)
    players_in_place = Counter(result.place for result in night.results)
    # Tied players whom the formula cannot tell apart get the same points, which are worked out once.
    known: dict[tuple[float, ...], Score] = {}
    scores = []
    for result in night.results:
        if result.points is not None:
            scores.append(Score(result, hundredths(result.points)))
            continue
        variables = shared_variables | player_variables(night, result)
        key = (result.place, *(variables[name] for name in formula.variables))
        if key not in known:
            covered = players_in_place[result.place] if split_ties else 1
            known[key] = yield from _score(night, result, formula, variables, covered)
        scores.append(known[key]._replace(result=result))
        yield
    return scores


def _score(
    night: Night, result: Result, formula: Formula, variables: dict[str, float], covered: int
) -> Work[Score]:
    """The mean of the points for `covered` places, from the result's own down."""
    places = range(result.place, result.place + (covered if "f" in formula.variables else 1))
    try:
        total = 0.0
        for place in places:
            total += formula.evaluate(variables | {"f": place})
            yield
        return Score(result, hundredths(total / len(places) * night.weight), covered)
    except InputError as error:
        return Score(result, 0, covered, error.message)


class Scorer:
    """Scores leagues, and remembers the last one's nights, since an edit leaves most of them as they were."""

    def __init__(self) -> None:
        self._known: dict[tuple[Night, str, bool], list[Score]] = {}

    def score(self, league: League) -> Work[list[list[Score]]]:
        """The scores of each night, in the league's order."""
        formula = parse(league.rules.formula)
        known = {}
        nights = []
        for night in league.nights:
            key = night, formula.text, league.rules.split_ties
            scores = self._known.get(key, [])
            if not scores:
                scores = yield from score_night(night, formula, league.rules.split_ties)
            known[key] = scores
            nights.append(scores)
        self._known = known
        return nights
