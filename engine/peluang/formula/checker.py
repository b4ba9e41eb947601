"""Finds the mistakes that can run unnoticed for a season, by trying a formula on many tournaments."""

from collections.abc import Iterator
from itertools import pairwise

from peluang.errors import InputError, Message, Span
from peluang.formula import examples, misreadings, parse
from peluang.formula.arithmetic import equal
from peluang.formula.evaluation import Formula, PastTableError, Variables
from peluang.formula.misreadings import Finding
from peluang.work import Work

MAX_FIELD = 200
SMALL_FIELD = 30
FREEROLL = {"b": 0}
# Tried one at a time, if the formula uses them: each format `t` on every field, the rest on small ones.
VARIATIONS = {"k": (0, 8), "r": (1, 5), "a": (1,), "x": (2, 5), "d": (2, 3), "t": (2, 3, 4)}

_ZERO_IN_A_FREEROLL = set("bczwm")
_SHOWN_DECIMALS = 4


def check(formula: Formula) -> Work[list[Finding]]:
    """The formula's likely mistakes. Each kind comes once, from the smallest field that shows it."""
    reported: dict[str, Finding] = {}
    for chosen, largest_field in _trials(formula):
        for players in range(2, largest_field + 1):
            found = yield from _findings(formula, players, chosen)
            for kind, finding in found.items():
                reported.setdefault(kind, finding)
    if "failure" in reported:  # What fails on an ordinary night says nothing about freerolls.
        reported.pop("freeroll", None)
    return [*misreadings.find(formula), *reported.values()]


def _trials(formula: Formula) -> Iterator[tuple[Variables, int]]:
    """Each setting of variables to try, with the largest field to try it on."""
    yield {}, MAX_FIELD
    for name in formula.variables:
        largest_field = MAX_FIELD if name == "t" else SMALL_FIELD
        for value in VARIATIONS.get(name, ()):
            yield {name: value}, largest_field
    if _ZERO_IN_A_FREEROLL.intersection(formula.variables):
        yield FREEROLL, SMALL_FIELD


def _findings(formula: Formula, players: int, chosen: Variables) -> Work[dict[str, Finding]]:
    """What goes wrong in one tournament, by kind. Scoring stops at the first place that fails."""
    found = {}
    setting = "".join(f" ({name} = {value})" for name, value in chosen.items())
    points: list[float] = []
    for place, variables in enumerate(examples.tournament(players, chosen), 1):
        yield
        try:
            points.append(formula.evaluate(variables))
        except PastTableError as error:
            found[f"table {error.span}"] = _past_the_table(formula, error, players, place, setting)
            break
        except InputError as error:
            if chosen == FREEROLL:
                found["freeroll"] = _freeroll_failure(formula, error, variables)
            else:
                found["failure"] = _failure(error, players, place, setting)
            break
    if inversion := _inversion(points, players, setting):
        found["inversion"] = inversion
    return found


def _past_the_table(formula: Formula, error: InputError, players: int, place: int, setting: str) -> Finding:
    message = Message(
        "Places can run off the table. It first fails with {players} players, at place {place}{setting}, who then gets no points.",  # noqa: E501
        players=players,
        place=place,
        setting=setting,
    )
    return Finding(message, _guarded_table(formula, error))


def _freeroll_failure(formula: Formula, error: InputError, variables: Variables) -> Finding:
    message = Message("It fails in a freeroll, where the buy-in is 0. {reason}", reason=error.message)
    return Finding(message, _guarded_freeroll(formula, error, variables))


def _failure(error: InputError, players: int, place: int, setting: str) -> Finding:
    message = Message(
        "It fails with {players} players, at place {place}{setting}. {reason}",
        players=players,
        place=place,
        setting=setting,
        reason=error.message,
    )
    return Finding(message)


def _inversion(points: list[float], players: int, setting: str) -> Finding | None:
    """The first place that scores more than the one above it, if there is one."""
    for place, (better, worse) in enumerate(pairwise(points), 1):
        if worse > better and not equal(worse, better):
            message = Message(
                "With {players} players{setting}, place {lower} scores more than place {place}: {worse} against {better}.",  # noqa: E501
                players=players,
                setting=setting,
                lower=place + 1,
                place=place,
                worse=round(worse, _SHOWN_DECIMALS),
                better=round(better, _SHOWN_DECIMALS),
            )
            return Finding(message)
    return None


def _guarded(formula: Formula, span: Span, condition: str) -> str:
    """The formula's text, with the part at `span` giving 0 unless `condition` holds."""
    text = formula.text
    start, end = span
    guarded = f"{condition} ? {text[start:end]} : 0"
    if span == formula.tree.span:
        return guarded
    return f"{text[:start]}({guarded}){text[end:]}"


def _guarded_table(formula: Formula, error: InputError) -> str | None:
    """The formula mended to give 0 past the table's end, or `None` if the table is not written in place."""
    lookup = next(node for node in formula.tree.walk() if node.kind == "index" and node.span == error.span)
    table, place = lookup.children
    if table.kind != "table":
        return None
    place_text = place.source(formula.text)
    if place.kind in ("if", "or", "and", "comparison"):  # These bind no more tightly than `<=`.
        place_text = f"({place_text})"
    return _guarded(formula, lookup.span, f"{place_text} <= {len(table.children)}")


def _guarded_freeroll(formula: Formula, error: InputError, variables: Variables) -> str | None:
    """The formula mended to skip the failing part in a freeroll, or `None` if it would still fail."""
    fixed = _guarded(formula, error.span or formula.tree.span, "b > 0")
    try:
        parse(fixed).evaluate(variables)
    except InputError:
        return None
    return fixed
