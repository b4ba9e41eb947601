"""A night's points. They are kept in hundredths, so that sums are exact."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from peluang.errors import InputError, Message
from peluang.formula import parse
from peluang.formula.arithmetic import round_half_away
from peluang.formula.evaluation import Formula
from peluang.league.model import SHOOTOUT, League, Night, Result
from peluang.work import Work

MAX_POINTS = 10**13


class Score(NamedTuple):
    """`covered` is how many places the points are the mean of. A failure scores 0."""

    result: Result
    hundredths: int
    covered: int = 1
    failure: Message | None = None


def hundredths(points: float) -> int:
    if abs(points) > MAX_POINTS:
        raise InputError("This number is too large.")
    return round(round_half_away(points, 2) * 100)


def _spent(night: Night, result: Result) -> float:
    rebuy, addon = (
        night.buy_in if price is None else price for price in (night.rebuy_price, night.addon_price)
    )
    return night.buy_in * (1 + result.reentries) + rebuy * result.rebuys + addon * result.addons


def tournament_variables(night: Night) -> dict[str, float]:
    results = night.results
    players = night.players or night.least_players
    pool = sum(_spent(night, result) for result in results) + (players - len(results)) * night.buy_in
    return {
        "p": players,
        "n": players + sum(result.reentries for result in results),
        "b": night.buy_in,
        "z": pool if night.pool is None else night.pool,
        "m": sum(result.winnings > 0 for result in results) if night.paid is None else night.paid,
        "t": night.format,
    }


def player_variables(night: Night, result: Result) -> dict[str, float]:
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


def score_night(night: Night, formula: Formula, split_ties: bool) -> Iterator[Score]:
    shared = tournament_variables(night)
    sharing = Counter(result.place for result in night.results)
    for result in night.results:
        variables, covered = (
            shared | player_variables(night, result),
            sharing[result.place] if split_ties else 1,
        )
        try:
            total = 0.0
            for variables["f"] in range(result.place, result.place + covered):
                total += formula.evaluate(variables)
            score = Score(result, hundredths(total / covered * night.weight), covered)
        except InputError as error:
            score = Score(result, 0, covered, error.message)
        yield score


class Scorer:
    """Remembers the last league's nights, since an edit leaves most of them as they were."""

    def __init__(self) -> None:
        self._known: dict[tuple[Night, str, bool], list[Score]] = {}

    def score(self, league: League) -> Work[list[list[Score]]]:
        formula, known, nights = parse(league.rules.formula), {}, []
        for night in league.nights:
            key = night, formula.text, league.rules.split_ties
            scores = self._known.get(key, [])
            if not scores:
                for score in score_night(night, formula, league.rules.split_ties):
                    scores.append(score)
                    yield
            known[key] = scores
            nights.append(scores)
        self._known = known
        return nights
