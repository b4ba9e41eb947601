"""The messages that enter results, and that settle a tie in a table."""

from peluang.errors import InputError, Message
from peluang.tournament import scores, steps
from peluang.tournament.model import DRAWN, MAX_SCORE, MAX_SETS, WON, Result, Score, Tournament, key_of
from peluang_site.loop.running import Next
from peluang_site.loop.visit import World
from peluang_site.tools.tournament import changing, words
from peluang_site.tools.tournament.changing import change
from peluang_site.tools.tournament.model import (
    ClearScore,
    CloseDialog,
    Confirming,
    Cup,
    DrawLots,
    DropRulings,
    GoAhead,
    OpenScore,
    PutFirst,
    Revert,
    SaveScore,
    Scoring,
    Tie,
    TypedScore,
    Win,
    progress_of,
)
from peluang_site.tools.tournament.score_view import needs_penalties
from peluang_site.views.faults import about
from peluang_site.views.fields import Fields


def update(model: Cup, message: object, world: World) -> Next[Cup]:
    tournament = model.own
    if tournament is None:
        return model, []
    match model.dialog, message:
        case _, Win(stage, winner, loser, is_walkover):
            return _record(model, tournament, Result(stage, winner, loser, WON, is_walkover=is_walkover))
        case _, Tie(stage, one, other):
            return _record(model, tournament, Result(stage, one, other, DRAWN))
        case None, OpenScore(stage, one, other) if progress_of(tournament).has_match(stage, one, other):
            return model._replace(
                dialog=Scoring(stage, one, other, _fields(tournament, stage, one, other))
            ), []
        case Scoring() as scoring, TypedScore(field, value):
            return model._replace(dialog=scoring._replace(fields=scoring.fields.put(field, value))), []
        case Scoring() as scoring, SaveScore():
            return _record(model, tournament, _typed_result(scoring))
        case Scoring(stage, one, other), ClearScore():
            key = key_of(stage, one, other)
            what = Message("clearing {match}", match=words.pairing(tournament, one, other))
            return change(model, what, steps.clear(key), edited=key)
        case Confirming(what, step), GoAhead():
            return change(model, what, step, is_agreed=True)
        case _, CloseDialog():
            return model._replace(dialog=None), []
        case _, Revert(step):
            return changing.apply(model, step)
    return _settle(model, tournament, message, world)


def _record(model: Cup, tournament: Tournament, result: Result) -> Next[Cup]:
    if not progress_of(tournament).has_match(result.stage, result.one, result.other):
        raise InputError("Something else has happened since.")
    return change(
        model, Message("“{event}”", event=words.result_line(tournament, result)), steps.record(result)
    )


def _fields(tournament: Tournament, stage: str, one: int, other: int) -> Fields:
    """The match's result so far. One with none is scored as the last was: in sets, or not."""
    result = tournament.results.get(key_of(stage, one, other))
    scored = (each for each in reversed(list(tournament.results.values())) if each.score)
    example = result if result and result.score else next(scored, None)
    texts = {"scored-in": "sets" if example and example.sets else "score"}
    if result:
        result = result.seen_by(one)
        rows = {f"set-{at}": score for at, score in enumerate(result.sets)}
        for row, score in {
            **rows,
            "score": None if rows else result.score,
            "penalties": result.penalties,
        }.items():
            if score:
                texts[f"{row}-one"], texts[f"{row}-other"] = map(str, score)
    return Fields(texts)


def _score(fields: Fields, row: str) -> Score | None:
    """The two numbers in a row of the dialog, or None if it is blank."""
    if not (fields.text(f"{row}-one") + fields.text(f"{row}-other")).strip():
        return None
    return fields.whole(f"{row}-one", 0, MAX_SCORE), fields.whole(f"{row}-other", 0, MAX_SCORE)


def _typed_result(scoring: Scoring) -> Result:
    stage, one, other, fields = scoring
    if fields.text("scored-in") == "sets":
        sets = [_score(fields, f"set-{at}") for at in range(MAX_SETS)]
        with about("save-score"):
            return scores.from_sets(stage, one, other, [score for score in sets if score])
    score = _score(fields, "score")
    penalties = _score(fields, "penalties") if needs_penalties(scoring) else None
    with about("save-score"):
        if score is None:
            raise InputError("Enter the score first.")
        return scores.from_score(stage, one, other, score, penalties)


def _settle(model: Cup, tournament: Tournament, message: object, world: World) -> Next[Cup]:
    progress = progress_of(tournament)
    match message:
        case DrawLots(entrant) if len(level := progress.level_for_good(entrant)) > 1:
            return changing.apply(model._replace(explained=entrant), steps.draw_lots(level, world.source))
        case PutFirst(entrant) if len(level := progress.level_for_good(entrant)) > 1:
            what = Message("putting {name} first", name=tournament.name(entrant))
            return change(model, what, steps.put_first(level, entrant))
        case DropRulings(entrant):
            return change(model, Message("taking back your decision"), steps.drop_rulings(entrant))
    return model, []
