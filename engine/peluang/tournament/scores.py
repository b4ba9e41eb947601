"""Turning a score, or the scores of sets, into a result."""

from collections.abc import Sequence

from peluang.errors import InputError
from peluang.tournament.model import DRAWN, LEGS, LOST, MAX_SCORE, MAX_SETS, WON, Result, Score, verdict


def from_score(stage: str, one: int, other: int, score: Score, penalties: Score | None = None) -> Result:
    """`penalties` count only where a knockout match is level."""
    if stage in LEGS or score[0] != score[1]:
        penalties = None
    return checked(Result(stage, one, other, verdict(*(penalties or score)), score, penalties=penalties))


def from_sets(stage: str, one: int, other: int, sets: Sequence[Score]) -> Result:
    """Whoever wins more sets wins the match."""
    verdicts = [verdict(*score) for score in sets]
    if not sets:
        raise InputError("Enter the score first.")
    if DRAWN in verdicts:
        raise InputError("Set {number} is level. A set needs a winner.", number=verdicts.index(DRAWN) + 1)
    score = (verdicts.count(WON), verdicts.count(LOST))
    return checked(Result(stage, one, other, verdict(*score), score, tuple(sets)))


def checked(result: Result) -> Result:
    """The result, which must be one that its stage can have."""
    for score in (result.score, result.penalties, *result.sets):
        if score and not (min(score) >= 0 and max(score) <= MAX_SCORE):
            raise InputError("Enter a whole number from {low} to {high}.", low=0, high=MAX_SCORE)
    if len(result.sets) > MAX_SETS:
        raise InputError("A match has up to {limit} sets.", limit=MAX_SETS)
    if result.verdict == DRAWN and result.stage not in LEGS:
        if result.sets:
            raise InputError("A knockout match needs a winner. Enter the deciding set.")
        raise InputError("A knockout match needs a winner. Enter the penalties.")
    return result
